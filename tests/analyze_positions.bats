#!/usr/bin/env bats
# Analysing positions, with real Stockfish.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

BLACK_MATES='r5k1/8/8/8/8/8/5PPP/6K1 b - -'
MATED='R5k1/5ppp/8/8/8/8/8/4K3 b - -'

@test "text gives EPD, which keeps the other operations and can be analysed again" {
    expect 0 analyze --depth 5 <<<"$BLACK_MATES bm Kg7; id \"one; two\"; hmvc 3;"
    contains "$output" "$BLACK_MATES id \"one; two\"; hmvc 3; bm Ra1#; dm 1; acd 5; pv Ra1#; engine \"Stockfish"
    same "$(analyze --depth 5 <<<"$output")" "$output"
}

@test "further lines are numbered operations on the same EPD line" {
    expect 0 analyze --depth 4 --lines 3 startpos
    same "${#lines[@]}" 1
    [[ $output =~ \ ce\ -?[0-9]+\;\ acd\ 4\;\ pv\ .*\ ce2\ .*\ pv2\ .*\ ce3\ .*\ pv3\  ]]
}

@test "eval is White's, and a line's score the mover's" {
    analyze --depth 5 --json "$BLACK_MATES" >found
    same "$(jq -c '[.best, .eval, (.lines[0] | .score, .pv, .san, .depth, .chances.win)]' found)" \
        '["a8a1",{"mate":-1},{"mate":1},["a8a1"],["Ra1#"],5,1]'
}

@test "a game's positions keep their keys, and get ranked lines of one depth" {
    pgn fen --json "$EXAMPLES/opera.pgn" | analyze --nodes 3000 --lines 3 >found
    same "$(jq -s -c '[length, .[17].ply, .[17].played, .[17].game]' found)" '[34,17,"b7b5",1]'
    same "$(jq -s -c '[.[] | select(.best) | . as $found | .lines |
        (map(.depth) | unique | length) == 1 and (map(.pv[0]) | unique | length) == length and
        .[0].pv[0] == $found.best and (map(.score.cp // empty) | . == (sort | reverse))] | unique' found)" '[true]'
    same "$(jq -s -c '[.[0, 31].lines | length]' found)" '[3,1]'
}

@test "a position's result depends neither on the jobs nor on those before it" {
    pgn fen --ply 10-15 "$EXAMPLES/opera.pgn" >positions
    analyze --nodes 3000 -j1 positions >one
    analyze --nodes 3000 -j2 positions | cmp - one
    same "$(tail -n 1 positions | analyze --nodes 3000)" "$(tail -n 1 one)"
}

@test "a finished position gets its status, and no engine is asked" {
    expect 0 analyze --json --engine-log log "$MATED" '7k/5K2/6Q1/8/8/8/8/8 b - -' 'k7/8/8/8/8/8/8/KB6 w - -' \
        'k7/8/8/8/8/8/8/KR6 w - - 150 200'
    same "$(jq -c '[.status, .lines, .best, .eval]' <<<"$output")" '["checkmate",[],null,null]
["stalemate",[],null,null]
["insufficient-material",[],null,null]
["seventy-five-moves",[],null,null]'
    same "$(<log)" ''
    same "$(analyze "$MATED")" "$MATED status \"checkmate\";"
}

@test "an impossible position is refused, and stale castling never reaches the engine" {
    printf '%s\n' '8/8/8/8/8/8/4P3/4K3 w - -' 'r3k2r/8/8/8/8/8/8/R2K3R w KQkq -' >positions
    expect 1 analyze --depth 3 --engine-log log positions
    contains "$stderr" 'positions:1: impossible position: Black has no king'
    same "$(sed -n 's/.*> position //p' log)" 'fen r3k2r/8/8/8/8/8/8/R2K3R w kq - 0 1'
}

@test "nine pawns are analysed, with a warning" {
    expect 0 analyze --depth 3 '4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -'
    contains "$stderr" 'warning: no game can reach this material'
    contains "$output" ' bm '
}

@test "a terminal gets a table, in colour unless told not" {
    expect 0 on_terminal analyze -q --depth 5 --lines 2 "$BLACK_MATES"
    contains "$output" $'\e[1m'
    NO_COLOR=1 expect 0 on_terminal analyze -q --depth 5 --lines 2 "$BLACK_MATES"
    lacks "$output" $'\e'
    contains "$output" 'Black to move. Stockfish'
    contains "$output" '  1      #-1      5  1... Ra1#'
    contains "$output" $'\n  2  '
}

@test "one position on a terminal gets three seconds; elsewhere the limit is 100,000 nodes" {
    on_terminal analyze --engine-log log "$BLACK_MATES" >/dev/null
    contains "$(<log)" '> go movetime 3000'
    on_terminal analyze --engine-log log "$BLACK_MATES" "$BLACK_MATES" >/dev/null
    same "$(grep -c '> go nodes 100000' log)" 2
}

@test "it answers each line before the next is sent" {
    coproc ANALYZE { analyze --depth 2 3>&-; }
    local answer position to=${ANALYZE[1]}
    for position in "$START" "$BLACK_MATES"; do
        echo "$position" >&"$to"
        read -r -t 60 answer <&"${ANALYZE[0]}"
        contains "$answer" "${position%% *}"
    done
    exec {to}>&-
    wait
}
