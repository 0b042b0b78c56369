#!/usr/bin/env bash
# Counting speed. The baseline is Stockfish's `go perft`. PERFT_PEER may name a faster counter: a
# command that is given FEN, DEPTH and the right COUNT, and counts on one thread without a hash.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

START='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
KIWIPETE='r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'

# Each of these takes FEN, DEPTH and COUNT, and prints CPU seconds.
ours() {
    measure cpu 1 perft -j1 --hash 0 "$2" "$1"
}

peer() {
    local words
    read -ra words <<<"$PERFT_PEER"
    measure cpu 1 "${words[@]}" "$@"
}

baseline() {
    printf 'position fen %s\ngo perft %s\nquit\n' "$1" "$2" | measure cpu 1 stockfish
}

# race NAME TIMES_STOCKFISH FEN DEPTH COUNT
race() {
    local name=$1 target=$2 task
    shift 2
    task=$(printf '%q ' "$@")
    if [[ $(perft --hash 0 "$2" "$1") != "$3" ]]; then
        report "perft: $name, wrong count" '' '>=' "$target"
    elif [[ -n ${PERFT_PEER:-} ]]; then
        report "perft: $name, times the peer" "$(ratio "peer $task" "ours $task")" '>=' 1.25
    elif command -v stockfish >/dev/null; then
        report "perft: $name, times Stockfish" \
            "$(ROUNDS=$SLOW_ROUNDS ratio "baseline $task" "ours $task")" '>=' "$target"
    else
        skip "perft: $name" 'no Stockfish and no PERFT_PEER'
    fi
}

# Stockfish takes up to a minute for one of these counts.
SLOW_ROUNDS=$((ROUNDS < 3 ? ROUNDS : 3))

race 'start, depth 7' 6.3 "$START" 7 3195901860
race 'Kiwipete, depth 6' 9.2 "$KIWIPETE" 6 8031647685

if (($(getconf _NPROCESSORS_ONLN) >= 2)); then
    report 'perft: two jobs, times one' "$(ratio \
        "measure wall 1 perft -j1 --hash 0 6 '$KIWIPETE'" \
        "measure wall 1 perft -j2 --hash 0 6 '$KIWIPETE'")" '>=' 1.85
else
    skip 'perft: two jobs' 'one core'
fi

if command -v stockfish >/dev/null; then
    report "perft: hashed depth 8, times Stockfish's depth 7" "$(ROUNDS=$SLOW_ROUNDS ratio \
        "baseline '$START' 7" 'measure cpu 1 perft -j1 --hash 256 8')" '>=' 3
else
    skip 'perft: hashed depth 8' 'no Stockfish'
fi
