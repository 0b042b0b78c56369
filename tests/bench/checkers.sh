#!/usr/bin/env bash
# Checkers: counting, building the databases, and matches. The peers are commands: CHECKERS_COUNTER
# is given a depth, and counts from the start on one thread without a hash; SIMPLE_CHECKERS and CAKE
# speak the protocol of `checkers match`. Each of their matches takes up to 45 minutes of one core.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

LINES_OF_CHECKERS=388623673
export TABIYA_TABLES=$WORK/tables

ours() {
    measure cpu 1 perft --game checkers -j1 --hash 0 12
}

peer() {
    local words
    read -ra words <<<"$CHECKERS_COUNTER"
    measure cpu 1 "${words[@]}" 12
}

if [[ $(perft --game checkers --hash 0 12) != "$LINES_OF_CHECKERS" ]]; then
    report 'checkers: perft, wrong count' '' '>=' 3
elif [[ -n ${CHECKERS_COUNTER:-} ]]; then
    report 'checkers: perft, times the peer' "$(ratio peer ours)" '>=' 3
elif command -v stockfish >/dev/null; then
    report "checkers: perft, times Stockfish's chess rate" "$(ratio \
        "divide $LINES_OF_CHECKERS \$(ours)" stockfish_perft_rate)" '>=' 3.2
else
    skip 'checkers: perft' 'no Stockfish and no CHECKERS_COUNTER'
fi

figures=$("$BUILD/tests/tools/measure" 1 checkers endgame build --quiet --jobs 2)
read -r _ wall memory <<<"$figures"
report 'checkers: five pieces on two jobs, seconds' "$wall" '<=' 300
report 'checkers: five pieces, peak MiB' "$(divide "$memory" 1024)" '<=' 2048

report 'checkers: % against material, 288 games at 2,000 nodes' \
    "$(match_percent checkers 'builtin Evaluation=material' --nodes 2000)" '>=' 75

# duel NAME VARIABLE TARGET
duel() {
    if [[ -n ${!2:-} ]]; then
        local terms=(--movetime 100 --hash 64 --adjudicate -j1 --seed 1 --games "${GAMES:-288}")
        report "checkers: % against $1, ${GAMES:-288} games" \
            "$(match_percent checkers "${!2}" "${terms[@]}")" '>=' "$3"
    else
        skip "checkers: against $1" "no $2"
    fi
}

duel 'Simple Checkers' SIMPLE_CHECKERS 75
duel Cake CAKE 45
