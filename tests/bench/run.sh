#!/usr/bin/env bash
# Runs the benchmarks in this folder, or those named, and prints one table. `make bench` calls it.
# The matches of strength.sh take too long to run unasked.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

if (($# == 0)); then
    for script in "$here"/*.sh; do
        [[ $script == */run.sh || $script == */strength.sh ]] || set -- "$@" "$(basename "$script" .sh)"
    done
fi
printf '%-58s %10s %10s\n' benchmark measured target
for name in "$@"; do
    "$here/$name.sh"
done
