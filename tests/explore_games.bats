#!/usr/bin/env bats
# analyze explore --import: the graph as an opening explorer.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

CASES=$ROOT/tests/cases/pgn

import() {
    analyze explore --graph g --import "$@"
}

ask() {
    analyze explore --graph g --steps 0 --json "$1" | jq -c "$2"
}

# game WHITE-ELO BLACK-ELO MOVES-AND-RESULT
game() {
    printf '[WhiteElo "%s"]\n[BlackElo "%s"]\n\n%s\n\n' "$@"
}

three_games() {
    game 2000 1800 '1. d4 Nf6 2. c4 e6 3. Nc3 1-0'
    game 2201 '?' '1. c4 e6 2. d4 Nf6 3. Nc3 Bb4 (3... d5) 1/2-1/2'
    game - 1500 '1. d4 e6 2. c4 Nf6 3. g3 *'
}

@test "games meet by any move order, with their results and ratings" {
    three_games | import >totals
    contains "$(<totals)" '3 games'
    local position='startpos moves c4 Nf6 d4 e6'
    same "$(ask "$position" '.lines | sort_by(.games)[] | [.san[0], .games, .white_wins, .draws, .black_wins,
        .scored, .mean_rating, .mean_opponent_rating]')" '["g3",1,0,0,0,null,null,1500]
["Nc3",2,1,1,0,0.75,2101,1800]'
    same "$(ask "$position Nc3" '[.games, .scored, [.lines[].san[0]]]')" '[1,0.5,["Bb4"]]'
    expect 0 analyze explore --graph g --steps 0 --format table "$position"
    [[ $output =~ \ 1\ +Nc3\ +[-+0-9.]+\ +2\ +50%\ +50%\ +0%\ +2101 ]]
    contains "$(analyze explore --graph g --steps 0 --format table 'startpos moves d4 Nf6')" 'Indian Defense'
}

@test "a file imported twice counts once, but games that look alike all count" {
    three_games >a.pgn
    { three_games && game 1 1 '1. e4 1-0' && game 1 1 '1. e4 1-0'; } >b.pgn
    import a.pgn a.pgn >/dev/null
    cp g before
    expect 0 import <(pgn json a.pgn)
    contains "$stderr" 'added 0 games; the graph already had 3'
    cmp g before
    import b.pgn >/dev/null
    printf '[Date "2020.01.01"]\n1. e4 1-0\n' | import >/dev/null
    same "$(ask startpos '[.graph_games, (.lines[] | select(.san[0] == "e4").games)]')" '[6,3]'
}

@test "the same moves on another occasion are another game, and from another source are not" {
    local tags players='[White "A"][Black "B"][Date "2020.01.01"]'
    for tags in "$players"{'[Time "10:00"]','[Time "10:05"]','[EndTime "10:09"]','[Time "10:00"][Site "Oslo"]'} \
        '[Event "One"]' '[Event "Two"]' '[Event "Two"][WhiteElo "1500"]' '[Event "Two"][White "?"]'; do
        echo "$tags 1. f3 e5 2. g4 Qh4# 0-1" | import --json | jq .graph_games
    done >counts
    same "$(xargs <counts)" '1 2 3 3 4 5 6 6'
}

@test "an export of games follows the most played, and an import says if it keeps nothing" {
    { game 1 1 '1. e4 *' && game 1 1 '1. g4 *' && game 1 1 '1. g4 d5 *'; } >a.pgn
    import a.pgn >/dev/null
    contains "$(analyze explore --graph g --steps 0 --format pgn --lines 1 startpos)" '1. g4 { 2 games'
    contains "$(analyze explore --graph g --steps 0 --format pgn --lines 1 --sort value startpos)" '1. e4 {'
    expect 0 analyze explore --import a.pgn
    contains "$stderr" 'not kept without --graph'
}

@test "a game that repeats a move counts once for it" {
    game 1 1 '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2' | import >/dev/null
    same "$(ask startpos '[.games, .graph_nodes, .graph_edges, .wdl]')" '[1,4,4,null]'
}

@test "every good game goes in, however it is written, and the same for any --jobs" {
    expect 1 import -j1 --rejects rejects.pgn "$CASES"/*.pgn --json
    contains "$stderr" 'illegal-move.pgn:'
    [[ -s rejects.pgn ]]
    mv g one
    run import -j3 "$CASES"/*.pgn
    cmp g one
    { pgn fen --json "$CASES"/*.pgn 2>/dev/null || true; } | jq -c 'select(.played and .played != "0000")' >played.jsonl
    same "$(analyze explore --graph g --steps 0 played.jsonl |
        jq -s 'map(.played as $move | any(.lines[]; .pv[0] == $move and .games > 0)) | length > 500 and all')" true
}

@test "an import that is stopped changes nothing" {
    three_games >a.pgn
    import "$EXAMPLES/opera.pgn" >/dev/null
    cp g before
    expect 1 import --strict a.pgn "$CASES/illegal-move.pgn"
    contains "$stderr" 'g is left as it was'
    expect 2 import a.pgn missing.pgn
    expect 2 import -o a.pgn a.pgn
    cmp g before
    same "$(pgn check a.pgn)" 3
}

@test "games and exploring add up in either order, and mates in games are proofs" {
    local before_mate
    before_mate=$(pgn fen "$EXAMPLES/opera.pgn" | tail -n 4 | head -n 1)
    same "$(import "$EXAMPLES/opera.pgn" --json "$before_mate" | jq -c '[.wdl, .dtm, .lines[0].san]')" \
        '["win",3,["Qb8+","Nxb8","Rd8#"]]'
    analyze explore --graph g --steps 2000 startpos >/dev/null
    three_games | import >/dev/null
    same "$(ask startpos '[.games, .steps, .untried, .eval == .lines[0].score]')" '[4,2000,0,true]'
    same "$(analyze explore --graph g --steps 0 --sort games --lines 1 --json startpos | jq -r '.lines[0].san[0]')" d4
    same "$(echo startpos | analyze explore --import "$EXAMPLES/opera.pgn" --steps 100 --json | jq -c '[.games, .steps]')" '[1,100]'
}

@test "the one move that a game has brought does not decide the position" {
    game 1 1 '1. f3 e5 2. g4 Qh4# 0-1' | import >/dev/null
    same "$(ask 'startpos moves f3 e5' '[.wdl, (.eval | has("cp")), .lines[0].score, .lines[0].wdl]')" \
        '[null,true,{"mate":-1},"loss"]'
    same "$(ask 'startpos moves f3 e5' .best)" null
    [[ $(analyze explore --graph g --steps 0 --format epd 'startpos moves f3 e5') != *bm* ]]
    same "$(analyze --engine graph:g --json 'startpos moves f3 e5' | jq '.best != "g2g4"')" true
}

@test "as an engine it knows an untried move that stalemates, or that leads to a known position" {
    local queen='7k/8/6K1/8/8/8/8/5Q2 w - - 0 1'
    { printf '[FEN "%s"]\n1. Qf2 *\n\n' "$queen" && game 1 1 '1. f3 e5 2. g4 Qh4# 0-1' && game 1 1 '1. g4 e5 2. a3 *'; } |
        import >/dev/null
    line_of() {
        analyze --engine graph:g --lines 40 --json "$1" | jq -c --arg san "$2" '.lines[] | select(.san[0] == $san).score'
    }
    same "$(line_of "$queen" Qf7) $(line_of "$queen" Qf8#)" '{"cp":0} {"mate":1}'
    same "$(line_of 'startpos moves g4 e5' f3)" '{"mate":-1}'
}
