#!/usr/bin/env bash
# Reading and writing PGN beside pgn-extract, on $DATA/games/otb.pgn.gz unpacked.
# shellcheck disable=SC2016 # ratio expands its arguments on each round
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

if [[ ! -f ${DATA:-}/games/otb.pgn.gz ]]; then
    skip pgn 'DATA must hold games/otb.pgn.gz'
    exit
fi
games=$WORK/games.pgn
gzip -dc "$DATA/games/otb.pgn.gz" >"$games"

# Ours is too quick for one run to be timed well.
ours() {
    local clock=$1
    shift
    divide "$(measure "$clock" 10 pgn "$@" -q "$games")" 10
}

theirs() {
    measure cpu 1 pgn-extract -s "$@" "$games" 2>/dev/null
}

report 'pgn check, times pgn-extract -r' "$(ratio 'theirs -r' 'ours cpu check -j1')" '>=' 15
report 'pgn fmt, times pgn-extract rewriting' "$(ratio theirs 'ours cpu fmt -j1')" '>=' 10
report 'pgn filter --player, times pgn-extract -r' \
    "$(ratio 'theirs -r' 'ours cpu filter --player carlsen -j1')" '>=' 25
for verb in check fmt; do
    report "pgn $verb, two jobs over one" "$(ratio 'ours wall $verb -j1' 'ours wall $verb -j2')" '>=' 1.7
done

copies=$((1000000000 / $(wc -c <"$games") + 1))
for ((i = 0; i < copies; i++)); do
    cat "$games"
done >"$WORK/large.pgn"
for verb in check fmt json fen 'filter --result 1-0'; do
    read -ra words <<<"$verb"
    read -r cpu _ memory <<<"$("$BUILD/tests/tools/measure" 1 pgn "${words[@]}" -q "$WORK/large.pgn")"
    report "pgn ${words[0]} on 1 GB, peak MiB" "$(divide "$memory" 1024)" '<=' 32
    report "pgn ${words[0]} on 1 GB, time a byte over that on 35 MB" \
        "$(divide "$(divide "$cpu" "$copies")" "$(ours cpu "${words[@]}")")" '<=' 1.25
done
