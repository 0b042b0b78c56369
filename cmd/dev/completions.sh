#!/bin/sh
# completions.sh FOLDER PROGRAM...: brings the files of completions/, or copies of them, up to date
# with these programs. `make completions` calls it.
set -eu
here=$(dirname "$0")
folder=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for program in "$@"; do
    "$program" --describe-for-completions
done >"$work/description"

rewrite() {
    awk -v shell="$1" -f "$here/completions.awk" "$work/description" "$folder/$2" >"$work/new"
    cat "$work/new" >"$folder/$2"
}

rewrite bash tabiya.bash
rewrite zsh _tabiya
rewrite fish tabiya.fish
