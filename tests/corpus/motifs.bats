#!/usr/bin/env bats
# Our themes beside those of the puzzles in $DATA/puzzles, which Lichess's tagger and players set.

load ../helpers

PUZZLES=$DATA/puzzles

# Names that come from an engine or from the game, not from the line.
NOT_OURS='crushing|advantage|equality|zugzwang|master|masterVsMaster|superGM|opening|middlegame|endgame'

# For each theme that the file labels: its name, rows, true and false positives, and F1.
scores() {
    cut -d, -f1-3 "$1" | motifs | cut -d, -f8 | paste -d, - <(cut -d, -f8 "$1") | tail -n +2 |
        awk -F, '{
            for (i = split($2, theirs, " "); i > 0; i--) rows[theirs[i]]++
            for (i = split($1, ours, " "); i > 0; i--)
                if (index(" " $2 " ", " " ours[i] " ")) hits[ours[i]]++; else extra[ours[i]]++
        } END {
            for (name in rows)
                printf "%s %d %d %d %.4f\n", name, rows[name], hits[name], extra[name],
                    2 * hits[name] / (rows[name] + hits[name] + extra[name])
        }' | grep -Ev "^($NOT_OURS) " | sort
}

# check_scores FILE [THEME=FLOOR...]: the floor is 0.97 for any other theme with 40 rows or more.
check_scores() {
    scores "$1" >table
    awk '{ printf "# %-18s %6d rows %6d found %4d more  F1 %s\n", $1, $2, $3, $4, $5 }' table >&3
    (($(wc -l <table) > 50))
    same "$(awk -v floors="${*:2}" '
        BEGIN { for (i = split(floors, words, "[ =]"); i > 0; i -= 2) floor[words[i - 1]] = words[i] }
        $2 >= 40 && $5 < ($1 in floor ? floor[$1] : 0.97)' table)" ''
}

@test "themes agree with Lichess's on the unbiased sample" {
    check_scores "$PUZZLES/puzzles-dev.csv" discoveredCheck=0.93 operaMate=0.90 pillsburysMate=0.90
}

# Lichess's interference depends on the colour of the defender, which caps a symmetric rule.
@test "and on the older sample that is rich in rare themes" {
    check_scores "$PUZZLES/puzzles-extra.csv" interference=0.96
}

swap_colours() {
    awk -F, -v OFS=, '
        function mapped(text, from, to,    i, at, result) {
            for (i = 1; i <= length(text); i++) {
                at = index(from, substr(text, i, 1))
                result = result (at ? substr(to, at, 1) : substr(text, i, 1))
            }
            return result
        }
        NR > 1 {
            split($2, field, " ")
            split(mapped(field[1], "pnbrqkPNBRQK", "PNBRQKpnbrqk"), rank, "/")
            board = rank[8]
            for (i = 7; i > 0; i--) board = board "/" rank[i]
            print $1, board " " mapped(field[2], "wb", "bw") " " mapped(field[3], "KQkq", "kqKQ") " " \
                mapped(field[4], "36", "63"), mapped($3, "12345678", "87654321")
        }' "$1"
}

names() {
    motifs --json | jq -c '[.id, .themes, ([.motifs[] | [.ply, .name]] | sort)]'
}

@test "swapping the colours changes no puzzle's themes or motifs" {
    local file
    for file in "$PUZZLES"/puzzles-{dev,extra}.csv; do
        names <"$file" >plain
        same "$(wc -l <plain)" "$(tail -n +2 "$file" | wc -l)"
        swap_colours "$file" | names | cmp - plain
    done
}

@test "commenting real games keeps their moves, and a second run changes nothing" {
    local file
    for file in "$DATA"/games/{lichess-analysed,chess960}.pgn; do
        motifs "$file" >once.pgn
        motifs once.pgn | cmp - once.pgn
        pgn fen once.pgn | cmp - <(pgn fen "$file")
    done
}
