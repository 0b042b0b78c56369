#!/usr/bin/env bash
# Runs the unit tests on both CPU paths and then the bats files, or only what is named, and ends
# with the totals. `make test` calls it with BUILD set and the programs on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

log=$(mktemp)
trap 'rm -f "$log"' EXIT

# A suite that dies without reporting a failure has failed all the same.
run_suite() {
    local name=$1 before
    shift
    before=$(grep -c '^not ok' "$log" || true)
    echo "# $name"
    if ! "$@" </dev/null 2>&1 | tee -a "$log" && (($(grep -c '^not ok' "$log") == before)); then
        echo "not ok - $name ended abnormally" | tee -a "$log"
    fi
}

(($# > 0)) || set -- tests/unit/*_test.c tests/*.bats
for suite in "$@"; do
    if [[ $suite == *_test.c ]]; then
        program=$BUILD/tests/$(basename "$suite" .c)
        run_suite "$suite" "$program"
        run_suite "$suite, portable" env TABIYA_CPU=portable "$program"
    else
        run_suite "$suite" bats --tap --print-output-on-failure "$suite"
    fi
done

awk '/^not ok/ { failed++; names = names $0 "\n"; next }
     /^ok .*# skip/ { skipped++; next }
     /^ok/ { passed++ }
     END {
         printf "\n%s%d passed, %d failed%s\n", names, passed, failed,
             skipped ? ", " skipped " skipped" : ""
         exit failed > 0 || passed == 0
     }' "$log"
