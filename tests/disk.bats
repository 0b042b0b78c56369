#!/usr/bin/env bats
# A full disk, an unreadable file and a folder as input: each is status 2 with its cause, and every
# file stays as it was.
# shellcheck disable=SC2154,SC2086 # bats sets $stderr; a command in a table is words

load helpers

# A command and its input for each way of reading and writing. All of them take -o.
READERS='fen check|start.fen
fen edit --interactive|start.fen
pgn fmt|opera.pgn
pgn sort|opera.pgn
pgn interleave|opera.pgn
pgn html|opera.pgn
analyze --engine builtin --nodes 10|opera.pgn
analyze play --side both|start.fen
analyze explore --steps 1|start.fen
analyze predict|start.fen
perft 1|start.fen
perft suite|suite.epd
motifs|opera.pgn
checkers check|shot.pdn
checkers analyze --nodes 10|shot.pdn
tamerlane check|start.fen'

WRITERS="$READERS
fen new|
analyze match --games 2 --depth 1 --max-moves 1|
analyze config show|
perft generate --count 1 --depth 1|
motifs --list|
checkers rules|
tamerlane match --games 2 --depth 1 --max-moves 1|"

furnish() {
    mkdir -p work/folder && cd work || return
    cp "$EXAMPLES/opera.pgn" "$EXAMPLES/shot.pdn" .
    echo startpos >start.fen
    echo "$START ;D1 20" >suite.epd
    echo '1. d4 *' >out
    remember
}

# Only a folder of tables keeps its lock.
files() {
    find . -type f ! -name .lock ! -name secret -exec cksum {} + | sort
}

remember() {
    BEFORE=$(files)
}

# fails CAUSE COMMAND...: a dialogue gets a move. Messages go to a pipe, which no disk limits.
fails() {
    local cause=$1 said status=0
    shift
    said=$("$@" 2>&1 >"${OUTPUT:-/dev/null}" <<<"${TYPED:-e4}") || status=$?
    [[ $status == 2 && $said == *$cause* ]] || fail "$*: status $status" "$said"
    [[ $(files) == "$BEFORE" ]] || fail "$* changed the files" "$(diff <(echo "$BEFORE") <(files))"
}

# with_room KIB COMMAND...: the counts of a coverage build would be cut short too, so they go aside.
with_room() (
    ulimit -f "$1"
    GCOV_PREFIX=$BATS_TEST_TMPDIR/counts exec "${@:2}"
)

# Root reads any file, unless it gives up the right to.
unprivileged() {
    if ((EUID == 0)); then
        setpriv --inh-caps=-all --bounding-set=-dac_override,-dac_read_search "$@"
    else
        "$@"
    fi
}

@test "standard output on a full disk" {
    [[ -w /dev/full ]] || skip 'no /dev/full'
    furnish
    local command input
    while IFS='|' read -r command input; do
        OUTPUT=/dev/full fails 'cannot write to standard output' $command $input
    done <<<"$WRITERS"$'\npgn view|opera.pgn\ntamerlane tour|\nfen --help|'
    OUTPUT=/dev/full TYPED=uci fails 'cannot write to standard output: No space left on device' analyze uci
}

@test "-o on a full disk" {
    furnish
    local command input
    while IFS='|' read -r command input; do
        fails 'cannot write out*File too large' with_room 0 $command -o out $input
    done <<<"$WRITERS"$'\npgn view|start.fen'
    fails 'cannot write out: File too large' with_room 1 pgn fen -o out opera.pgn
    fails 'cannot write out: File too large' with_room 1 analyze match --games 20 --depth 1 --max-moves 1 -o out
    fails 'cannot write no/such/folder' pgn fmt -o no/such/folder opera.pgn
    fails 'cannot write folder' pgn fmt -o folder opera.pgn
}

@test "the other files that are written, on a full disk" {
    furnish
    echo '1. e5 *' >bad.pgn
    echo 'depth: 1' >settings.yaml
    echo old >games-001.pgn
    analyze endgame train --tables tables --progress progress KRK <<<hint >/dev/null 2>&1
    analyze explore --graph graph --steps 10 startpos >/dev/null
    remember
    local file command
    while read -r file command; do
        TYPED=$'e4\nsave copy.pgn\nhint' fails "cannot write $file: File too large" with_room 0 $command
    done <<'END'
out pgn check --rejects out bad.pgn
out perft suite --rejects out bad.pgn
games-001.pgn pgn split --force --count 1 opera.pgn
copy.pgn pgn view --engine builtin --think 1 startpos
graph analyze explore --graph graph --steps 10 startpos
new analyze explore --graph new --import opera.pgn
tables/chess-KQK.table analyze endgame build --tables tables KQK
tables/checkers-KvK.table checkers endgame build --tables tables --pieces 2
progress analyze endgame reset --yes --progress progress KRK
settings.yaml analyze config set --config settings.yaml depth 2
cache analyze --engine builtin --nodes 10 --cache cache opera.pgn
out.lessons analyze predict --train -o out opera.pgn
END
}

@test "a cache or an engine log that cannot grow costs no result" {
    furnish
    local quick=(analyze --nodes 10 --jobs 1) said
    "${quick[@]}" opera.pgn >wanted
    "${quick[@]}" --cache cache startpos >/dev/null
    { said=$(with_room 0 "${quick[@]}" --cache cache --engine-log log opera.pgn 2>&1 >&4); } 4> >(cat >got)
    same "$said" 'analyze: warning: cannot write the engine log: File too large; the run goes on
analyze: warning: cannot write cache: File too large; the run goes on'
    eventually cmp -s got wanted
    "${quick[@]}" --cache cache opera.pgn | cmp - wanted
}

# each_file_option NAME CAUSE [WRAPPER]: gives NAME to every option that names a file to be read.
each_file_option() {
    local command
    while read -r command; do
        fails "$1*$2" ${3:-} ${command/FILE/$1}
    done <<'END'
fen check --config FILE startpos
pgn opening --openings FILE -o out opera.pgn
analyze --engine builtin --cache FILE -o out startpos
analyze play --continue FILE
analyze match --book FILE -o out
analyze predict --model FILE -o out startpos
analyze explore --graph FILE --steps 1 -o out startpos
analyze endgame progress --progress FILE -o out
analyze config set --config FILE depth 2
END
}

@test "a folder as input" {
    furnish
    local command input
    while IFS='|' read -r command input; do
        fails 'folder: *s a directory' $command -o out folder
    done <<<"$READERS"$'\npgn view|'
    each_file_option folder 's a directory'
    for command in 'pgn fmt -o out' 'tamerlane play' 'analyze uci'; do
        fails 's a directory' bash -c "$command <folder"
    done
}

@test "a file that may not be read" {
    furnish
    cp opera.pgn secret && chmod 0 secret
    unprivileged fen check start.fen >/dev/null || skip 'cannot give up the rights of root'
    local command input
    while IFS='|' read -r command input; do
        fails 'secret: *Permission denied' unprivileged $command -o out secret
    done <<<"$READERS"$'\npgn view|'
    each_file_option secret 'Permission denied' unprivileged
}
