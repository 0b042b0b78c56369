#!/usr/bin/env bats
# What every program promises: usage, inputs, outputs and streaming.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

MIXED=$'1. e4 *\n\n[White "bad"]\r\n\r\n1.  e5 *\r\n\n1. d4 *\n'

many_games() {
    awk -v count="$1" 'BEGIN {
        for (i = 1; i <= count; i++)
            printf "[Round \"%d\"]\n\n1. e4 e5 {%d} 2. Nf3 %s *\n\n", i, i * 7919, i % 997 ? "Nc6" : "Nc3"
    }'
}

@test "help and version" {
    expect 0 pgn --help
    contains "$output" 'Examples:'
    expect 0 pgn filter --help
    contains "$output" '--player NAME'
    expect 0 analyze --version
    [[ $output =~ ^analyze\ \(Tabiya\)\ [0-9]+\. ]]
}

@test "wrong usage is status 2 and says what is wrong" {
    local words message
    while IFS='|' read -r words message; do
        # shellcheck disable=SC2086 # they are words
        expect 2 $words </dev/null
        contains "$stderr" "$message"
        same "$output" ''
    done <<'END'
pgn|a verb must come first
pgn format|unknown verb 'format'
pgn fmt --no-comm|unknown option --no-comm; did you mean --no-comments?
pgn fmt --wid=3|unknown option --wid
pgn fmt -x|unknown option -x
pgn fmt --width|--width needs a value
pgn fmt --json=yes|--json takes no value
pgn fmt -j0|--jobs takes a whole number from 1 to 1024, not '0'
pgn fmt --notation x|--notation takes san, lan or uci, not 'x'
pgn check missing.pgn|missing.pgn: no such file
pgn check a/b/c/d/games.pgn|no such file
fen check 8/8/8/8/8/8/8/8 w|put the whole position in quotes
END
}

@test "options may follow operands, and inputs of every kind mix" {
    echo '1. e4 *' >game.pgn
    POSIXLY_CORRECT=1 expect 0 fen check startpos game.pgn - --epd <<<"$KIWIPETE"
    same "$(cut -d' ' -f2- <<<"$output" | xargs)" 'w KQkq - b KQkq - w KQkq -'
}

@test "a bad record is named and left out, and --rejects keeps its bytes" {
    printf %s "$MIXED" >games.pgn
    expect 1 pgn fen --json --final --rejects bad.pgn games.pgn
    same "$stderr" "pgn: games.pgn:5: game 2: illegal move 1. e5: no pawn of White's can go to e5"
    same "$(jq .game <<<"$output" | xargs)" '1 3'
    printf '[White "bad"]\r\n\r\n1.  e5 *\r\n\n' | cmp - bad.pgn
}

@test "--strict stops at the first bad record, even while more input may come" {
    mkfifo pipe
    exec {held}<>pipe
    printf %s "$MIXED" >&"$held"
    expect 1 pgn fen --final --strict -j2 pipe
    same "${#lines[@]}" 1
}

@test "output and messages are the same for any number of jobs" {
    many_games 20000 >games.pgn
    expect 1 pgn fen --json --final -j1 -o one games.pgn
    local messages=$stderr
    contains "$messages" 'games.pgn:79759: game 19940:'
    expect 1 pgn fen --json --final -j5 -o five < <(cat games.pgn)
    same "${stderr//stdin/games.pgn}" "$messages"
    cmp one five
}

@test "-o writes through links to a file that is not there yet" {
    mkdir near far
    ln -s ../far/last near/middle
    ln -s "$PWD/near/middle" first
    fen new -o first
    same "$(<far/last)" "$START"
    [[ -L first && -L near/middle ]]
    ln -s circle circle
    expect 2 fen new -o circle
    contains "$stderr" 'cannot write circle'
    [[ -L circle ]]
}

@test "-o replaces an input only when nothing would be lost" {
    printf %s "$MIXED" >games.pgn
    chmod 640 games.pgn
    ln -s games.pgn link.pgn
    expect 1 pgn fmt -o link.pgn games.pgn
    contains "$stderr" 'left as it was'
    # shellcheck disable=SC2094 # reading and replacing one file is the point
    expect 1 pgn fmt -o games.pgn <games.pgn
    printf %s "$MIXED" | cmp - games.pgn
    expect 2 pgn fmt -o games.pgn --rejects link.pgn games.pgn
    expect 1 pgn fmt -o link.pgn --rejects bad.pgn games.pgn
    same "$(pgn check games.pgn)" 2
    [[ -L link.pgn && -n $(find games.pgn -perm 640) ]]
    same "$(find . -name '.tabiya*')" ''
}

@test "appending to an input is refused" {
    echo '1. e4 *' >games.pgn
    expect 2 bash -c 'pgn fmt games.pgn >>games.pgn'
    same "$(<games.pgn)" '1. e4 *'
}

@test "gzip and zstd are written by suffix and read by content, joined too" {
    many_games 900 >games.pgn
    pgn fmt -o a.gz games.pgn
    gzip -dc a.gz | cmp - <(pgn fmt games.pgn)
    same "$(cat a.gz a.gz | pgn check)" 1800
    [[ ${ZSTD:-} ]] || skip 'built without libzstd'
    pgn fmt -o a.zst games.pgn
    zstd -dc a.zst | cmp - <(pgn fmt games.pgn)
    same "$({ printf 'P*M\030\0\0\0\0' && cat a.zst a.zst; } | pgn check)" 1800
}

@test "a cut archive gives the whole games before the cut, and an error" {
    many_games 9000 | sed s/Nc3/Nc6/ | pgn fmt >games.pgn
    local packer
    for packer in gzip ${ZSTD:+zstd}; do
        "$packer" <games.pgn >whole
        head -c $(($(wc -c <whole) * 2 / 3)) whole >part
        expect 1 pgn fmt -o saved.pgn part
        contains "$stderr" "the $packer data is cut short"
        same "$(tail -n 2 saved.pgn | cut -d'}' -f2)" ' 2. Nf3 Nc6 *'
        head -c "$(wc -c <saved.pgn)" games.pgn | cmp - saved.pgn
        expect 1 pgn fmt -o part --rejects bad part
        contains "$stderr" 'left as it was'
    done
}

@test "a corrupt archive is an error" {
    many_games 50 | gzip >whole.gz
    { head -c $(($(wc -c <whole.gz) - 8)) whole.gz && printf 12345678; } >bad.gz
    expect 1 pgn check bad.gz
    contains "$stderr" 'the gzip data is damaged'
}

@test "other kinds of file are named, with what to do" {
    local bytes name message
    while read -r bytes name message; do
        printf %b "$bytes" >"$name"
        expect 2 pgn check "$name"
        contains "$stderr" "$message"
    done <<'END'
BZh91AY&SY a.bz2 bzcat FILE
PK\x03\x04\x14\x00 a.zip unzip -p FILE
\xfd7zXZ\x00 a.xz xzcat FILE
\x00\x00\x2c\x00\x2e\x01\x00 a.dat ChessBase database; export its games as PGN
\x08\x00\x01\x00\xad\x00 a.CBV ChessBase
END
    expect 1 pgn check <<<'Dear Sir, no games here.'
    contains "$stderr" 'there is no game in this text'
    expect 1 pgn check < <(echo '1. e4 *' && head -c 4096 /dev/zero && echo '1. d4 *')
    contains "$stderr" 'stdin:2: binary data'
}

@test "a record is answered before the next is sent" {
    coproc PGN { pgn fen --final 3>&-; }
    local answer move to=${PGN[1]}
    for move in e4 d4; do
        printf '[Event "?"]\n\n1. %s 1 - 0 {resigned}\n' "$move" >&"$to"
        read -r -t 60 answer <&"${PGN[0]}"
        same "$answer" "$(fen apply -m "$move" startpos)"
    done
    exec {to}>&-
    wait
}

@test "a closed pipe ends it quietly" {
    many_games 20000 | sed s/Nc3/Nc6/ >games.pgn
    # shellcheck disable=SC2016 # the inner shell expands it
    expect 141 bash -c 'trap "" PIPE; pgn fen games.pgn | head -n 1; exit "${PIPESTATUS[0]}"'
    same "$stderr" ''
}

@test "control characters never reach a terminal, and a pipe gets them as they are" {
    printf '[White "a\033[2Jb\302\233c"]\n\n1. e4 *\n1. e4 \033]0;x\a *\n' >games.pgn
    local verb
    for verb in fmt json table stats check; do
        expect 1 on_terminal pgn "$verb" --color never games.pgn
        lacks "$output" $'\e'
        lacks "$output" $'\302\233'
    done
    expect 1 pgn fmt games.pgn
    contains "$output" $'a\e[2Jb'
}

@test "progress shows on a terminal only, unless --quiet" {
    # Progress waits half a second, counted from a start that a busy machine may put off.
    one_more() { echo '1. e4 *' && grep -qs ' games  ' shown; }
    eventually one_more | on_terminal pgn check >shown
    contains "$(<shown)" ' games  '
    slowly() { echo '1. e4 *' && sleep 0.7 && echo '1. d4 *'; }
    same "$(slowly | on_terminal pgn check --quiet)" '2 good games, 0 bad'
    same "$(slowly | pgn check 2>&1)" 2
}

@test "JSON keeps unknown keys, may be spread over lines, and is refused with its place" {
    local record='{"x":{"a":[1.50,"\u00e9 \"}"]},"fen":"startpos"}'
    same "$(fen check <<<"$record")" "{\"fen\":\"$START\",\"x\":{\"a\":[1.50,\"\\u00e9 \\\"}\"]}}"
    same "$(jq . <<<"$record$record" | fen check | jq -c .x.a[0] | xargs)" '1.5 1.5'
    expect 1 fen check <<<"$record"$'\n{"fen":"startpos",}\n{"x":1}\n[1]\n'"$record"
    same "${#lines[@]}" 2
    contains "$stderr" "stdin:2: bad JSON: expected a key in double quotes at '}'"
    contains "$stderr" "stdin:3: a record needs a string 'fen'"
    contains "$stderr" 'stdin:4: a record is a JSON object'
    expect 1 fen check < <(jq -s . <<<"$record$record")
    same "$stderr" "fen: stdin:1: a record is a JSON object; unpack an array with \`jq -c '.[]'\`"
}

@test "replacing an input loses no text between its records either" {
    local text
    for text in '1. e4 1-0\n{my note}\n\nand more\n' '% mine\n1. e4 *\n' '1. e4 1-0 (1. d4 {note})\n'; do
        printf %b "$text" >games.pgn
        expect 1 pgn fmt -o games.pgn games.pgn
        printf %b "$text" | cmp - games.pgn
        expect 0 pgn fmt -o games.pgn --rejects aside games.pgn
        same "$(cat aside games.pgn | grep -o 'note\|more\|mine')" "$(grep -o 'note\|more\|mine' <<<"$text")"
        rm aside
    done
    expect 2 pgn fmt -o new.pgn --rejects ./new.pgn games.pgn
}

@test "replacing an input again keeps what was set aside before, and keeps it once" {
    local aside
    for aside in bad.pgn bad.pgn.gz; do
        printf '1. e4 *\n\n1. Ke3 *\n\n' >games.pgn
        expect 1 pgn fmt -o games.pgn --rejects "$aside" games.pgn
        expect 0 pgn fmt -o games.pgn --rejects "$aside" games.pgn
        same "$(gzip -dcf "$aside")" '1. Ke3 *'
        printf '1. Ke4 *\n\n' >>games.pgn
        # The bad game stays in this file, and is refused both times.
        expect 1 analyze --from-evals -o games.pgn --rejects "$aside" games.pgn
        expect 1 analyze --from-evals -o games.pgn --rejects "$aside" games.pgn
        same "$(gzip -dcf "$aside")" $'1. Ke3 *\n\n1. Ke4 *'
    done
    expect 1 pgn check --rejects bad.pgn games.pgn
    same "$(<bad.pgn)" '1. Ke4 *'
}

@test "an output that mixes JSON and text draws a warning, and replaces no input" {
    echo '1. e4 *' >games.pgn
    pgn json <<<'1. d4 *' >more.jsonl
    expect 0 pgn filter more.jsonl games.pgn
    contains "$stderr" 'warning: some inputs are JSON and some are not'
    expect 1 pgn dedupe -q -o games.pgn games.pgn more.jsonl
    contains "$stderr" 'games.pgn is left as it was, since it would become a mix'
    same "$(<games.pgn)" '1. e4 *'
    local verb
    for verb in 'dedupe --json' 'filter --count' 'dedupe --known' fmt json merge table html stats; do
        # shellcheck disable=SC2086 # a verb with its option
        expect 0 pgn $verb more.jsonl games.pgn
        same "$stderr" ''
    done
}

@test "a full output is reported once" {
    [[ -w /dev/full ]] || skip 'there is no /dev/full'
    expect 2 bash -c 'fen check startpos >/dev/full'
    same "$(grep -c 'cannot write' <<<"$stderr")" 1
}

@test "zstd with a long window is not called damaged" {
    [[ ${ZSTD:-} ]] || skip 'built without libzstd'
    # A frame with a window of 2 GiB, and one raw block of a single star.
    expect 1 pgn check < <(printf '\050\265\057\375\000\250\011\000\000*')
    contains "$stderr" 'zstd -dc --long=31'
    lacks "$stderr" damaged
}
