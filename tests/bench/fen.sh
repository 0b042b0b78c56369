#!/usr/bin/env bash
# How fast fen starts, and how fast it streams the positions of $DATA/games/otb.pgn.gz.
# shellcheck disable=SC2016 # ratio expands its arguments on each round
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

report 'fen check of one position, time over that of true' \
    "$(ratio 'measure wall 1000 "$BUILD/bin/fen" check "$(fen new)"' 'measure wall 1000 "$(type -P true)"')" '<=' 3

if [[ ! -f ${DATA:-}/games/otb.pgn.gz ]]; then
    skip 'fen check, streaming' 'DATA must hold games/otb.pgn.gz'
    exit
fi
pgn fen -q -o "$WORK/positions" "$DATA/games/otb.pgn.gz"
report 'fen check, million positions a CPU second' \
    "$(ratio 'divide "$(wc -l <"$WORK/positions")" 1000000' 'measure cpu 1 fen check -j1 "$WORK/positions"')" '>=' 1
