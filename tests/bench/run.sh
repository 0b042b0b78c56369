#!/usr/bin/env bash
# Runs the benchmarks in this folder, or those named, and prints one table. `make bench` calls it.
# It fails if a target is missed or a benchmark breaks, but only after all have run.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"
here=$(dirname "$0")

known=$(basename -s .sh "$here"/*.sh | grep -vx run)
for name in "$@"; do
    grep -qxF -- "$name" <<<"$known" || { echo "bench: no benchmark '$name' among: ${known//$'\n'/ }" >&2 && exit 2; }
done

processor() {
    sed -n '/^model name/ { s/.*: //p; q; }' /proc/cpuinfo 2>/dev/null | grep . ||
        sysctl -n machdep.cpu.brand_string 2>/dev/null || uname -m
}

asked=$*

run() {
    if [[ $1 == strength && -z $asked ]]; then
        skip 'builtin: Win At Chess, and matches' 'takes over an hour: ONLY=strength'
    else
        "$here/$1.sh" || report "$1: ended with status $?" '' '' ''
    fi
}

echo "$(processor), $(getconf _NPROCESSORS_ONLN) cores; ${CC:-cc} ${CFLAGS:-}; median of up to $ROUNDS rounds"
echo
row benchmark measured target
for name in ${asked:-$known}; do
    run "$name"
done | tee "$WORK/table"

awk '/  met$/ { met++ } /  SHORT$/ { short++ } /  FAILED$/ { failed++ } / not run  / { skipped++ }
     END {
         printf "\n%d met, %d short, %d failed, %d not run\n", met, short, failed, skipped
         exit short + failed > 0
     }' "$WORK/table"
