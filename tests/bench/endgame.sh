#!/usr/bin/env bash
# The endgame tables of chess: building all 35, and probing. SYZYGY_BUILD is a command that makes the
# same 35 in the working directory; without it the yardstick is Stockfish's `go perft 7`.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

POSITIONS=400000
export TABIYA_TABLES=$WORK/tables

build() {
    rm -rf "$TABIYA_TABLES"
    measure "$1" 1 analyze endgame build --quiet
}

syzygy() {
    local words
    read -ra words <<<"$SYZYGY_BUILD"
    rm -rf "$WORK/peer" && mkdir "$WORK/peer"
    (cd "$WORK/peer" && measure cpu 1 "${words[@]}")
}

perft_seven() {
    printf 'go perft 7\nquit\n' | measure cpu 1 stockfish
}

if [[ -n ${SYZYGY_BUILD:-} ]]; then
    report "endgame: 35 tables, over Syzygy's CPU time" "$(ratio 'build cpu' syzygy)" '<=' 2
elif command -v stockfish >/dev/null; then
    report "endgame: 35 tables, over Stockfish's perft 7" "$(ratio 'build cpu' perft_seven)" '<=' 1.3
else
    skip 'endgame: 35 tables' 'no Stockfish and no SYZYGY_BUILD'
fi
report 'endgame: 35 tables, peak MiB' "$(divide "$(build memory)" 1024)" '<=' 256
report 'endgame: 35 tables, MB of disk' "$(divide "$(cat "$TABIYA_TABLES"/*.table | wc -c)" 1000000)" '<=' 40

for ending in KPKP KQKR; do
    fen new --material $ending --count $POSITIONS --seed 1 >"$WORK/$ending"
    report "endgame: probes a second in $ending" \
        "$(ratio "echo $POSITIONS" "measure cpu 1 analyze endgame probe -j1 $WORK/$ending")" '>=' 200000
done
report 'endgame: a stream of probes in KPKP, peak MiB' \
    "$(divide "$(measure memory 1 analyze endgame probe "$WORK/KPKP")" 1024)" '<=' 32
