#!/bin/sh
# Brings the files of completions/, or copies of them in the folder given, up to date with the
# programs in $BUILD/bin. `make completions` calls it.
set -eu
here=$(dirname "$0")
folder=${1:-$here/../../completions}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for program in analyze checkers fen motifs perft pgn tamerlane; do
    "$BUILD/bin/$program" --describe-for-completions
done >"$work/description"

rewrite() {
    awk -v shell="$1" -f "$here/completions.awk" "$work/description" "$folder/$2" >"$work/new"
    cat "$work/new" >"$folder/$2"
}

rewrite bash tabiya.bash
rewrite zsh _tabiya
rewrite fish tabiya.fish
