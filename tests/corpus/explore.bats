#!/usr/bin/env bats
# The position graph on the puzzles, endings, tests and games in $DATA.

load ../helpers

# proves MOVES PERCENT: of the mates in so many moves among the first 1,000 puzzles.
proves() {
    local all proved
    head -n 1001 "$DATA/puzzles/puzzles-dev.csv" |
        awk -F, -v theme="mateIn$1" '$8 ~ theme { split($3, moves, " "); print $2, "moves", moves[1] }' >in.fen
    analyze explore --steps 200000 --lines 1 --json in.fen >out
    all=$(wc -l <in.fen)
    proved=$(jq -s --argjson plies $((2 * $1 - 1)) 'map(select(.wdl == "win" and .dtm == $plies)) | length' out)
    echo "# mate in $1: $proved of $all, in at most $(jq -s 'map(.steps) | max' out) steps" >&3
    ((all > 100 && 100 * proved >= $2 * all))
}

@test "Hybrid proves the mates in one and in two" {
    proves 1 99
    proves 2 95
}

# Most positions are too far from their end for a proof. So half of these are within three moves of
# mate, and each root's moves are checked too.
@test "without tables, no proof in 1,000 endings contradicts them" {
    analyze endgame build --quiet --tables tables
    awk -F'\t' '($3 >= 1 && $3 <= 6 ? ++near : NR % 13 == 0 ? ++far : 501) <= 500 { print $1 }' \
        "$DATA/endgames/dtm-sample.tsv" >in.fen
    same "$(wc -l <in.fen)" 1000
    analyze explore --steps 30000 --json in.fen >roots.jsonl
    jq -c 'def other: {win: "loss", loss: "win", draw: "draw"}[.];
        del(.lines), (.fen as $fen | .lines[] | {fen: "\($fen) moves \(.pv[0])", wdl: (.wdl | values |= other),
            dtm: (.dtm | values |= . - 1), dtm_exact, at_least: .at_most, at_most: .at_least})' roots.jsonl >graph.jsonl
    jq -r .fen graph.jsonl | analyze endgame probe --tables tables --json >tables.jsonl
    jq -nc --slurpfile ours graph.jsonl --slurpfile truth tables.jsonl -f "$ROOT/tests/tools/contradictions.jq" >found
    echo "# $(jq -s 'map(select(.wdl)) | length' roots.jsonl) roots solved; with their moves: $(<found)" >&3
    same "$(jq -c '[.contradictions, .wins > 300, .losses > 300, .draws > 300]' found)" '[[],true,true,true]'
}

@test "on Win At Chess it does as the manual says" {
    local solved
    solved=$(analyze explore --steps 100000 --lines 1 --json "$DATA/epd/wac.epd" |
        jq -s 'def bare: gsub("[+#]"; "");
            map((.lines[0].san[0] | bare) as $move | select(.epd.bm | bare | split(" ") | index($move))) | length')
    echo "# solved $solved of 300" >&3
    ((solved >= 120 && solved < 150))
}

@test "imported games are counted as their PGN has them" {
    local games=$DATA/games/otb.pgn.gz line='d4 Nf6 c4 e6 Nc3 Bb4'
    analyze explore --graph g --quiet --import "$games" "$DATA/games/chess960.pgn" --json >totals
    same "$(jq .graph_games totals)" $((39766 + 400))
    same "$(analyze explore --graph g --steps 0 --json "startpos moves $line" | jq -c '[.games, .white_wins]')" \
        "[$(pgn filter -q --count --position "$line" "$games"),$(pgn filter -q --count --position "$line" --result 1-0 "$games")]"
}
