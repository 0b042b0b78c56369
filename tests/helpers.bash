# What the bats files share. Each test runs in an empty folder of its own, with no settings.
# shellcheck disable=SC2034,SC2154 # the tests use these variables, and bats sets the others

bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${BUILD:-$ROOT/build}
TOOLS=$BUILD/tests/tools
EXAMPLES=$ROOT/man/examples
PATH=$BUILD/bin:$PATH:/usr/games

START='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
KIWIPETE='r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    unset NO_COLOR "${!TABIYA_@}"
    export XDG_CONFIG_HOME=$BATS_TEST_TMPDIR/config XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache
    export XDG_STATE_HOME=$BATS_TEST_TMPDIR/state
}

fail() {
    printf '%s\n' "$@" >&2
    return 1
}

# expect STATUS COMMAND...: runs the command, leaving $output, $lines and $stderr.
expect() {
    local wanted=$1
    shift
    run --separate-stderr "$@"
    ((status == wanted)) || fail "exit status $status, not $wanted" "$stderr"
}

same() {
    [[ $1 == "$2" ]] || fail "got: $1" "not: $2"
}

contains() {
    [[ $1 == *"$2"* ]] || fail "'$2' is not in: $1"
}

lacks() {
    [[ $1 != *"$2"* ]] || fail "'$2' is in: $1"
}

# on_terminal COMMAND...: runs it with a terminal as its output and error, and prints what it shows.
# There a lone position is searched on all cores, whose line differs from run to run, so one thread
# is asked for. With TABIYA_THREADS set to nothing, it is not.
on_terminal() {
    TABIYA_THREADS=${TABIYA_THREADS-1} TERM=xterm "$TOOLS/on_terminal" "$@"
}

# spoil FILE OFFSET: changes one byte.
spoil() {
    local byte
    byte=$(od -An -tu1 -j "$2" -N1 "$1")
    printf '%b' "\\0$(printf %o $((byte ^ 16)))" | dd of="$1" bs=1 seek="$2" conv=notrunc 2>/dev/null
}

is_gone() {
    [[ $(ps -o stat= -p "$1") != *[RSD]* ]]
}

# nodes_by_position LOG: from an --engine-log of one engine, what each position of a game has cost.
nodes_by_position() {
    awk '$3 == ">" && $4 == "position" { position = NF; nodes = 0 }
        $3 == "<" && $4 == "info" { for (i = 5; i < NF; i++) if ($i == "nodes") nodes = $(i + 1) }
        $3 == "<" && $4 == "bestmove" { spent[position] += nodes }
        END { for (position in spent) print spent[position] }' "$1"
}

# eventually COMMAND...: waits for the command to succeed, up to a minute for the sake of a busy machine.
eventually() {
    local tries
    for ((tries = 0; tries < 1200; tries++)); do
        "$@" && return
        sleep 0.05
    done
    fail "never true: $*"
}
