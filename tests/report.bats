#!/usr/bin/env bats
# `analyze report`, and reading Lichess's JSON.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

# White errs once and Black is mated; the clocks are in the last minutes.
ANNOTATED=$ROOT/tests/page/annotated.pgn

# As Lichess has it: Black walks into a fork, and White misses it.
fork() {
    cat <<'END'
[White "Bob"]
[Black "Ann"]
[FEN "r4k2/pp6/8/3N4/8/8/PP2P3/4K3 b - - 0 1"]
[AnalysisStart "-2.0"]
[Result "1/2-1/2"]

1... Ke8?? { (-2.00 → 5.00) Blunder. Rd8 was best. } { [%eval 5.0] [%clk 0:00:09.9] } (1... Rd8)
2. e4?? { (5.00 → -2.00) Blunder. Nc7+ was best. } { [%eval -2.0] [%clk 0:00:10] }
(2. Nc7+ Kd7 3. Nxa8 Kc6 4. e4) 1/2-1/2
END
}

lichess() {
    jq -c . <<'END'
{"id":"abcd1234","rated":true,"variant":"standard","speed":"blitz","createdAt":1700000000000,
 "status":"mate","winner":"black","clock":{"initial":180,"increment":2},"moves":"f3 e5 g4 Qh4#",
 "players":{"white":{"user":{"name":"A \"b\"","title":"FM"},"rating":2300},"black":{"aiLevel":3}},
 "clocks":[18003,18003,17050,17900],"analysis":[{"eval":-30},{"eval":-35},
  {"mate":-1,"best":"b1c3","variation":"Nc3 Nc6",
   "judgment":{"name":"Blunder","comment":"Checkmate is now unavoidable. Nc3 was best."}}]}
END
}

of() {
    analyze report --json --player "$1" games.pgn | jq -c "$2"
}

@test "a player's games add up, by colour, phase and opening" {
    { cat "$ANNOTATED" "$ANNOTATED" && fork; } >games.pgn
    same "$(of ann '[.games, .won, .drawn, .lost, .moves, .inaccuracies, .mistakes, .blunders]')" '[3,2,1,0,7,2,0,1]'
    # Losses of 0, 20 and 60 in each of two games, and one of 700.
    same "$(of ann '[.acpl, .white.acpl, .black.acpl, .white.games]')" '[123,27,700,2]'
    same "$(of ann '.phases | map_values([.games, .moves, .blunders])')" '{"opening":[2,6,0],"endgame":[1,1,1]}'
    same "$(of bob '.openings | map([.name, .color, .games, .lost, .blunders])')" "[[\"Bishop's Opening\",\"black\",2,2,2]]"
    same "$(of ann .accuracy)" "$(analyze --from-evals --json games.pgn |
        jq -s '[.[0, 1].summary.white, .[2].summary.black] | map(.accuracy) | add / 3 * 10 | round / 10')"
}

@test "errors are counted by the time left, and by the motif in Lichess's lines" {
    { cat "$ANNOTATED" && fork; } >games.pgn
    same "$(of ann '.time_left | map([.from, .under, .moves, .inaccuracies, .blunders])')" \
        '[[180,600,1,0,0],[60,180,2,1,0],[0,10,1,0,1]]'
    same "$(of bob '.time_left[-1].from')" 10
    same "$(of ann '[.motifs, .without_motif, .missed_wins]')" '[[{"name":"fork","allowed":1,"missed":0}],1,0]'
    same "$(of bob '[(.motifs | map([.name, .allowed, .missed])), .missed_wins]')" '[[["checkmate",1,0],["fork",0,1]],1]'
}

@test "the game's own reply shows what an error allowed" {
    echo '1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Nf3 {[%eval 0.2]} Qg5 {[%eval 9]} 3. Nxg5 {[%eval 9]} a6 {[%eval 9]} *' >games.pgn
    same "$(analyze report --json games.pgn | jq -c 'select(.blunders > 0) | [.player, .motifs]')" \
        '["Black",[{"name":"hanging","allowed":1,"missed":0}]]'
}

@test "a move that has lost its verdict counts while it keeps its glyph" {
    sed 's/Checkmate is now unavoidable/Oh dear/' "$ANNOTATED" >games.pgn
    same "$(of bob .blunders)" 1
    sed 's/Checkmate is now unavoidable/Oh dear/; s/Nf6??/Nf6/' "$ANNOTATED" >games.pgn
    same "$(of bob .blunders)" 0
}

@test "our own annotations give one report from PGN and JSON, with their thresholds and sides" {
    analyze --nodes 2000 --thresholds 1,2,3 --side black --json "$EXAMPLES/opera.pgn" >game
    analyze report game >figures
    same "$(jq -c '[.moves, .accuracy, .acpl, .inaccuracies, .mistakes, .blunders]' figures)" \
        "$(jq -c '.summary.black | [.moves, .accuracy, .acpl, .inaccuracies, .mistakes, .blunders]' game)"
    (($(jq '[.motifs[].allowed] | add' figures) > 0))
    pgn fmt game | analyze report --json | cmp - figures
}

@test "the tables show the regular players, within 80 columns" {
    { cat "$ANNOTATED" "$ANNOTATED" && fork | sed 's/Bob/Cy/'; } >games.pgn
    expect 0 analyze report games.pgn
    same "$(awk 'NR > 1 && NR < 5 { print $1, $2, $3, $5, $6, $7, $8, $9 }' <<<"$output")" \
        $'Ann 3 83% 123 2 0 1 42.9\nBob 2 0% 353 0 0 2 33.3\nCy 1 50% 700 0 0 1 100.0'
    contains "$output" 'Ann: won 2, drew 1, lost 0; 3 errors in 7 moves, 0 missed wins'
    contains "$output" 'under 10 seconds'
    lacks "$output" 'Cy: '
    same "$(awk 'length > 80' <<<"$output")" ''
    contains "$(analyze report --top 0 games.pgn)" 'Cy: '
    pgn json games.pgn | analyze report -j3 --format table | cmp - <(echo "$output")
}

@test "a name cannot reach the terminal as an escape sequence" {
    pgn json "$ANNOTATED" | jq -c '.tags.White = "\u001b]0;x\u0007"' >game
    output=$(on_terminal analyze report --format table game)
    contains "$output" ']0;x'
    lacks "$output" $'\e]'
}

@test "games without evaluations and players who are not there are named as the reason" {
    expect 0 analyze report "$EXAMPLES/opera.pgn"
    same "$output" ''
    contains "$stderr" 'left out 1 game without evaluations'
    expect 0 analyze report --player nobody "$ANNOTATED"
    contains "$stderr" 'no game has such a player'
}

@test "Lichess's JSON reads as its PGN export would" {
    same "$(lichess | pgn fmt --width 0 --glyphs suffix | grep -v '^$')" '[Event "rated blitz game"]
[Site "https://lichess.org/abcd1234"]
[Date "2023.11.14"]
[Round "?"]
[White "A \"b\""]
[Black "lichess AI level 3"]
[Result "0-1"]
[UTCTime "22:13:20"]
[WhiteElo "2300"]
[WhiteTitle "FM"]
[TimeControl "180+2"]
1. f3 { [%eval -0.3] [%clk 0:03:00.03] } 1... e5 { [%eval -0.35] [%clk 0:03:00.03] } 2. g4?? { Checkmate is now unavoidable. Nc3 was best. } { [%eval #-1] [%clk 0:02:50.5] } (2. Nc3 Nc6) 2... Qh4# { [%clk 0:02:59] } 0-1'
    same "$(lichess | pgn json | jq -c '[.id, .moves[2].best]')" '["abcd1234","b1c3"]'
    same "$(lichess | analyze report --player 'a "b"' | jq -c '[.lost, .blunders, .motifs[0].name]')" '[1,1,"checkmate"]'
}

@test "Lichess's JSON may be Chess960, and is refused for another variant or a wrong value" {
    same "$(lichess | jq '.variant = "chess960" | .moves = "O-O" | del(.analysis, .winner) | .status = "started" |
        .initialFen = "rbbnqkrn/pppppppp/8/8/8/8/PPPPPPPP/RBBNQKRN w KQkq - 0 1"' | pgn json | jq -c '[.moves[0].uci, .result]')" '["f1g1","*"]'
    expect 1 pgn check < <(lichess | jq '.variant = "atomic"')
    contains "$stderr" atomic
    expect 1 pgn check < <(lichess | jq '.moves = "f3 e5 Ke3"')
    contains "$stderr" 'game 1: '
    expect 1 pgn check < <(lichess | jq '.analysis[0].eval = "x"')
    contains "$stderr" eval
    expect 1 pgn check < <(lichess | jq '.analysis[2].judgment.name = "Howler"')
    contains "$stderr" judgement
}

@test "a set-up's first move that a run left out is not measured from the ordinary start" {
    printf '[FEN "4k3/8/8/8/8/8/8/R3K2Q b - - 0 1"]\n\n1... Kd7 2. Qh5 Kd6 *\n' |
        analyze --engine builtin --hash 1 --nodes 100 --range 2- >part.pgn
    contains "$(<part.pgn)" '1... Kd7 { [%eval'
    same "$(analyze report --json part.pgn | jq -c -s 'map(.moves)')" '[1,1]'
    contains "$(analyze --from-evals part.pgn)" '1... Kd7 { [%eval'
}
