#!/usr/bin/env bats
# What holds the project together: its layers and its headers.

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

# Lines of "FILE INCLUDED-FILE" within cmd/, without their suffixes.
program_includes() {
    local from to
    cd "$ROOT/cmd" || return
    while read -r from to; do
        [[ ! -e $to.h ]] || echo "$from $to"
    done < <(grep -r --include='*.[ch]' '^#include "' ./*/ | sed 's|^\./*\(.*\)\.[ch]:#include "\(.*\)\.h".*|\1 \2|')
}

@test "in cmd, cli is under screen and analysis, they are under the programs, and no file is in a circle" {
    local from to
    while read -r from to; do
        case ${from%%/*}:${to%%/*} in
        "${to%%/*}:${to%%/*}" | *:cli) ;;
        cli:* | screen:* | analysis:*) fail "$from includes $to" ;;
        *:screen | *:analysis) ;;
        *) fail "$from includes $to, of another program" ;;
        esac
    done < <(program_includes)
    (($(program_includes | wc -l) > 300))
    same "$(program_includes | tsort 2>&1 >/dev/null)" ''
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
