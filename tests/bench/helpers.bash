# What the benchmarks share. Timings drift, so a figure is the median ratio of alternating runs.

set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true
export LC_ALL=C
PATH=$PATH:/usr/games
ROUNDS=${ROUNDS:-5}

WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT

# measure cpu|wall|memory TIMES COMMAND...: seconds for so many runs, or the peak in KiB.
measure() {
    local what=$1 figures cpu wall memory
    shift
    figures=$("$BUILD/tests/tools/measure" "$@")
    read -r cpu wall memory <<<"$figures"
    case $what in
    cpu) echo "$cpu" ;;
    wall) echo "$wall" ;;
    memory) echo "$memory" ;;
    esac
}

divide() {
    awk -v a="$1" -v b="$2" 'BEGIN { if (a == "" || b + 0 == 0) exit 1; print a / b }'
}

median() {
    sort -g | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'
}

# ratio FIRST SECOND: each is a command line that prints a figure; gives the first over the second.
ratio() {
    local round first second
    for ((round = 0; round < ROUNDS; round++)); do
        first=$(eval "$1")
        second=$(eval "$2")
        divide "$first" "$second"
    done | median
}

# row NAME MEASURED [TARGET [VERDICT]]
row() {
    printf '%-58s %10s %10s%s\n' "$1" "$2" "${3:-}" "${4:+  $4}"
}

# report NAME FIGURE '>='|'<=' TARGET. What is no number, as after a crash, has failed.
report() {
    local figure verdict
    read -r verdict figure < <(awk -v figure="$2" -v sign="$3" -v target="$4" 'BEGIN {
        if (figure !~ /^[0-9]/) { print "FAILED -"; exit }
        met = sign == ">=" ? figure + 0 >= target + 0 : figure + 0 <= target + 0
        printf "%s %.*f\n", met ? "met" : "SHORT", figure + 0 < 1000 ? 2 : 0, figure
    }')
    row "$1" "$figure" "$3 $4" "$verdict"
}

# skip NAME REASON
skip() {
    row "$1" '' 'not run' "$2"
}

# The lines of chess that Stockfish counts in a CPU second, at depth 6 from the start.
stockfish_perft_rate() {
    local counting starting
    counting=$(printf 'go perft 6\nquit\n' | measure cpu 1 stockfish)
    starting=$(echo quit | measure cpu 1 stockfish)
    awk -v all="$counting" -v start="$starting" 'BEGIN { print 119060324 / (all - start) }'
}

# match_percent PROGRAM RIVAL OPTION...: the usual built-in engine's share of the points.
match_percent() {
    "$1" match "${@:3}" builtin "$2" 2>&1 | sed -n 's/^Score: .*, \([0-9.]*\)%.*/\1/p'
}
