#!/usr/bin/env bats
# The awkward inputs in cases/, one quirk each, against what a clean equivalent gives.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

CASES=$BATS_TEST_DIRNAME/cases

@test "each PGN case gives its games and its exit status" {
    local file wanted games count=0
    while read -r file wanted games; do
        echo "case $file"
        expect "$wanted" pgn json "$CASES/pgn/$file"
        jq -e -s --argjson wanted "$games" 'length == ($wanted | length) and ([., $wanted] | transpose |
            all(.[0] as $got | .[1] | .moves == [$got.moves[].uci] and .result == $got.result and
                $got.tags + (.tags // {}) == $got.tags))' <<<"$output"
        ((wanted == 0)) || [[ $stderr =~ $file:[0-9]+:\ game\ 2:\  ]]
        count=$((count + 1))
    done < <(jq -r '"\(.file) \(.exit) \(.games | tojson)"' "$CASES/pgn/expected.jsonl")
    same "$count" "$(find "$CASES/pgn" -name '*.pgn' | wc -l | xargs)"
}

@test "each PGN case, once formatted, is clean, stable and the same through JSON" {
    local file
    for file in "$CASES"/pgn/*.pgn; do
        echo "case $file"
        pgn fmt "$file" >once.pgn 2>/dev/null || true
        pgn check -q once.pgn
        pgn fmt -q once.pgn | cmp - once.pgn
        pgn json "$file" 2>/dev/null | pgn fmt | cmp - once.pgn
    done
}

@test "each FEN case gives its canonical form or is refused" {
    local case count=0
    while read -r case; do
        echo "case $case"
        expect "$(jq 'if .fen then 0 else 1 end' <<<"$case")" fen check < <(jq -r .input <<<"$case")
        same "$output" "$(jq -r '.fen // ""' <<<"$case")"
        count=$((count + 1))
    done <"$CASES/fen.jsonl"
    ((count > 30))
}
