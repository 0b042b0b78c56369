#!/usr/bin/env bash
# Runs the bats files and the unit tests, or only those named, one on each core or JOBS at a time,
# and ends with the totals. `make test` calls it with BUILD set and the programs on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT

# The unit tests are short, so they fill the time while the last bats file ends.
(($# > 0)) || set -- tests/*.bats tests/unit/*_test.c

# A job put in the background by the shell would ignore SIGINT, which some tests send.
printf '%s\0' "$@" | xargs -0 -n 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" tests/suite.sh "$logs"

awk '/^not ok/ { failed++; names = names $0 "\n"; next }
     /^ok .*# skip/ { skipped++; next }
     /^ok/ { passed++ }
     END {
         printf "\n%s%d passed, %d failed%s\n", names, passed, failed,
             skipped ? ", " skipped " skipped" : ""
         exit failed > 0 || passed == 0
     }' "$logs"/*.tap
