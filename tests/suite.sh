#!/usr/bin/env bash
# suite.sh LOGS FILE: runs one bats file, or one unit test on both CPU paths, and then prints what
# it said, which is also kept in the folder LOGS. run.sh calls it.
set -euo pipefail
suite=$2
log=$1/${suite//\//-}

# A test that expects a failure, or hides standard error, would miss a sanitizer's report.
report=log_path=$log.report
export ASAN_OPTIONS=$report:allocator_may_return_null=1 UBSAN_OPTIONS=$report:print_stacktrace=1
export TSAN_OPTIONS=$report:allocator_may_return_null=1:atexit_sleep_ms=0

# A suite that dies without reporting a failure has failed all the same.
run_part() {
    local said status=0
    said=$("$@" </dev/null 2>&1) || status=$?
    echo "$said"
    ((status == 0)) || grep -q '^not ok' <<<"$said" || echo "not ok - $suite ended with status $status"
}

{
    if [[ $suite == *_test.c ]]; then
        program=$BUILD/tests/$(basename "$suite" .c)
        run_part "$program"
        echo '# on the portable path'
        run_part env TABIYA_CPU=portable "$program"
    else
        run_part bats --tap --print-output-on-failure "$suite"
    fi
    if compgen -G "$log.report.*" >/dev/null; then
        echo "not ok - a sanitizer found a fault in $suite"
        sed 's/^/# /' "$log".report.*
    fi
} >"$log.tap"
printf '# %s, %d s\n%s\n' "$suite" "$SECONDS" "$(<"$log.tap")"
