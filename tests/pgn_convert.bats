#!/usr/bin/env bats
# pgn check, fmt, json, fen, table and opening.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; glyphs are written $6

load helpers

RICH='[White "A"] [ECO "C20"] [Black "B"]
{ Intro } 1. e4! { [%eval 0.2] [%clk 1:02:03.5] } { Good [%cal Ge2e4] } 1... e5 $14 ({ Or } 1... c5 { [%emt 0:00:07] }) { Then } 2. Nf3 1-0'

moves() {
    pgn fmt --width 0 "$@" | grep -v '^\[' | grep .
}

@test "check counts the good games" {
    expect 1 pgn check <<<$'1. e4 *\n1. e5 *\n1. d4 *'
    same "$output" 2
    same "$(pgn check --json <<<'1. e4 *')" '{"games":1,"refused":0}'
}

@test "fmt writes the export format" {
    same "$(pgn fmt <<<"$RICH")" '[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A"]
[Black "B"]
[Result "1-0"]
[ECO "C20"]

{ Intro } 1. e4 $1 { [%eval 0.2] [%clk 1:02:03.5] } { Good [%cal Ge2e4] }
1... e5 $14 ({ Or } 1... c5 { [%emt 0:00:07] }) { Then } 2. Nf3 1-0'
}

@test "fmt wraps long comments, but keeps commands and paragraphs whole" {
    same "$(pgn fmt --width 20 --keep-tags none <<<$'1. e4 {one two\nthree four [%clk 0:01:00] five\n\nsix} e5 *')" '1. e4 { one two
three four
[%clk 0:01:00] five

six } 1... e5 *'
}

@test "fmt strips what it is told to, and no more" {
    same "$(moves --no-comments <<<"$RICH")" '1. e4 $1 e5 $14 (1... c5) 2. Nf3 1-0'
    same "$(moves --no-comments --no-glyphs --no-variations <<<"$RICH")" '1. e4 e5 2. Nf3 1-0'
    same "$(moves --no-clocks --glyphs suffix <<<"$RICH")" \
        '{ Intro } 1. e4! { [%eval 0.2] } { Good [%cal Ge2e4] } 1... e5 $14 ({ Or } 1... c5) { Then } 2. Nf3 1-0'
    contains "$(moves --no-evals <<<"$RICH")" '$1 { [%clk 1:02:03.5] }'
}

@test "fmt keeps, drops and sets tags, but never those that the moves need" {
    same "$(pgn fmt --keep-tags white,ECO --set-tag 'Note=a "b"' <<<"$RICH" | grep '^\[')" \
        $'[White "A"]\n[ECO "C20"]\n[Note "a \\"b\\""]'
    same "$(pgn fmt --drop-tags roster <<<"$RICH" | grep '^\[')" '[ECO "C20"]'
    same "$(pgn fmt --keep-tags none <<<"[FEN \"$KIWIPETE\"] 1. O-O *" | pgn check)" 1
    same "$(pgn fmt --keep-tags none <<<$'1. e4 *\n\n[White "A"]\n\n1-0\n\n1. d4 *' | pgn check)" 3
    expect 2 pgn fmt --set-tag FEN=x </dev/null
    expect 2 pgn fmt --set-tag $'A=b\n[C' </dev/null
}

@test "fmt fixes results" {
    same "$(pgn fmt -q --fix-results --keep-tags Result <<<$'[Result "1-0"] 1. f3 e5 2. g4 Qh4 1-0\n[Result "0-1"] 1. e4 *' | xargs)" \
        '[Result 0-1] 1. f3 e5 2. g4 Qh4# 0-1 [Result 0-1] 1. e4 0-1'
}

@test "fmt writes long algebraic and UCI, and reads them back" {
    local game='1. e4 d5 2. exd5 Nf6 3. Bb5+ c6 4. Nf3 e6 5. O-O *'
    same "$(moves --notation lan <<<"$game")" '1. e2-e4 d7-d5 2. e4xd5 Ng8-f6 3. Bf1-b5+ c7-c6 4. Ng1-f3 e7-e6 5. O-O *'
    contains "$(moves --notation uci <<<"$game")" '4. g1f3 e7e6 5. e1g1 *'
    same "$(moves --notation uci <<<"$game" | moves)" "$game"
}

@test "json gives the keys of a game, and fmt the same game back" {
    pgn json <<<"$RICH" >game
    same "$(jq -c '[.tags, .fen, .result, .comment]' game)" \
        "[{\"White\":\"A\",\"ECO\":\"C20\",\"Black\":\"B\"},\"$START\",\"1-0\",\"Intro\"]"
    same "$(jq -c '.moves[0] | del(.layout)' game)" \
        '{"uci":"e2e4","san":"e4","nags":[1],"comment":"Good [%cal Ge2e4]","clock":3723.5,"eval":{"cp":20}}'
    same "$(jq -c '.moves[1].variations[0][0] | [.uci, .comment_before]' game)" '["c7c5","Or"]'
    same "$(pgn fmt game)" "$(pgn fmt <<<"$RICH")"
    pgn json game | cmp - game
}

@test "a script's change to a comment wins over the layout" {
    contains "$(pgn json <<<"$RICH" | jq -c '.moves[0] |= (.comment = "Mine" | del(.clock))' | moves)" \
        '1. e4 $1 { Mine } { [%eval 0.2] } 1... e5'
}

@test "json gives a verdict's judgement and better move" {
    same "$(pgn json <<<'1. g4? { (0.15 → -1.20) Mistake. e4 was best. } *' | jq -c '.moves[0] | [.judgement, .best]')" \
        '["mistake","e2e4"]'
}

@test "a hand-made JSON game is read, and a wrong one is refused with the cause" {
    same "$(moves <<<'{"tags":{"Elo":2000},"fen":"4k3/8/8/8/8/8/8/R3K3 b - - 0 9","moves":["Kd7",{"san":"Ra7+"}]}')" \
        '9... Kd7 10. Ra7+ *'
    local record message
    while IFS='|' read -r record message; do
        expect 1 pgn fmt <<<"$record"
        contains "$stderr" "stdin:1: game 1: $message"
    done <<'END'
{"tags":[]}|'tags' must be an object
{"tags":{"a b":"c"}}|'a b' cannot be the name of a tag
{"tags":{},"moves":[{"uci":"e2e5"}]}|illegal move 1. e2e5
{"tags":{},"moves":[{}]}|a move needs 'uci' or 'san'
{"tags":{},"moves":[{"uci":"e2e4","nags":[-1]}]}|'nags' holds numbers
{"tags":{},"moves":[{"uci":"e2e4","eval":{}}]}|'eval' must be
{"tags":{},"result":"won"}|'result' is 1-0
END
}

@test "fen gives all, the last or chosen positions, and variations on request" {
    local game='1. e4 e5 (1... c5 2. c3) 2. Nf3 *'
    places() { pgn fen --json "$@" <<<"$game" | jq -r '"\(.ply)\(.played // "")\(if .variation then "v" else "" end)"' | xargs; }
    same "$(places)" '0e2e4 1e7e5 2g1f3 3'
    same "$(places --final)" 3
    same "$(places --ply 0,2-)" '0e2e4 2g1f3 3'
    same "$(places --variations)" '0e2e4 1e7e5 2c2c3v 3v 2g1f3 3'
    same "$(pgn fen <<<"$game" | head -n 1)" "$START"
    same "$(pgn fen --epd --ply 2 <<<"$game")" 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - fmvn 2; sm Nf3;'
    expect 2 pgn fen --ply 5-2 </dev/null
}

@test "table writes CSV and TSV in which no cell is a formula" {
    printf '[White "=1+1"] [Black "Doe, \\"J\\""] [Site " @x"] [Diff "-14"] [Event "a\tb"] 1. e4 1-0\n' >game.pgn
    same "$(pgn table --tags White,Black,Site,Diff,Result,Plies,None game.pgn)" "White,Black,Site,Diff,Result,Plies,None
'=1+1,\"Doe, \"\"J\"\"\",' @x,-14,1-0,1,"
    same "$(pgn table --format tsv --no-header --tags Event,Black game.pgn)" $'a b\tDoe, "J"'
    same "$(pgn table --tags all <<<$'[A "1"] *\n[B "2"] [A "3"] *')" $'A,B\n1,\n3,2'
    same "$(pgn table --json --tags White game.pgn)" '{"White":"=1+1"}'
    same "$(pgn table </dev/null)" Event,Site,Date,Round,White,Black,Result,WhiteElo,BlackElo,ECO
}

@test "opening names a game by its last named position, in any move order" {
    same "$(pgn opening --names <<<$'1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. h4 *\n1. c4 e6 2. Nc3 Bb4 3. d4 Nf6 *\n[A "b"] *')" \
        $'E20\tNimzo-Indian Defense\nE20\tNimzo-Indian Defense\n?\t?'
    same "$(pgn opening --json <<<'[ECO "Z"] 1. e4 c5 *' | jq -c '[.tags, .opening.ply]')" '[{"ECO":"B20","Opening":"Sicilian Defense"},2]'
    contains "$(pgn opening --keep <<<'[ECO "Z"] 1. e4 c5 *')" $'[ECO "Z"]\n[Opening "Sicilian Defense"]'
    (($(grep -c '^[A-E][0-9][0-9]' "$ROOT/lib/pgn/openings.tsv") >= 3500))
}

@test "opening takes names from a TSV or an eco.pgn, and names a bad line" {
    printf 'eco\tname\tpgn\r\nX1\tMine\t1. e4 c5\r\n' >names.tsv
    printf '{ Mine }\n\n[ECO "X2"]\n[Opening "A"]\n[Variation "b"]\n\n1. e4 *\n' >eco.pgn
    same "$(pgn opening --names --openings names.tsv <<<'1. e4 c5 2. c3 *')" $'X1\tMine'
    same "$(pgn opening --names --openings eco.pgn <<<'1. e4 c5 *')" $'X2\tA: b'
    printf 'X3\tBad\t1. e5\n' >>names.tsv
    expect 2 pgn opening --openings names.tsv </dev/null
    contains "$stderr" 'names.tsv:3: illegal move'
}
