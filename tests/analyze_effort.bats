#!/usr/bin/env bats
# Where the engine's effort goes: the budget, the moves to judge, only moves, and live output.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; jq has variables of its own

load helpers

FOOL='1. f3 e5 2. g4 Qh4# 0-1'
BOTH_ERR='[White "Doe, Jane"] [Black "Roe, Max"] 1. e4 e5 2. Ba6 Qh4 3. Nf3 Qxh2 *'

judged() {
    analyze --engine builtin --hash 1 --nodes 2000 --json "$@" <<<"$BOTH_ERR" |
        jq -r '[.moves[] | select(.judgement == "blunder" or .judgement == "mistake").san] | join(" ")'
}

@test "a budget is the default, is not overspent, and is spent unevenly" {
    contains "$(analyze <<<'1. e4 *')" '[AnalysisLimit "budget 100000"]'
    analyze --budget 5000 --engine-log log "$EXAMPLES/opera.pgn" >/dev/null
    nodes_by_position log | sort -n >spent
    same "$(wc -l <spent | xargs)" 33
    awk '{ sum += $1 } END { exit !(sum <= 33 * 5000 && sum > 33 * 4000) }' spent
    (($(head -n 1 spent) < 1500 && $(tail -n 1 spent) > 10000))
}

@test "under a budget, games share their openings and get the same bytes alone" {
    { echo '1. e4 e5 2. Nf3 d6 3. d4 exd4 *' && cat "$EXAMPLES/opera.pgn"; } >games.pgn
    analyze --budget 2000 -j1 --engine-log log games.pgn >one
    same "$(grep -c '> go nodes 500$' log)" 6
    analyze --budget 2000 -j2 games.pgn | cmp - one
    contains "$(<one)" "$(analyze --budget 2000 "$EXAMPLES/opera.pgn")"
    analyze --budget 2000 one | cmp - one
}

@test "the strongest place that gives a limit or a budget decides" {
    limit() {
        analyze --engine builtin --hash 1 "$@" <<<'1. e4 *' | grep AnalysisLimit
    }
    same "$(TABIYA_NODES=70 limit --budget 50)" '[AnalysisLimit "budget 50"]'
    same "$(TABIYA_BUDGET=70 limit --depth 2)" '[AnalysisLimit "depth 2"]'
    same "$(limit --budget 1)" '[AnalysisLimit "budget 1"]'
    expect 2 analyze --budget 50 --depth 2 startpos
    analyze --budget 50 --engine-log log startpos
    contains "$(<log)" '> go nodes 50'
}

@test "one side, one player or a range of moves is judged, and no more is searched" {
    same "$(judged)" 'Ba6 Qh4 Qxh2'
    same "$(judged --side white)/$(judged --player 'max roe')" 'Ba6/Qh4 Qxh2'
    same "$(judged --range 3-)/$(judged --range -2 --side black)" 'Qxh2/Qh4'
    analyze --nodes 500 --range 2 --side white --engine-log log <<<"$BOTH_ERR" >out.pgn
    same "$(sed -n 's/.*> position startpos moves //p' log)" $'e2e4 e7e5 f1a6\ne2e4 e7e5'
    contains "$(<out.pgn)" WhiteAccuracy
    lacks "$(<out.pgn)" BlackAccuracy
    expect 0 analyze --player nobody --engine-log log <<<"$BOTH_ERR"
    same "$output$(<log)" "$(pgn fmt <<<"$BOTH_ERR")"
    expect 2 analyze --range 9-3 startpos
}

@test "judging one side leaves the other's verdicts" {
    analyze --nodes 1000 --side white <<<"$BOTH_ERR" | analyze --nodes 1000 --side black | pgn json >game
    same "$(jq -r '.moves[] | select(.judgement).san' game | xargs)" 'Ba6 Qh4 Qxh2'
}

@test "thresholds change the judgements, and stay with the game" {
    analyze --from-evals --thresholds 1,2.5,4 <<<'1. e4 { [%eval -0.2] } *' >strict.pgn
    contains "$(<strict.pgn)" '1. e4? {'
    contains "$(<strict.pgn)" '[AnalysisThresholds "1,2.5,4"]'
    analyze --from-evals strict.pgn | cmp - strict.pgn
    expect 0 analyze --from-evals --thresholds 5,10,15 strict.pgn
    contains "$output" '1. e4 {'
    lacks "$output" AnalysisThresholds
    local bad
    for bad in 5,10 5,5,15 0,1,2 5,10,15,20 5,10,101 x; do
        expect 2 analyze --thresholds "$bad" startpos
        contains "$stderr" '--thresholds takes three rising percentages'
    done
    expect 2 analyze config set thresholds 9,8,7
}

@test "variations are annotated with their history, but not the better lines, nor counted" {
    echo '1. f3 e5 2. e4 (2. g4 { Mine } Qh4# (2... d6 3. h4)) 2... d5 *' >game.pgn
    analyze --nodes 1000 --variations --engine-log log -w 0 game.pgn >once.pgn
    contains "$(<once.pgn)" '(2. g4?? { Mine } { ('
    contains "$(<once.pgn)" '(2... d6?? { (Mate in 1 → '
    contains "$(<log)" 'startpos moves f2f3 e7e5 g2g4 d7d6 h2h4'
    analyze --nodes 1000 --variations -w 0 once.pgn | cmp - once.pgn
    same "$(grep '^\[' once.pgn | grep -v AnalysisLines)" "$(analyze --nodes 1000 game.pgn | grep '^\[' | grep -v AnalysisLines)"
}

@test "an only move is told once, with the next best, and a plain recapture is not" {
    analyze --nodes 5000 --range 13- "$EXAMPLES/opera.pgn" >once.pgn
    pgn json once.pgn >game
    contains "$(jq -r '.moves[] | select(.highlight == "only-move").san' game)" 'Qb8+'
    same "$(jq -c '[.moves[25, 32].highlight]' game)" '[null,null]'
    [[ $(jq -r '.moves[30].comment' game) == 'The queen draws'*' Only move. The next best is '*' (+'*').' ]]
    analyze --nodes 5000 --range 13- once.pgn | cmp - once.pgn
    same "$(jq -c '.moves[0].highlight = "only-move" | .moves |= .[:1]' game | analyze --nodes 100 |
        jq '.moves[0].highlight')" null
}

@test "a win that is thrown away is a missed win, and one that is only spoilt is not" {
    analyze --from-evals -w 0 >once.pgn <<<'1. e4 {[%eval 9]} e5 {[%eval 9]} 2. a3 {[%eval 3.5]} a6 {[%eval 3.5]} 3. b3 {[%eval 0.4]} *'
    contains "$(<once.pgn)" 'a3?? { (9.00 → 3.50) Blunder. }'
    contains "$(<once.pgn)" 'b3?? { (3.50 → 0.40) Blunder. A missed win. }'
    same "$(pgn json once.pgn | jq -c '[.moves[2, 4].highlight]')" '[null,"missed-win"]'
    analyze --from-evals -w 0 once.pgn | cmp - once.pgn
    lacks "$(analyze --nodes 100 <<<"$FOOL")" 'missed win'
}

@test "--stream gives each depth in turn, and ends with the usual record" {
    local engine
    for engine in stockfish builtin; do
        analyze -e "$engine" --stream --json --depth 4 --lines 2 startpos "$KIWIPETE" >streamed
        same "$(jq -r '[.lines[1].depth, .partial] | join("")' streamed | xargs)" '1true 2true 3true 4 1true 2true 3true 4'
        grep -v partial streamed | cmp - <(analyze -e "$engine" --json --depth 4 --lines 2 startpos "$KIWIPETE")
    done
}

@test "--stream writes a depth while the search goes on" {
    analyze --stream --movetime 600000 startpos >streamed 3>&- &
    eventually grep -q 'acd 3;' streamed
    kill $!
}

@test "on a terminal the table is drawn at each depth, with bars and shares, by all cores" {
    TABIYA_THREADS='' LC_ALL=C NO_COLOR=1 expect 0 on_terminal analyze --depth 4 --lines 3 --engine-log log \
        'r5k1/8/8/8/8/8/5PPP/6K1 b - -'
    same "$(grep -c '1\.\.\. Ra1#' <<<"$output")" 5
    contains "$output" $'\e[9A'
    contains "$output" '     ..............  White wins 0.0%, draw 0.0%, Black wins 100.0%'
    contains "$(<log)" "Threads value $(analyze config show --json | jq .jobs)"
}

@test "an engine that cannot leave a move out still annotates" {
    local start='4k3/8/8/8/8/8/8/R3K3 w - - 0 1'
    expect 0 analyze --engine "'$ROOT/tests/tools/scripted_engine.sh' none" --nodes 9 --engine-log log \
        <<<"[FEN \"$start\"] 1. $(fen moves "$start" | sed -n 1p) *"
    contains "$(<log)" searchmoves
    contains "$output" '[%eval'
    lacks "$output" 'Only move'
}
