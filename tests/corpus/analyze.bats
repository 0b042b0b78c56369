#!/usr/bin/env bats
# Our annotations beside Lichess's, on the games in $DATA/games.

load ../helpers

GAMES=$DATA/games

# One line for each move of the main lines: 6, 2 or 4 for its glyph, or 0; then 1 if it has a score.
marks() {
    pgn json "$@" | jq -r '.moves[] | [(.nags // [0])[0], (if .eval then 1 else 0 end)] | @tsv'
}

at_least() {
    echo "# $1: $2%" >&3
    awk -v figure="$2" -v target="$3" 'BEGIN { exit !(figure >= target) }'
}

@test "at 20,000 nodes, blunders agree with Lichess's both ways" {
    analyze --nodes 20000 "$GAMES/lichess-analysed-bare.pgn" >ours.pgn
    same "$(pgn-extract -s -r --quiet ours.pgn 2>&1)" ''
    marks ours.pgn >ours
    marks "$GAMES/lichess-analysed.pgn" | head -n "$(wc -l <ours)" | paste - ours >both
    at_least "Lichess's ?? that we give ? or ??" \
        "$(awk '$1 == 4 { n++; hit += $3 == 2 || $3 == 4 } END { print 100 * hit / n }' both)" 88
    at_least "our ?? that Lichess gives ? or ??" \
        "$(awk '$3 == 4 { n++; hit += $1 == 2 || $1 == 4 } END { print 100 * hit / n }' both)" 88

    analyze --nodes 20000 -j1 "$GAMES/lichess-analysed-bare.pgn" | cmp - ours.pgn
    pgn json "$GAMES/lichess-analysed-bare.pgn" | sed -n 7p | pgn fmt | analyze --nodes 20000 |
        pgn json | cmp - <(pgn json ours.pgn | sed -n 7p)
}

@test "from evaluations alone, judgements agree with Lichess's" {
    pgn json "$GAMES/lichess-analysed.pgn" | jq -c '.moves |= map({uci, eval})' | pgn fmt >evals.pgn
    run ! grep -q 'was best' evals.pgn
    analyze --from-evals evals.pgn | marks | paste - <(marks "$GAMES/lichess-analysed.pgn") >both
    at_least 'evaluated moves judged alike' \
        "$(awk '$4 { n++; hit += $1 == $3 } END { print 100 * hit / n }' both)" 99.5
}

@test "accuracy and ACPL are Lichess's" {
    jq -c '.analysis as $scores | {tags: {}, lichess: (.players | map_values(.analysis)),
        moves: (.moves | split(" ") | to_entries | map({san: .value, eval: ($scores[.key] |
            if .mate then {mate} elif .eval then {cp: .eval} else null end)}))}
        + (if .initialFen then {fen: .initialFen} else {} end)' \
        "$GAMES/lichess-analysed.jsonl" | analyze --from-evals >judged
    same "$(jq -s '[.[] | (.summary.white.acpl - .lichess.white.acpl,
        .summary.black.acpl - .lichess.black.acpl) | fabs] | [length, max <= 1]' -c judged)" \
        '[1000,true]'
    same "$(jq -s '[.[] | select(.lichess.white.accuracy) |
        (.summary.white.accuracy - .lichess.white.accuracy,
        .summary.black.accuracy - .lichess.black.accuracy) | fabs] | [length, max <= 0.55]' -c judged)" \
        '[160,true]'
}

@test "Lichess's verdicts are replaced whole, and the rest stays" {
    analyze --from-evals "$GAMES/lichess-analysed.pgn" >once.pgn
    analyze --from-evals once.pgn | cmp - once.pgn
    same "$(tr '\n' ' ' <once.pgn | grep -o 'was best' | wc -l)" \
        "$(grep -o 'was best' "$GAMES/lichess-analysed.pgn" | wc -l)"
    same "$(tr -dc '(' <<<"$(pgn fmt --no-comments once.pgn)" | wc -c)" \
        "$(tr -dc '(' <<<"$(pgn fmt --no-comments "$GAMES/lichess-analysed.pgn")" | wc -c)"
}

@test "the engine in OTHER_ENGINE gives three lines for every position of a game" {
    [[ -n ${OTHER_ENGINE:-} ]] || skip 'set OTHER_ENGINE to a command'
    pgn fen --json "$EXAMPLES/opera.pgn" |
        analyze --engine "$OTHER_ENGINE" --depth 8 --lines 3 >lines
    paste <(jq '.lines | length' lines) <(fen moves lines | jq '[(.legal | length), 3] | min') |
        awk '$1 != $2 { bad = 1 } END { exit bad || NR != 34 }'
}
