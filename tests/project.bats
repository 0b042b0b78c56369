#!/usr/bin/env bats
# What holds the project together: its layers, its manual and its README.

load helpers

# The band of each folder of lib/. A file may include from its own band and those below.
band() {
    case $1 in
    base) echo 0 ;;
    game | io | nn) echo 1 ;;
    chess | checkers | tamerlane | search) echo 2 ;;
    engine | perft | pgn | uci | motifs | endgame | render) echo 3 ;;
    annotate | explore | predict | play) echo 4 ;;
    public) echo 5 ;;
    *) fail "no band for $1" ;;
    esac
}

# Lines of "FOLDER INCLUDED-FOLDER".
includes() {
    (cd "$ROOT/lib" && grep -r '^#include ".*/' ./*/ | sed 's|^\./*\([a-z]*\)/.*#include "\([a-z]*\)/.*|\1 \2|' | sort -u)
}

@test "includes point down the layers, and never in a circle" {
    local from to
    while read -r from to; do
        (($(band "$to") <= $(band "$from"))) || fail "lib/$from includes lib/$to"
    done < <(includes)
    same "$(includes | tsort 2>&1 >/dev/null)" ''
}

@test "the library neither prints nor exits" {
    same "$(nm -u "$BUILD/obj/libcore.a" | grep -Ew '_*(printf|puts|putchar|perror|fprintf|stdout|stderr|exit|abort)(_chk)?' |
        grep -vw '_exit')" ''
}

@test "every header compiles alone" {
    cd "$ROOT"
    # shellcheck disable=SC2086 # CC may be several words
    ${CC:-cc} -std=c17 -D_GNU_SOURCE -Ilib -Icmd -fsyntax-only -x c lib/*/*.h cmd/*/*.h
}

# The help of a command, and of each verb under it.
all_help() {
    local verb
    "$@" --help
    for verb in $("$@" --help | sed -n '/^Verbs:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        all_help "$@" "$verb"
    done
}

options_in_help() {
    all_help "$1" | sed -n 's/^  \(-., \)\{0,1\} \{0,4\}--\([a-z0-9-]*\).*/\2/p' | sort -u
}

options_in_manual() {
    grep -h '^\.It Fl' "$@" | grep -o 'Fl -[a-z0-9-]*' | cut -c5- | sort -u
}

@test "the manual has every option, and no other" {
    local program page pages
    for program in "$BUILD"/bin/*; do
        page=$ROOT/man/${program##*/}.1
        options_in_help "$program" | tee -a all >offered
        pages=("$page" "$ROOT"/man/tabiya*.7)
        ! grep -qx '.Ss analyze' "$page" || pages+=("$ROOT/man/analyze.1")
        same "$page lacks: $(comm -23 offered <(options_in_manual "${pages[@]}"))" "$page lacks: "
        same "$page invents: $(comm -13 offered <(options_in_manual "$page"))" "$page invents: "
    done
    same "$(comm -13 <(sort -u all) <(options_in_manual "$ROOT"/man/tabiya*.7))" ''
}

@test "the README's examples run" {
    cp "$EXAMPLES/opera.pgn" games.pgn
    sed -n '/^## Use/,/^## /p' "$ROOT/README.md" | awk '/^```/ { code = !code; next } code' >examples.sh
    (($(wc -l <examples.sh) > 8))
    TABIYA_NODES=1000 bash -e -o pipefail examples.sh >/dev/null
    same "$(pgn check annotated.pgn)" 1
}
