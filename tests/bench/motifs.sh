#!/usr/bin/env bash
# Puzzles named in a CPU second: themes alone as CSV, and with motifs and sentences as JSON.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

puzzles=$DATA/puzzles/puzzles-dev.csv
if [[ ! -f $puzzles ]]; then
    skip 'motifs: puzzles a CPU second' 'needs DATA/puzzles'
    exit
fi
copies=10
for ((copy = 0; copy < copies; copy++)); do
    tail -n +2 "$puzzles"
done >"$WORK/puzzles.csv"
count=$(wc -l <"$WORK/puzzles.csv")

rate() {
    ratio "echo $count" "measure cpu 1 motifs -j1 $* '$WORK/puzzles.csv'"
}

report 'motifs: puzzles a CPU second, themes as CSV' "$(rate)" '>=' 100000
report 'motifs: puzzles a CPU second, themes and motifs as JSON' "$(rate --json)" '>=' 100000
