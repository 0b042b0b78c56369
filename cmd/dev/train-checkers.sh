#!/usr/bin/env bash
# Learns lib/checkers/network.bin from nothing: `cmd/dev/train-checkers.sh FOLDER`, after `make`.
# Each generation plays with the last one's weights, and learns from the newest games.
set -euo pipefail

build=$(cd "${BUILD:-$(dirname "$0")/../../build}" && pwd)
mkdir -p "${1:?name a folder for the games and the weights}"
cd "$1"
"$build/bin/checkers" endgame build --tables tables

network=()
games=()
# generation HUNDREDS_OF_GAMES NODES HINDSIGHT EPOCHS GENERATIONS_TO_LEARN_FROM
generation() {
    local number=${#games[@]}
    "$build/dev/train-checkers" play --tables tables --games "$1" --nodes "$2" --hindsight "$3" \
        --seed "$number" ${network[@]+"${network[@]}"} -o "games-$number.txt"
    games=("games-$number.txt" ${games[@]+"${games[@]}"})
    "$build/dev/train-checkers" learn --epochs "$4" --decay 100 -o "network-$number.bin" \
        "${games[@]:0:$5}"
    network=(--network "network-$number.bin")
}

generation 50 300 90 8 1
generation 100 300 85 8 1
generation 200 300 80 8 2
generation 400 300 75 8 2
generation 800 400 70 6 2
generation 1200 400 70 6 2
echo "$PWD/${network[1]}"
