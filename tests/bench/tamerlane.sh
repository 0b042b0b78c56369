#!/usr/bin/env bash
# Tamerlane chess: counting beside Stockfish's chess, the depth of a second's search, and matches.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

LINES_OF_TAMERLANE=257593699

# Lines a CPU second, for depth 6 from the start.
our_rate() {
    divide $LINES_OF_TAMERLANE "$(measure cpu 1 perft --game tamerlane -j1 --hash 0 6)"
}

if [[ $(perft --game tamerlane --hash 0 6) != "$LINES_OF_TAMERLANE" ]]; then
    report 'tamerlane: perft, wrong count' '' '>=' 1
elif command -v stockfish >/dev/null; then
    report "tamerlane: perft, times Stockfish's chess rate" "$(ratio our_rate stockfish_perft_rate)" '>=' 1
else
    skip 'tamerlane: perft' 'no Stockfish'
fi

report 'tamerlane: depth in one second from the start' "$(
    for ((round = 0; round < ROUNDS; round++)); do
        tamerlane analyze --movetime 1000 --threads 1 startpos | sed 's/.* acd \([0-9]*\);.*/\1/'
    done | median
)" '>=' 12

report 'tamerlane: % against full width, 40 games at 20 ms' \
    "$(match_percent tamerlane 'builtin FullWidth=true' --games 40 --movetime 20 --win-score 1000)" '>=' 51

report "tamerlane: % against the rule book's values, 400 games" \
    "$(match_percent tamerlane 'builtin Evaluation=rulebook' --games 400 --nodes 1000 --win-score 1000)" '>=' 65
