#!/usr/bin/env bash
# The model of human moves, on every ply of the first 300 games of the validation set.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

if [[ ! -f $DATA/games/lichess-valid.pgn.gz ]]; then
    skip predict 'no DATA'
    exit
fi
gzip -dc "$DATA/games/lichess-valid.pgn.gz" | awk '/^\[Event / { games++ } games <= 300' >"$WORK/games.pgn"

choices() {
    analyze predict --json "$WORK/games.pgn" | jq -r '.moves[].predicted'
}

choices >"$WORK/fast"
TABIYA_CPU=portable choices >"$WORK/portable"
report 'predict: positions a second' \
    "$(ratio "wc -l <$WORK/fast" "measure cpu 1 analyze predict --json -j1 $WORK/games.pgn")" '>=' 5000
report 'predict: % of first choices on which the CPU paths agree' \
    "$(paste "$WORK/fast" "$WORK/portable" | awk '{ same += $1 == $2 } END { print 100 * same / NR }')" '>=' 99.9
report "predict: top-1 %, where Maia's is 52" \
    "$(analyze predict --score --json "$WORK/games.pgn" | jq 'select(.band == "all").top1 * 100')" '>=' 50
