#!/usr/bin/env bats
# The same thing is said in the same way to every verb and game, and what is offered is heeded.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

@test "a verb does not offer what it has no use for" {
    local words
    while read -r words; do
        # shellcheck disable=SC2086 # they are words
        expect 2 $words 1 </dev/null
        contains "$stderr" "unknown option ${words##* }"
    done <<'END'
motifs --lines
motifs puzzles --lines
analyze suite --lines
analyze config --option
analyze endgame train --think
checkers play --elo
checkers view --board-style
tamerlane play --engine-log
tamerlane match --engine-log
END
    expect 2 motifs --engine-log log startpos
    contains "$stderr" '--engine-log needs --engine'
    expect 2 perft generate --game checkers --chess960
    contains "$stderr" '--chess960 is for --game chess'
}

@test "flags that contradict each other are wrong usage" {
    local words message
    while IFS='|' read -r words message; do
        # shellcheck disable=SC2086 # they are words
        expect 2 $words </dev/null
        contains "$stderr" "$message"
    done <<'END'
analyze config set --nodes 5 depth 3|--nodes is for `config show`
analyze config set --json depth 3|--json is for `config show`
fen check --epd --json|--epd does not go with --json
motifs --list games.pgn|--list takes no input
motifs --list --nodes 5|--nodes needs --engine
motifs --count --explain|--explain does not go with --count
perft 1 --game checkers --chess960|--chess960 is for --game chess
perft suite --game tamerlane --no-chess960|--no-chess960 is for --game chess
pgn fen --json --epd|--epd does not go with --json
pgn table --format tsv --json|--format does not go with --json
END
}

# shellcheck disable=SC2086 # they are words
@test "a flag that the others leave with nothing to do draws a warning, and changes nothing" {
    local words flag reason usual
    analyze explore --graph g --steps 10 startpos >/dev/null
    echo '1. e4 { [%eval 0.2] } e5 { [%eval 1.4] } *' >game
    while IFS='|' read -r words flag reason; do
        usual=$($words </dev/null)
        expect 0 $words $flag </dev/null
        contains "$stderr" "warning: ${flag%%=*} has no effect $reason"
        same "$output" "$usual"
    done < <(
        cat <<'END'
checkers analyze --from-evals|--depth=3|with --from-evals
tamerlane analyze --from-evals|--level=easy|with --from-evals
analyze explore --steps 5 startpos|--engine-log=kept|without --compare
analyze explore --steps 5 startpos|--save-every=5|without --graph
analyze explore --graph g --totals|--lines=3|with --totals
analyze explore --graph g --verify|--compare=builtin|with --verify
analyze match --depth 1 --games 1 --max-moves 1|--time-margin=5|without --tc
motifs --list|--only=fork|with --list
pgn dedupe --duplicates game game|--keep=richer|with --duplicates
pgn filter game|--fixed-colors|without --material
pgn filter game|--openings=kept|without --eco or --opening
END
        printf 'analyze --from-evals game|%s|with --from-evals\n' --engine=absent --option=a=b --level=easy \
            --{nodes,depth,movetime,threads,hash,timeout,lines,budget,noise}=1 \
            --{cache,engine-log,tables}=kept --resume --stream
    )
    [[ ! -e kept ]]
}

@test "settings and layout are never in a flag's way" {
    local game='1. e4 { [%eval 0.2] } e5 { [%eval 1.4] } *'
    printf 'engine: /no/such/engine\nnodes: 5\ncache: kept\n' >settings.yaml
    TABIYA_HASH=1 TABIYA_LINES=2 expect 0 analyze --from-evals --config settings.yaml -j1 -w0 --json <<<"$game"
    same "$(jq -r '.moves[1].judgement' <<<"$output")$stderr" mistake
    TABIYA_NODES=7 expect 0 analyze config set --config settings.yaml -q depth 3
}

@test "of --chess960 and --no-chess960 the last counts" {
    same "$(fen check --json --no-chess960 --chess960 startpos | jq .chess960)" true
    same "$(fen check --json --chess960 --no-chess960 startpos | jq .chess960)" null
}

@test "--engine-log never empties the file of another option" {
    local words
    analyze explore --graph graph --steps 10 startpos >position
    pgn fmt <<<'1. e4 *' >game
    cksum graph position game >before
    while read -r words; do
        # shellcheck disable=SC2086 # they are words
        expect 2 $words </dev/null
        contains "$stderr" '--engine-log needs a file of its own'
        cksum graph position game | cmp - before
    done <<'END'
analyze explore --graph graph --compare builtin --engine-log ./graph startpos
analyze match --book position --engine-log position --games 1 --depth 1
analyze play --engine builtin --continue game --engine-log game
motifs puzzles --engine builtin -o game --engine-log game
END
}

@test "no output replaces the graph, model, book or progress that the run draws on" {
    local words
    analyze explore --graph graph --steps 10 startpos >book
    analyze endgame train KQK --progress progress </dev/null >/dev/null
    cp "$ROOT/lib/predict/model.bin" model
    echo 'engines: {mine: {command: human, options: {Model: model}}}' >settings
    cksum graph book progress model >before
    while read -r words; do
        eval "expect 2 $words" </dev/null
        contains "$stderr" 'needs a file of its own, not the '
        cksum graph book progress model | cmp - before
    done <<'END'
analyze --engine graph:graph -o ./graph startpos
analyze --engine graph:graph --rejects graph startpos
analyze explore --steps 1 --compare graph:graph --engine-log graph startpos
analyze --engine 'human Model=model' -o model startpos
analyze --engine human --option model=model -o model startpos
analyze match --config settings --games 1 --depth 1 -o model mine
analyze match --book book --games 1 --depth 1 -o book
analyze predict --model model --rejects model startpos
analyze endgame progress --progress progress -o progress
END
}

@test "a position with two ids goes by the same one in words and in JSON" {
    local epd='6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8; id "old"; id "new";'
    same "$(fen check --json <<<"$epd" | jq -r .id)" new
    contains "$(analyze suite --engine builtin --depth 2 <<<"$epd")" 'new: Ra8#'
    lacks "$(motifs --explain <<<"$epd")" old
}

@test "a provisional rating counts wherever ratings do" {
    printf '[WhiteElo "1700?"]\n[BlackElo " 1600 "]\n\n1. e4 1-0\n' >game.pgn
    same "$(pgn filter --count --elo 1600-1700 game.pgn)" 1
    same "$(analyze explore --import --steps 0 --json game.pgn startpos | jq '.lines[0].mean_rating')" 1700
}

@test "moves past the counters' limit give positions that can be read" {
    local last='4k3/8/8/8/8/8/8/R3K3 b - - 1000000 1000000'
    same "$(fen apply -m 'Kd7 Ra2' "$last" | fen check)" '8/3k4/8/8/8/8/R7/4K3 b - - 1000000 1000000'
    same "$(pgn fen --final --epd <<<"[FEN \"$last\"] Kd7 *" | fen check)" '8/3k4/8/8/8/8/8/R3K3 w - - 1000000 1000000'
}

@test "--moves passes over a comment after a semicolon, but loses no move to one" {
    local two
    two=$(fen apply -m 'e4 e5' startpos)
    same "$(fen apply -m $'; {first\r\n1. e4 ; or d4 :)\n(1. c4 ; ) {\n {;} c5) e5 ½-½ ;' startpos)" "$two"
    same "$(fen apply -m 'e4 ; best by test' -m e5 startpos)" "$two"
    same "$(checkers apply -m $'11-15 ; usual\n22-18' startpos)" "$(checkers apply -m '11-15 22-18' startpos)"
    expect 1 fen apply -m 'e4; e5' startpos
    expect 1 fen apply -m 'e4 (d4 ; ) e5' startpos
    expect 1 fen apply -m 'e4 (d4 { ) e5' startpos
}

@test "moves has --san and a status in every game" {
    same "$(checkers moves B:W10,18,32:B6) $(checkers moves --san B:W10,18,32:B6)" '6x15x22 6x22'
    same "$(tamerlane moves --san --from f3 startpos)" f3f4
    same "$(fen moves --json '7k/5Q2/6K1/8/8/8/8/8 b' '7k/8/6K1/8/8/8/8/R7 b - - 100 80' | jq -r .status | xargs)" \
        'stalemate playing'
}

@test "--pieces holds for a game that stands for its last position" {
    same "$(fen moves --pieces de --san --from f3 <<<'1. Sf3 Sf6 *' | xargs)" 'Sd4 Se5 Sg1 Sg5 Sh4'
}

@test "--moves takes moves as they stand in a game's record" {
    # shellcheck disable=SC2016 # $1 is a glyph
    same "$(fen apply -m '1.e4{a (b}e5!? $1 (1... c5 {c)} (1... e6)) 2. Nf3, {[%clk 0:01:00]} 1 - 0' startpos)" \
        "$(fen apply -m 'e4 e5 Nf3' startpos)"
    same "$(fen apply -m '1. 0-0 -- 2. Kh1' '4k3/8/8/8/8/8/8/4K2R w K -')" '4k3/8/8/8/8/8/8/5R1K b - - 3 2'
    same "$(checkers apply -m '1. 11 - 15 22- 18 {even} 2. 15 x 22' startpos)" \
        "$(checkers apply -m '11-15 22-18 15x22' startpos)"
    local moves
    for moves in 'e4 {e5' 'e4 (d4' 'e4 ) e5' 'e4 $'; do
        expect 1 fen apply -m "$moves" startpos
    done
}

@test "--json gives JSON lines from html too" {
    pgn html --json "$EXAMPLES/opera.pgn" >record
    jq -j .html record | cmp - <(pgn html "$EXAMPLES/opera.pgn")
    same "$(jq -c 'del(.html)' record)" "$(pgn json "$EXAMPLES/opera.pgn" | jq -c .)"
}

@test "a changed position loses what a graph said of the old one, and keeps the user's keys" {
    same "$(analyze explore --steps 50 <<<'{"fen":"startpos","mine":1}' | fen apply -m e4 | jq -c keys)" '["fen","mine"]'
    same "$(fen apply -m e4 <<<'{"fen":"startpos","games":1}' | jq .games)" 1
}

@test "options may precede the verb, and their values are no verbs" {
    same "$(perft --game checkers -qj1 divide 3)" "$(perft divide 3 --game checkers)"
    same "$(pgn --color never --width=0 -qo - fmt "$EXAMPLES/opera.pgn")" "$(pgn fmt -w0 "$EXAMPLES/opera.pgn")"
    same "$(fen --color --chess960 --seed 1 new)" "$(fen new --chess960 --seed 1)"
    expect 0 analyze --tables build endgame --json list
    contains "$stderr" 'no tables in build'
    expect 0 analyze --from-evals -o report --player match "$EXAMPLES/opera.pgn"
    same "$(pgn check report)" 1
    expect 0 analyze --from-evals report
    contains "$output" '[White '
    expect 2 pgn --bogus fmt
    contains "$stderr" 'unknown option --bogus'
    expect 2 pgn -o fmt
    contains "$stderr" 'a verb must come first'
}
