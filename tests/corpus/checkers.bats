#!/usr/bin/env bats
# The games, problems, openings and counts in $DATA/checkers.
# shellcheck disable=SC2154 # bats sets $stderr

load ../helpers

@test "every count is right to depth 14" {
    expect 0 perft suite --max-depth 14 "$DATA/checkers/checkers-perft.txt"
    same "$output" '6 passed, 0 failed'
}

@test "834 games are taken and written back alike, and game 541 is refused" {
    expect 1 checkers check --quiet "$DATA/checkers/checkers-games.pdn"
    same "${#lines[@]}" 834
    contains "$stderr" 'game 541: illegal move 62. 32-28'
    same "$(pgn fmt --quiet "$DATA/checkers/checkers-games.pdn" 2>/dev/null | checkers check --quiet)" "$output"
}

@test "the openings are the federation's, by number and by deck" {
    local ballots=$DATA/checkers/checkers-ballots.tsv number
    same "$(for ((number = 1; number <= 174; number++)); do checkers new --opening $number; done)" \
        "$(tail -n +2 "$ballots" | cut -f5)"
    same "$(checkers new --opening -n 5000 | sort -u)" "$(grep crossboard "$ballots" | cut -f5 | sort)"
}

@test "five pieces build, agree with their moves, and have the right sizes and problems" {
    export TABIYA_TABLES=tables
    checkers endgame build
    checkers endgame verify
    same "$(checkers endgame list --json | jq .positions | sort -n)" \
        "$(awk '$1 <= 5 { print $6 }' "$DATA/checkers/checkers-slice-sizes.tsv" | sort -n)"
    pgn json "$DATA/checkers/checkers-problems.pdn" 2>/dev/null |
        jq -c 'select([.fen | scan("[0-9]+")] | length <= 4) | {fen, result}' |
        checkers endgame probe >small
    same "$(jq -s 'map(select(.result == (.eval.mate | if . == null then "1/2-1/2" elif . < 0 then "1-0" else "0-1" end)))
        | length' small)" "$(wc -l <small | xargs)"
    (($(wc -l <small) >= 100))
}
