#!/usr/bin/env bats
# The limits on input, each just below and just past, and input that unpacks into far more.
# shellcheck disable=SC2154,SC2030,SC2031,SC2086 # bats sets $stderr and $output; a command in a table is words

load helpers

MIB=1048576

# Processor time is capped, since the clock's depends on the machine's load. Sanitizers reserve more
# address space than any cap allows, and macOS has none.
capped() (
    ulimit -t "$([[ ${SANITIZED:-} ]] && echo 100 || echo 10)"
    [[ ${SANITIZED:-} ]] || ulimit -v $((${CAP_MIB:-400} * 1024)) 2>/dev/null || true
    TABIYA_JOBS=2 MALLOC_ARENA_MAX=1 exec "$@"
)

# filled SIZE BEFORE AFTER: so many bytes, with x between the two texts.
filled() {
    printf %s "$2"
    head -c $(($1 - ${#2} - ${#3})) "$BATS_FILE_TMPDIR/filler"
    printf %s "$3"
}

setup_file() {
    head -c $((65 * MIB)) /dev/zero | tr '\0' x >"$BATS_FILE_TMPDIR/filler"
}

# record_limit BEFORE AFTER NEXT COMMAND...: the command writes a line for each record.
record_limit() {
    local before=$1 after=$2 next=$3
    shift 3
    expect 0 capped "$@" < <(filled $((64 * MIB)) "$before" "$after" && echo "$next")
    same "${#lines[@]}" 2
    local second=${lines[1]}
    expect 1 capped "$@" < <(filled $((64 * MIB + 1)) "$before" "$after" && echo "$next")
    [[ $stderr == *': stdin:1: '*'the record is longer than the limit of 64 MiB' ]] || fail "$stderr"
    same "$output" "$second"
}

@test "a record may be 64 MiB, and the one after a longer one is still read" {
    record_limit $'[Event "a"]\n\n1. e4 {' $'} *\n' $'\n[Event "b"]\n\n1. d4 *' pgn fen --final
    record_limit $'[GameType "21"]\n\n1. 11-15 {' $'} *\n' $'\n[GameType "21"]\n\n1. 9-14 *' checkers check
    record_limit '{"fen":"startpos","x":"' $'"}\n' "{\"fen\":\"$KIWIPETE\"}" pgn table --json --tags Plies
    record_limit "$START; c0 " $';\n' "$KIWIPETE" fen check
}

@test "the longest record comes through whole, and a longer one goes to --rejects whole" {
    game() { filled "$1" $'[Event "a"]\n\n1. e4 { ' $' } *\n'; }
    CAP_MIB=1000 capped pgn fmt --width 0 --keep-tags Event < <(game $((64 * MIB))) | cmp - <(game $((64 * MIB)) && echo)
    expect 1 capped pgn check --rejects bad < <(game $((65 * MIB)) && printf '[Event "b"]\n\n*\n')
    same "$output" 1
    game $((65 * MIB)) | cmp - bad
}

@test "the screen has the same limit, and saves a longer record as it came" {
    game() { filled "$1" $'[Event "a"]\n\n1. e4 {' $'} *\n'; }
    game $((64 * MIB + 1)) >past
    CAP_MIB=1000 expect 2 capped analyze play --side both past <<<fen
    contains "$stderr" 'past: game 1: the record is longer than the limit of 64 MiB'
    printf '\n[Event "b"]\n\n1. d4 *\n\n' >>past
    CAP_MIB=1000 run capped pgn view past <<<'save saved'
    contains "$output" 'Game 1: the record is longer than the limit of 64 MiB'
    cmp past saved
    game $((64 * MIB)) >good
    contains "$(CAP_MIB=1000 capped pgn view good <<<$'end\nfen' | tail -c 200)" ' b KQkq '
}

@test "very many tags, or comments in one place, take no time to merge or tabulate" {
    { seq -f '[T%.0f "v"]' 200000 && echo '1. e4 *'; } >tags
    same "$(capped pgn merge tags tags | count '"v"')" 200000
    same "$(capped pgn table --tags all tags | count ',v')" 199999
    same "$(printf '[Plies "9"]\n*\n[White "A"]\n1. e4 *\n' | pgn table --tags all)" $'Plies,White\n9,\n,A'
    seq -f '[White "p%.0f."] *' 100000 >games
    seq -f '[White "p%.0f."] 1. e4 *' 100000 >>games
    same "$(capped pgn merge games games | count p)" 200000
}

# swollen PACKER BEFORE AFTER: 320 MiB of x between the texts, which is more than the cap on memory.
swollen() {
    head -c $((8 * MIB)) "$BATS_FILE_TMPDIR/filler" | "$1" >piece
    printf %s "$2" | "$1"
    for _ in {1..40}; do cat piece; done
    printf %s "$3" | "$1"
}

@test "an archive that unpacks into more than the memory is refused as it streams by" {
    local packer
    for packer in gzip ${ZSTD:+zstd}; do
        swollen "$packer" $'[Event "a"]\n\n1. e4 {' $'} *\n\n[Event "b"]\n\n1. d4 *\n' >bomb
        CAP_MIB=300 expect 1 capped pgn fen --final bomb
        same "$stderr" 'pgn: bomb:1: game 1: the record is longer than the limit of 64 MiB'
        same "$output" "$(fen apply --moves d4 startpos)"
        expect 2 capped fen check --config bomb startpos
        same "$stderr" 'fen: bomb: larger than the limit of 1 MiB'
    done
    expect 2 capped pgn opening --openings bomb startpos
    same "$stderr" 'pgn: bomb: larger than the limit of 64 MiB'
}

# nested DEPTH TAGS MOVES OTHERS: each variation leaves the last one a move later, so none merge.
nested() {
    awk -v depth="$1" -v tags="$2" -v moves="$3" -v others="$4" 'BEGIN {
        split(moves, move); split(others, other)
        print tags "\n"
        for (i = 0; i < depth; i++) printf "%s {[%%eval %d]} (%s ", other[i % 4 + 1], i % 3 * 3, move[i % 4 + 1]
        for (i = 0; i < depth; i++) printf ")"
        print " *\n"
    }'
}

# shuffle PLIES TAGS MOVES: the four moves again and again, most of them blunders.
shuffle() {
    awk -v plies="$1" -v tags="$2" -v moves="$3" 'BEGIN {
        split(moves, move)
        print tags "\n"
        for (i = 0; i < plies; i++) print move[i % 4 + 1], "{[%eval " (i % 2 ? 3 : -3) "]}"
        print "*\n"
    }'
}

KNIGHTS=('[Event "a"]' 'Nf3 Nf6 Ng1 Ng8' 'a3 a6 h3 h6')
KINGS=('[FEN "B:WK32:BK1"]' '1-5 32-28 5-1 28-32' '1-6 32-27 5-9 28-24')
STEEDS=('[Variant "Tamerlane"]' 'b2a4 b9a7 a4b2 a7b9' 'f3f4 f8f7 g3g4 g8g7')

# refused_first FILE MESSAGE [NEXT]: the file's one record is refused, and the next file's is read.
refused_first() {
    expect 1 capped pgn check < <(cat "$1" "${3:-good}")
    contains "$stderr" "$2"
    [[ $output == 1 || $output == '{"games":1,"refused":1}' ]] || fail "$output"
}

count() {
    grep -oF -- "$1" | wc -l | xargs
}

@test "variations may be 500 deep in PGN, PDN and JSON" {
    deepest() {
        nested 500 "$@" >good
        capped pgn json good >good.json
        capped pgn fmt good.json | cmp - <(capped pgn fmt good)
        same "$(count '"variations"' <good.json)" 500
        nested 501 "$@" >past
        expect 1 capped pgn json past good
        contains "$stderr" 'past:3: game 1: variations are nested past the limit of 500'
        same "$(tail -n 1 <<<"$output")" "$(<good.json)"
    }
    deepest "${KINGS[@]}"
    deepest "${STEEDS[@]}"
    deepest "${KNIGHTS[@]}"
    sed 's/"moves":\(.*\)}$/"moves":[{"uci":"e2e4","variations":[\1]}]}/' good.json >past.json
    refused_first past.json 'nested past the limit of 500' good.json
    head -c $MIB /dev/zero | tr '\0' '[' | sed 's/^/{"fen":/; s/$/}\n/' >past.json
    refused_first past.json 'limit' good.json
}

@test "a line may be 20,000 plies in PGN, PDN and JSON" {
    longest() {
        shuffle 20000 "$@" >good
        capped pgn json good >good.json
        capped pgn fmt good.json | cmp - <(capped pgn fmt good)
        same "$(count '"uci"' <good.json)" 20000
        shuffle 20001 "$@" >past
        refused_first past 'stdin:20003: game 1: a line is longer than the limit of 20000 plies'
    }
    longest "${KINGS[@]}"
    longest "${STEEDS[@]}"
    longest "${KNIGHTS[@]}"
    sed 's/]}$/,"e4"]}/' good.json >past.json
    refused_first past.json 'a line is longer than the limit of 20000 plies' good.json
}

@test "the plies before a variation count towards its line" {
    shuffle 20000 "${KNIGHTS[@]}" | sed 's/^\*$/(a6) */' >good
    shuffle 20000 "${KNIGHTS[@]}" | sed 's/^\*$/(a6 a3) */' >past
    expect 0 capped pgn check good
    expect 1 capped pgn check past
    contains "$stderr" 'limit of 20000 plies'
}

@test "20,000 plies may follow a position, on a line, in JSON and in UCI" {
    local line
    line="startpos moves$(printf ' g1f3 g8f6 f3g1 f6g8%.0s' {1..5000})"
    expect 1 capped fen check <<<"$line e2e4"$'\n'"$line"
    same "$stderr" 'fen: stdin:1: a line is longer than the limit of 20000 plies'
    same "${output##* }" 10001
    expect 1 capped fen check <<<"{\"fen\":\"$line e2e4\"}"$'\n'"{\"fen\":\"$line\"}"
    contains "$stderr" 'limit of 20000 plies'
    contains "$output" ' 10001"'
    expect 0 capped analyze uci <<<"position $line e2e4"$'\n'"position $line"$'\ngo perft 1'
    same "$(count 20000 <<<"$output")" 1
    contains "$output" 'Nodes searched: 20'
}

@test "a first line of any length tells the format" {
    same "$({ filled $MIB '1. e4 {' '} *' && echo; } | fen check)" "$(fen apply --moves e4 startpos)"
    same "$({ filled $MIB "$KIWIPETE; c0 " ';' && echo; } | pgn fen)" "$KIWIPETE"
}

@test "the deepest and the longest game pass through the verbs whole" {
    local game command
    nested 500 "${KNIGHTS[@]}" >deep
    shuffle 20000 "${KNIGHTS[@]}" >long
    for game in deep long; do
        pgn fen --variations $game | sort >positions
        for command in 'pgn merge' 'pgn sort' 'pgn dedupe' 'pgn opening' motifs 'analyze --from-evals --variations'; do
            capped $command $game | pgn fen --variations | sort | cmp - positions
        done
        contains "$(capped pgn html $game | tail -n 3)" '</html>'
        same "$(capped analyze report --json $game | jq -s length)" "$([[ $game == long ]] && echo 2 || echo 1)"
        CAP_MIB=1000 capped analyze explore --quiet --graph $game.graph --import $game >/dev/null
        same "$(analyze explore --graph $game.graph --totals --json | jq .graph_games)" 1
        capped pgn view $game <<<$'end\nsave '$game.saved >/dev/null
        cmp $game $game.saved
    done
    contains "$(capped analyze play --side both long <<<fen)" ' 10001'
    shuffle 20000 "${KINGS[@]}" | capped checkers analyze --from-evals | pgn fen | sed -n '$=' | grep -qx 20001
    shuffle 20000 "${STEEDS[@]}" | capped tamerlane analyze --from-evals | pgn fen | sed -n '$=' | grep -qx 20001
}

@test "a settings file may be 1 MiB, and config set does not take it past that" {
    filled $MIB $'depth: 7\n#' $'\n' >big.yaml
    same "$(capped analyze config show --json --config big.yaml | jq .depth)" 7
    cp big.yaml before
    expect 2 capped analyze config set --config big.yaml hash 64
    contains "$stderr" 'limit of 1 MiB'
    cmp big.yaml before
    echo >>big.yaml
    expect 2 capped fen check --config big.yaml startpos
    same "$stderr" 'fen: big.yaml: larger than the limit of 1 MiB'
}

@test "YAML that would expand, or nest without end, is refused at once" {
    local section level
    for section in engines themes; do
        printf '%s:\n  a0: &a0 {}\n' "$section" >laughs.yaml
        for level in {1..40}; do
            echo "  a$level: &a$level {x: *a$((level - 1)), y: *a$((level - 1))}"
        done >>laughs.yaml
        expect 2 capped fen show --format svg --theme a40 --config laughs.yaml startpos
        same "$stderr" 'fen: laughs.yaml:3: YAML aliases are not supported; write the value out'
    done
    { printf 'themes: ' && head -c 1000000 /dev/zero | tr '\0' '['; } >deep.yaml
    expect 2 capped fen check --config deep.yaml startpos
    contains "$stderr" 'deep.yaml:1: '
}
