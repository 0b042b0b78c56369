#!/usr/bin/env bats
# The manual and the README, held to the programs.
# shellcheck disable=SC2086,SC2046,SC2016 # commands and flags are words; the backquotes are Markdown's

load helpers

MAN=$ROOT/man

# Lines of "PROGRAM VERB OPTION" for a command and all under it. A verb's own verbs count as it,
# and "." is no verb. An option with a letter comes again as "x,option".
offered() {
    local help verb
    help=$("$@" --help)
    sed -n 's/^ \{2,6\}\(-\(.\), \)\{0,1\}--\([a-z0-9-]*\).*/\3 \2/p' <<<"$help" |
        awk -v command="$1 ${2:-.}" '{ print command, $1 } $2 != "" { print command, $2 "," $1 }'
    while read -r verb; do
        offered "$@" "$verb"
    done < <(sed -n '/^Verbs:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p' <<<"$help")
}

setup_file() {
    local program
    for program in "$BUILD"/bin/*; do
        XDG_CONFIG_HOME=/nonexistent offered "${program##*/}"
    done | sort -u >"$BATS_FILE_TMPDIR/offered"
}

@test "pages, verbs and options agree in both directions" {
    cd "$MAN"
    same "$(awk -f "$ROOT/tests/tools/manual.awk" "$BATS_FILE_TMPDIR/offered" ./*.[157])" ''
}

@test "that check sees each kind of slip" {
    local page edit message
    while IFS='|' read -r page edit message; do
        cp "$MAN"/*.[157] .
        sed "$edit" "$MAN/$page" >"$page"
        contains "$(awk -f "$ROOT/tests/tools/manual.awk" "$BATS_FILE_TMPDIR/offered" ./*.[157])" "$message"
    done <<'END'
pgn.1|/^.It Fl -final/d|pgn fen: --final is not described
pgn.1|s/^.It Fl -final/.It Fl -reverse/|pgn.1: pgn fen has no --reverse
pgn.1|s/^.It Fl r , Fl -reverse/.It Fl x , Fl -reverse/|pgn.1: pgn sort has no -x,reverse
pgn.1|s/^.Ss json/.Ss yaml/|pgn json is not described
tabiya-match.7|s/^.Fl -sprt/.Fl -sport/|tabiya-match.7: nothing has --sport
tabiya-screen.7|s/^.It Fl -ascii/.It Fl -resume/|tabiya-screen.7: none of its verbs has --resume
END
}

@test "the spellings that scripts were promised are all there" {
    local program verb options option
    while read -r program verb options; do
        for option in help $options; do
            grep -qx "$program $verb $option" "$BATS_FILE_TMPDIR/offered" || fail "$program $verb --$option"
        done
    done <<'END'
fen check json o,output j,jobs rejects strict color quiet config version
fen moves san
fen apply moves
fen info json
fen show format theme
fen edit
fen new seed
pgn check
pgn fmt
pgn json
pgn fen json
pgn filter player lost eco
pgn dedupe
pgn split
pgn sort
pgn merge
pgn stats
pgn opening
pgn table
pgn html
pgn view
analyze . engine nodes depth movetime budget lines threads hash resume from-evals
analyze uci
analyze match book
analyze suite
analyze play
analyze config
analyze endgame tables
analyze explore graph steps mode
analyze predict rating
motifs . json
perft . hash game
perft divide
perft suite max-depth engine format
perft bisect engine
checkers endgame
END
    for verb in {checkers,tamerlane}\ {check,moves,apply,show,edit,new,analyze,play,match,rules,tour} \
        analyze\ endgame\ {build,probe,train} checkers\ endgame\ {build,probe}; do
        contains "$($verb --help)" "Usage: $verb"
    done
}

@test "cross references lead somewhere, and every page is listed" {
    local page name section
    while read -r name section; do
        [[ -f $MAN/$name.$section || " jq make ssh cc pkg-config free " == *" $name "* ]] ||
            fail "no page $name($section)"
    done < <(grep -ho 'Xr [a-z-]* [1-8]' "$MAN"/*.[1-7] | cut -c4- | sort -u)
    for page in "$MAN"/*.[1-7]; do
        while read -r name; do
            grep -qx "\.S[hs] $name" "$page" || fail "$page has no section $name"
        done < <(sed -n 's/^\.\(.* \)\{0,1\}Sx \([A-Za-z ]*[A-Za-z]\).*/\2/p' "$page")
        page=${page##*/}
        grep -qF "| [${page%.*}(${page##*.})](man/$page) |" "$ROOT/README.md" || fail "the README lacks $page"
        [[ $page == tabiya.7 ]] || grep -q "Xr ${page%.*} ${page##*.}" "$MAN/tabiya.7" || fail "tabiya(7) lacks $page"
    done
    while read -r name; do
        [[ -e $ROOT/$name ]] || fail "no file $name"
    done < <(grep -o '](\([^):]*\))' "$ROOT/README.md" | tr -d ']()' &&
        grep -Eho 'Pa (lib|cmd|tests|man|\.ci)(/[^ ]*)?( |$)' "$MAN"/*.[1-7] | cut -c4-)
}

@test "the make targets that are named exist" {
    local target
    cd "$ROOT"
    while read -r target; do
        grep -Eq "^([a-z-]+ )*$target( [a-z-]+)*:" Makefile $(find tests cmd -name '*.mk') ||
            fail "no target $target"
    done < <(grep -Eho '(^|Cm |Ql |`)make( [a-z-]+)+($|[ `])' "$ROOT/README.md" "$MAN"/tabiya{,-hacking,-benchmarks}.7 |
        sed 's/.*make //' | tr -s ' `' '\n' | sort -u)
}

# A page's transcripts: "$ COMMAND" on one line, and "> LINE" for each that it is shown to write.
transcripts() {
    sed 's/^\\&//; s/\\e/\\/g; s/\\(dq/"/g' "$1" | awk '
        /^\.\\" Not run/ { skip = 1 }
        /^\.Ed/ { skip = open = 0 }
        skip { next }
        /^\$ / || going { sub(/\\$/, " "); going = /[| ]$/; printf "%s%s", $0, going ? "" : "\n"; open = 1; next }
        open && $0 != "..." && $0 != "" { print "> " $0 }'
}

# The built-in engine starts faster than Stockfish, and says the same everywhere.
@test "the pages' examples run, and write what is shown" {
    export TABIYA_ENGINE=builtin TABIYA_NODES=300 NO_COLOR=1 LC_ALL=C XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache
    local page mark line command shown count=0
    for page in "$MAN"/*.[157]; do
        mkdir "$BATS_TEST_TMPDIR/${page##*/}" && cd "$BATS_TEST_TMPDIR/${page##*/}"
        cp "$EXAMPLES/games.pgn" "$EXAMPLES/shot.pdn" .
        export XDG_CONFIG_HOME=$PWD
        while IFS= read -r line; do
            mark=${line:0:1} line=${line:2}
            if [[ $mark == '$' ]]; then
                command=$line count=$((count + 1))
                shown=$(on_terminal bash -o pipefail -c "{ $command; } 2>messages" </dev/null) ||
                    fail "$page: $command" "$(<messages)"
                shown=$'\n'$shown$'\n'$(<messages)$'\n'
            else
                [[ $shown == *$'\n'"$line"$'\n'* ]] || fail "$page: $command" "lacks: $line" "$shown"
            fi
        done < <(transcripts "$page")
    done
    ((count > 60))
}

# code_after HEADING LANGUAGE: the README's blocks under that heading.
code_after() {
    sed -n "/^$1\$/,/^## /p" "$ROOT/README.md" | awk -v fence='```'"$2" '/^```/ { code = $0 == fence; next } code'
}

@test "the README's first screen ends in an annotated game" {
    ln -s "$MAN" man
    code_after '# Tabiya' sh | grep -Ev '^(make|sudo|git|cd|export) ' >first.sh
    TABIYA_NODES=3000 bash -e -o pipefail first.sh
    same "$(pgn check annotated.pgn)" 3
    contains "$(<annotated.pgn)" 'was best.'
    contains "$(<games.html)" Anderssen
}

@test "the README's examples run" {
    cp "$EXAMPLES/opera.pgn" games.pgn
    code_after '## Use' sh >examples.sh
    (($(wc -l <examples.sh) > 8))
    XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache TABIYA_NODES=1000 bash -e -o pipefail examples.sh </dev/null >/dev/null
    same "$(pgn check annotated.pgn)" 1
}

# build OUTPUT ARGUMENT...: links as the programs were linked.
build() {
    ${CC:-cc} -std=c17 -Wall -Werror ${CFLAGS:-} ${LDFLAGS:-} -I"$ROOT/lib" -o "$@" \
        $(sed -n 's/^Libs:.*-ltabiya//p' "$BUILD/gen/tabiya.pc")
}

@test "the README's C program runs" {
    code_after '## Library' c >example.c
    build example example.c "$BUILD/libtabiya.a"
    same "$(./example)" "$(sed -n 's|.*/\* \(.*\) \*/$|\1|p' example.c)"
}

@test "the contributor's verb builds and works" {
    sed -n '/^#include "cli/,/^\.Ed/p' "$MAN/tabiya-hacking.7" | sed '$d; s/\\e/\\/g' >length.c
    cat >>length.c <<'END'
int main(int argc, char **argv)
{
    const struct cli_verb *const verbs[] = { &pgn_length_verb, NULL };
    return cli_main(&(struct cli_program){ .name = "pgn", .verbs = verbs }, argc, argv);
}
END
    # shellcheck disable=SC2046 # they are words
    build pgn -D_GNU_SOURCE -I"$ROOT/cmd" length.c "$BUILD"/obj/lib{cli,core}.a $(pkg-config --libs yaml-0.1 2>/dev/null || echo -lyaml)
    same "$(./pgn length --moves "$EXAMPLES/games.pgn" | xargs)" '17 23 24'
}
