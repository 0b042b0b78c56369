#!/usr/bin/env bats
# Long runs of `analyze` on real games and real engines.
# shellcheck disable=SC2154 # bats sets $stderr

load ../helpers

GAMES=$DATA/games

# The share of the moves that Lichess evaluated, in percent, which have its glyph or like it none.
agreement() {
    paste <(jq -r '.moves[] | [.nags[0] // 0, .eval != null] | @tsv' lichess.json) \
        <(pgn json "$1" | jq -r '.moves[] | .nags[0] // 0') |
        awk '$2 == "true" { n++; hit += $1 == $3 } END { printf "%.2f\n", 100 * hit / n }'
}

nodes_spent() {
    nodes_by_position "$1" | awk '{ sum += $1 } END { printf "%d\n", sum / positions }' positions="$2"
}

# The budget's policy was fitted to games 361 to 480, and has never seen these.
@test "a budget of 20,000 agrees with Lichess as often as 40,000 nodes do" {
    pgn json "$GAMES/lichess-analysed.pgn" | sed -n 1,100p >lichess.json
    pgn fmt --no-comments --no-glyphs --no-variations lichess.json >bare.pgn
    local positions budget even
    positions=$(pgn fen bare.pgn | fen info --json | grep -c '"status":"playing"')
    analyze -j1 --budget 20000 --engine-log budget.log bare.pgn >budget.pgn
    analyze -j1 --nodes 40000 --engine-log even.log bare.pgn >even.pgn
    budget=$(agreement budget.pgn) even=$(agreement even.pgn)
    echo "# --budget 20000: $budget% for $(nodes_spent budget.log "$positions") nodes a position" >&3
    echo "# --nodes 40000: $even% for $(nodes_spent even.log "$positions")" >&3
    (($(nodes_spent budget.log "$positions") <= 20000))
    awk -v budget="$budget" -v even="$even" 'BEGIN { exit !(budget >= even) }'
}

@test "killed at random again and again, a run on Stockfish ends as an unbroken one" {
    local games=$GAMES/lichess-analysed-bare.pgn kills=0
    analyze --budget 3000 "$games" >whole.pgn
    until [[ -e out.pgn ]]; do
        timeout -s KILL "$((RANDOM % 2)).$((RANDOM % 900 + 100))" \
            analyze --budget 3000 -j2 --resume -o out.pgn "$games" || ((++kills < 200))
    done
    echo "# $kills kills" >&3
    cmp whole.pgn out.pgn
}

@test "shards of every awkward file interleave to one run's bytes" {
    local file shard quick=(--engine builtin --hash 1 --nodes 50 --quiet)
    for file in "$ROOT"/tests/cases/pgn/*.pgn; do
        analyze "${quick[@]}" "$file" "$file" "$file" >whole 2>/dev/null || true
        for shard in 1 2; do
            analyze "${quick[@]}" --shard "$shard/2" "$file" "$file" "$file" >"$shard" 2>/dev/null || true
        done
        pgn interleave 1 2 | cmp - whole || echo "$file" >>differing
    done
    [[ ! -e differing ]] || fail "$(<differing)"
}

# OTHER_ENGINES may add commands, with semicolons between them.
@test "each engine that is installed annotates a game, under a budget and at a depth" {
    local engines engine limit
    IFS=';' read -ra engines <<<"stockfish;fairy-stockfish;ethereal-chess;toga2;gnuchess --uci;glaurung;builtin;${OTHER_ENGINES:-}"
    for engine in "${engines[@]}"; do
        [[ $engine == builtin ]] || command -v "${engine%% *}" >/dev/null || continue
        for limit in --budget=10000 --depth=6; do
            expect 0 analyze --engine "$engine" "$limit" --json "$EXAMPLES/opera.pgn"
            echo "# $engine $limit: $(jq -r '[.moves[] | select(.judgement).san] | join(" ")' <<<"$output") $stderr" >&3
            same "$(jq '([.moves[] | select(.eval)] | length) >= 30 and
                .moves[31].eval.mate == 1 and any(.moves[]; .judgement)' <<<"$output")" true
        done
    done
}
