#!/usr/bin/env bash
# The position graph at 10 million nodes, and importing $DATA/games/otb.pgn.gz. It needs 1.2 GB of
# memory, and twice that of disk.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

graph=$WORK/large.graph
explore=(analyze explore --graph "$graph" --tables '' --save-every 100000 --json)

total() {
    analyze explore --graph "$graph" --totals --json | jq ".graph_$1"
}

first=12500000
further=3000000
read -r cpu _ peak < <("$BUILD/tests/tools/measure" 1 "${explore[@]}" --steps $first --memory 4096 startpos)
nodes=$(total nodes)
size=$(wc -c <"$graph")
report 'explore: million nodes in the graph measured' "$(divide "$nodes" 1000000)" '>=' 10
report 'explore: steps a CPU second, growing and saving it' "$(divide "$(total steps)" "$cpu")" '>=' 200000
report 'explore: bytes a node with its edges, on disk' "$(divide "$size" "$nodes")" '<=' 128
report 'explore: the same in memory, at the peak' "$(divide $((peak * 1024)) "$nodes")" '<=' 128

# What a query has read stays in its memory, so that is an upper bound.
query=$(measure memory 1 "${explore[@]}" --steps 0 startpos)
report 'explore: percent of the file that a query reads, at most' "$(divide $((query * 102400)) "$size")" '<=' 5

# Loading and saving cost the same however many steps lie between, so they are measured apart.
fixed=$(measure cpu 1 "${explore[@]}" --steps 1 --memory 4096 startpos)
cpu=$(measure cpu 1 "${explore[@]}" --steps $further --memory 4096 startpos)
rate=$(awk -v steps=$(($(total steps) - first)) -v cpu="$cpu" -v fixed="$fixed" 'BEGIN { print steps / (cpu - fixed) }')
report 'explore: further steps a CPU second, without load and save' "$rate" '>=' 200000
row 'explore: CPU seconds to load and save it' "$(printf %.2f "$fixed")"
row 'explore: those steps a CPU second, with load and save' "$(printf %.0f "$(divide $further "$cpu")")"
rm "$graph"

name='explore: importing games, times pgn-extract -s -r'
if [[ ! -f $DATA/games/otb.pgn.gz ]] || ! command -v pgn-extract >/dev/null; then
    skip "$name" 'needs DATA/games and pgn-extract'
    exit
fi
gzip -dc "$DATA/games/otb.pgn.gz" >"$WORK/games.pgn"

# Ours unpacks the games and saves the graph; pgn-extract is given them unpacked.
import() {
    rm -f "$graph"
    measure cpu 1 "${explore[@]}" -q -j1 --import "$DATA/games/otb.pgn.gz"
}

report "$name" "$(ratio "measure cpu 1 pgn-extract -s -r '$WORK/games.pgn' 2>/dev/null" import)" '>=' 1
