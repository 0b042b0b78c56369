#!/usr/bin/env bash
# `run.sh FUZZER SECONDS` runs one target of `make fuzz`, and prints a line on how it went.
# What it learns is kept in FUZZER.corpus, so the next run goes on from there.
# With FUZZ_SEED it starts afresh instead, and the same build tries the same inputs every time.
set -euo pipefail
export LC_ALL=C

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

# Roughly, on a slow machine. It turns seconds into a count that is the same on any.
inputs_a_second() {
    case $name in
        models) echo 50 ;;
        graph | notes | pgn | tables | uci) echo 500 ;;
        *) echo 2000 ;;
    esac
}

export TMPDIR=$fuzzer.tmp
rm -rf "$seeds" "$TMPDIR"
mkdir -p "$seeds" "$TMPDIR" "$fuzzer.corpus"
[[ ! -f $here/seeds/$name.txt ]] || unpack_seeds "$here/seeds/$name.txt"
options=(-max_len=1024 -dict="$fuzzer.dict")
case $name in
    pgn | input) cp "$cases"/pgn/*.pgn "$seeds" ;;
    graph | models | tables) options+=(-max_len=64) ;;
esac
cat "$here/words/all.dict" >"$fuzzer.dict"
[[ ! -f $here/words/$name.dict ]] || cat "$here/words/$name.dict" >>"$fuzzer.dict"

if [[ -n ${FUZZ_SEED:-} ]]; then
    # A folder has no fixed order, and among the values that libFuzzer sees compared are addresses.
    # Leaks are found at the exit: looking after each input repeats some, as its own threads decide.
    options+=(-seed="$FUZZ_SEED" -runs=$((seconds * $(inputs_a_second))) -use_cmp=0 -detect_leaks=0
        -seed_inputs="$(printf '%s,' "$seeds"/*)")
else
    [[ $name != models ]] || options+=(-entropic_scale_per_exec_time=1)
    options+=(-max_total_time="$seconds" "$fuzzer.corpus" "$seeds")
fi

if ! "$fuzzer" -timeout=60 -print_funcs=0 -print_final_stats=1 -artifact_prefix="$fuzzer." \
    "${options[@]}" >"$log" 2>&1; then
    grep -av '^#[0-9]' "$log" | tail -n 60 >&2
    echo "FAILED $name; to see it again: $fuzzer $(sed -n 's/.*unit written to //p' "$log")" >&2
    exit 1
fi
awk -v name="$name" '
    / cov: / { edges = $4 }
    /number_of_executed_units/ { printf "ok  %-10s %9d inputs %6d edges\n", name, $2, edges }
' "$log"
