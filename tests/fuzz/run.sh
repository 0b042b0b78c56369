#!/usr/bin/env bash
# `run.sh FUZZER SECONDS` runs one target of `make fuzz`, and prints a line on how it went.
# What it learns is kept in FUZZER.corpus, so the next run goes on from there.
# FUZZ_SEED fixes its mutations.
set -euo pipefail

fuzzer=$1
seconds=$2
name=$(basename "$fuzzer" _fuzz)
here=$(dirname "$0")
cases=$here/../cases
seeds=$fuzzer.seeds
log=$fuzzer.log

# Each line of a file of seeds is one input, with the escapes of `printf %b`.
# A line feed is added, unless the line ends in \c.
unpack_seeds() {
    local line count=0
    while IFS= read -r line; do
        count=$((count + 1))
        printf '%b\n' "$line" >"$seeds/$count"
    done <"$1"
}

export TMPDIR=$fuzzer.tmp
rm -rf "$seeds" "$TMPDIR"
mkdir -p "$seeds" "$TMPDIR" "$fuzzer.corpus"
[[ ! -f $here/seeds/$name.txt ]] || unpack_seeds "$here/seeds/$name.txt"
options=(-max_len=1024 -dict="$fuzzer.dict")
case $name in
    pgn | input) cp "$cases"/pgn/*.pgn "$seeds" ;;
    graph | tables) options+=(-max_len=64) ;;
    models) options+=(-max_len=64 -entropic_scale_per_exec_time=1) ;;
esac
cat "$here/words/all.dict" >"$fuzzer.dict"
[[ ! -f $here/words/$name.dict ]] || cat "$here/words/$name.dict" >>"$fuzzer.dict"

if ! "$fuzzer" -max_total_time="$seconds" -seed="${FUZZ_SEED:-0}" -timeout=60 -print_final_stats=1 \
    -artifact_prefix="$fuzzer." "${options[@]}" "$fuzzer.corpus" "$seeds" >"$log" 2>&1; then
    grep -av '^#[0-9]' "$log" | tail -n 60 >&2
    echo "FAILED $name; to see it again: $fuzzer $(sed -n 's/.*unit written to //p' "$log")" >&2
    exit 1
fi
awk -v name="$name" '
    / cov: / { edges = $4 }
    /number_of_executed_units/ { printf "ok  %-10s %9d inputs %6d edges\n", name, $2, edges }
' "$log"
