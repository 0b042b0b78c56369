#!/usr/bin/env bash
# What `analyze` itself costs beside its engines, how it scales, and what the cache saves.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

games=$DATA/games/lichess-analysed-bare.pgn
if [[ ! -f $games || ! -f $DATA/games/otb.pgn.gz ]] || ! command -v stockfish >/dev/null; then
    skip 'analyze' 'needs DATA/games and Stockfish'
    exit
fi
# A round takes a minute.
ROUNDS=$((ROUNDS < 3 ? ROUNDS : 3))
fixed=(analyze --quiet --engine stockfish --nodes "${NODES:-20000}" "$games")

# The program's own CPU time, as a percentage of its engines'. A shell between them times each.
own_share() {
    printf 'stockfish\ntimes >>"%s"\n' "$WORK/times" >"$WORK/timed.sh"
    : >"$WORK/times"
    local all
    all=$(measure cpu 1 "${fixed[@]}" -j2 --engine "bash '$WORK/timed.sh'")
    tr 'ms' '  ' <"$WORK/times" |
        awk -v all="$all" '{ engines += 60 * ($1 + $3) + $2 + $4 } END { print 100 * (all - engines) / engines }'
}

first_and_second_run() {
    rm -f "$WORK/cache"
    measure wall 1 "${fixed[@]}" -j1 --cache "$WORK/cache" >"$WORK/first"
    divide "$(<"$WORK/first")" "$(measure wall 1 "${fixed[@]}" -j1 --cache "$WORK/cache")" >>"$WORK/cached"
    cat "$WORK/first"
}

two_jobs() {
    rm -f "$WORK/cache"
    measure wall 1 "${fixed[@]}" -j2 --cache "$WORK/cache"
}

report "analyze: its own CPU time, % of the engines'" "$(own_share)" '<=' 2
report 'analyze: two jobs over one, by the clock' \
    "$(ratio first_and_second_run two_jobs)" '>=' 1.85
report 'analyze: a cached rerun, times as fast' "$(median <"$WORK/cached")" '>=' 100

# With the built-in engine, since the peak of a child would hide the program's own.
peak() {
    gzip -dc "$DATA/games/otb.pgn.gz" | awk -v most="$1" '/^\[Event / { n++ } n <= most' >"$WORK/games.pgn"
    rm -f "$WORK/cache"
    measure memory 1 analyze -q -j2 --engine builtin --hash 1 --budget 20 --cache "$WORK/cache" \
        -o "$WORK/out.pgn" "$WORK/games.pgn"
}
report 'analyze: peak memory on 10,000 games, over that on 100' "$(divide "$(peak 10000)" "$(peak 100)")" '<=' 1.25
