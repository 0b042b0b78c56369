#!/usr/bin/env bats
# Reading and writing every file of real games in $DATA/games.

load ../helpers

FILES=("$DATA"/games/*.pgn "$DATA"/games/*.pgn.gz)

movetext() {
    gzip -dcf "$1" | tr -d '\r' | grep -v '^\[[A-Z]' | tr '\n' ' '
}

# Each comment's words, and each glyph and bracket outside them, in order.
annotations() {
    movetext "$1" | grep -Eo '\{[^}]*\}|[!?]+|\$[0-9]+|[()]' | tr -s ' ' | sed 's/^{ */{/; s/ *}$/}/'
}

@test "fmt is idempotent, survives JSON, and keeps every comment, glyph and variation" {
    local file
    for file in "${FILES[@]}"; do
        echo "$file"
        pgn fmt -q -o once.pgn "$file"
        pgn fmt -q once.pgn | cmp - once.pgn
        pgn json -q "$file" | pgn fmt | cmp - once.pgn
        pgn fmt -q --glyphs suffix -o suffixed.pgn once.pgn
        cmp <(annotations "$file") <(annotations suffixed.pgn)
    done
}

@test "main lines are pgn-extract's" {
    local file
    for file in "${FILES[@]}"; do
        echo "$file"
        gzip -dcf "$file" | pgn-extract -s --quiet -C -N -V --notags --noresults --nomovenumbers -w 100000 \
            --keepbroken 2>/dev/null | grep . | sed 's/ *$//' >theirs
        pgn json -q "$file" | jq -r '[.moves[].san] | join(" ")' | grep . | cmp - theirs
    done
}

@test "openings are Lichess's for at least 95% of games" {
    local games=$DATA/games/lichess-analysed.pgn
    paste <(pgn table --format tsv --no-header --tags Opening "$games") \
        <(pgn fmt --keep-tags none "$games" | pgn opening --names) |
        awk -F'\t' '{ hit += $1 == $3 } END { print "# " 100 * hit / NR "%"; exit hit / NR < 0.95 }' >&3
}
