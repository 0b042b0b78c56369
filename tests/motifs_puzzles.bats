#!/usr/bin/env bats
# Reading Lichess's puzzle CSV, and making puzzles with real Stockfish.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

HEADER=PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
FORK='aaaaa,r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8'
TRADE='bbbbb,4k3/8/5n2/3B4/8/8/8/3RK3 b - - 0 1,f6d5 d1d5'
REST=1500,80,90,100
URL=https://example.org/1
TRAP='[Site "https://lichess.org/abcdefgh"] [Opening "King'\''s Pawn Game: Wayward Queen"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'
INTO_FORK='[FEN "r7/3k2pp/8/3N4/8/8/5PPP/4K3 b - - 0 1"] 1... Ke8 *'

rows() {
    printf '%s\n' "$HEADER" "$FORK,$REST,skewer mate,$URL," "$TRADE,$REST,,$URL,Some_Opening"
}

make_puzzles() {
    motifs puzzles --nodes 3000 "$@"
}

@test "CSV in gives CSV out, with themes of its own" {
    same "$(rows | motifs)" "$HEADER
$FORK,$REST,fork short,$URL,
$TRADE,$REST,oneMove,$URL,Some_Opening"
    same "$(rows | tail -n +2 | motifs)" "$(rows | motifs | tail -n +2)"
    same "$({ rows && rows; } | motifs | grep -c PuzzleId)" 1
}

@test "as JSON a puzzle starts after the opponent's move, and can be read again" {
    rows | motifs --json >once
    same "$(head -n 1 once | jq -c '[.id, .fen, .setup.move, .pv, .rating, .motifs[1].ply]')" \
        '["aaaaa","r3k3/8/7p/3N4/8/8/7P/4K3 w - - 0 2","h7h6",["d5c7","e8d7","c7a8"],1500,1]'
    # Without the move before it, the recapture would be a hanging piece.
    same "$(motifs once | jq -Sc .)" "$(jq -Sc . once)"
    same "$(jq -c 'del(.setup)' once | motifs | jq -c .themes | tail -n 1)" '["hangingPiece","oneMove"]'
}

@test "a spreadsheet's forms of the file give the same puzzles" {
    rows | motifs --json >wanted
    { printf '\357\273\277' && rows | sed $'s/$/\r/'; } | motifs --json | cmp - wanted
    { echo 'sep=;' && rows | tr , ';' && echo ';;;;'; } | motifs --json | cmp - wanted
    rows | tr , '\t' | motifs --json | cmp - wanted
    rows | sed 's/,/","/g; s/.*/"&"/' | motifs --json | cmp - wanted
    rows | sed 's/^/7,/' | motifs --json | cmp - wanted
    rows | cut -d, -f1-7,9- | motifs --json | cmp - wanted
}

@test "missing columns are filled in" {
    same "$(rows | cut -d, -f1-7,9- | motifs)" "$(rows | motifs)"
    same "$(rows | cut -d, -f1-3 | motifs | head -n 2)" "${HEADER%,GameUrl*}
$FORK,,,,,fork short"
}

@test "an id that looks like a move does not make the file PGN" {
    contains "$(motifs <<<"Nbxd7,${FORK#*,}")" 'fork short'
}

@test "--only takes a shared name for the theme, and --count gives totals" {
    local one_move="ccccc,${FORK#*,}"
    { rows && echo "${one_move% e8d7*}"; } >in.csv
    same "$(motifs --only fork in.csv | cut -d, -f1 | xargs)" 'PuzzleId aaaaa'
    same "$(motifs --only motif:fork in.csv | cut -d, -f1 | xargs)" 'PuzzleId aaaaa ccccc'
    same "$(motifs --count in.csv | head -n 4 | xargs)" 'records 3 oneMove 2 fork 1 short 1'
    same "$(motifs --count --json --only oneMove in.csv | jq -c '[.records, .themes, .motifs.fork]')" \
        '[2,{"oneMove":2},1]'
}

@test "a bad row is refused with its line and id" {
    { rows && echo "${FORK/d5c7/d5d6}" && echo "${FORK% d5c7*}" && echo "${FORK/4K3/4K4}"; } >in.csv
    expect 1 motifs --rejects bad.csv in.csv
    same "${#lines[@]}" 3
    contains "$stderr" 'motifs: in.csv:4: puzzle aaaaa: illegal move 2. d5d6'
    contains "$stderr" "in.csv:5: puzzle aaaaa: the column after the FEN must hold the opponent's move"
    contains "$stderr" 'in.csv:6: puzzle aaaaa: '
    tail -n 3 in.csv | cmp - bad.csv
    expect 1 motifs <<<'PuzzleId,Moves,FEN'
    contains "$stderr" "the columns must be in Lichess's order"
    expect 0 motifs --json <<<"$FORK,n/a"
    contains "$stderr" "'n/a' is left out"
}

@test "a blunder becomes a row that motifs reads back" {
    make_puzzles <<<"$TRAP" >made.csv
    same "$(head -n 1 made.csv)" "$HEADER"
    same "$(tail -n +2 made.csv | cut -d, -f2-)" \
        "$(fen apply --moves 'e4 e5 Bc4 Nc6 Qh5' startpos),g8f6 h5f7,,,,,attackingF2F7 mate mateIn1 oneMove,https://lichess.org/abcdefgh/black#6,Kings_Pawn_Game Kings_Pawn_Game_Wayward_Queen"
    motifs made.csv | cmp - made.csv
    same "$(make_puzzles --json <<<"$TRAP")" "$(motifs --json made.csv)"
}

@test "as PGN a puzzle starts from its position and explains its solution" {
    make_puzzles --format pgn --width 0 >made.pgn <<<"$INTO_FORK"
    contains "$(<made.pgn)" '[FEN "r3k3/6pp/8/3N4/8/8/5PPP/4K3 w - - 1 2"]'
    contains "$(<made.pgn)" '2. Nc7+ { Nc7+ forks the king on e8 and the rook on a8.'
    expect 0 pgn check made.pgn
}

@test "there is no puzzle where two moves win, or where nobody erred" {
    same "$(make_puzzles <<<'1. e4 e5 2. Nf3 d6 3. d4 Qg5 *')" "$HEADER"
    same "$(make_puzzles <<<'1. Nf3 e6 2. a3 Qg5 *' | tail -n +2 | cut -d, -f3)" 'd8g5 f3g5'
    same "$(make_puzzles <<<'1. e4 e5 2. Nf3 Nc6 *')" "$HEADER"
}

@test "puzzles can be chosen by length and theme, and are the same for any number of jobs" {
    same "$(make_puzzles --min-moves 2 <<<"$TRAP")" "$HEADER"
    same "$(make_puzzles --only fork <<<"$TRAP")" "$HEADER"
    printf '%s\n\n' "$TRAP" "$INTO_FORK" >games.pgn
    make_puzzles -j1 games.pgn >one
    same "$(wc -l <one | xargs)" 3
    make_puzzles -j2 games.pgn | cmp - one
}

@test "--from-evals goes by the game's own scores, and says when it has none" {
    same "$(analyze --nodes 3000 <<<"$TRAP" | make_puzzles --from-evals)" "$(make_puzzles <<<"$TRAP")"
    expect 0 make_puzzles --from-evals <<<"$TRAP"
    contains "$stderr" 'there is no [%eval]'
    expect 1 make_puzzles startpos
    contains "$stderr" 'making puzzles needs games'
}

@test "a user's column is never lost in silence" {
    printf '%s\n' PuzzleId,FEN,Moves,A,B,C,D,Mine "$FORK,$REST,precious" >in.csv
    expect 2 motifs in.csv
    same "$output" ''
    contains "$stderr" "the column 'Mine' stands where Themes belongs"
    expect 2 motifs --json in.csv
    expect 0 motifs --count in.csv
    same "$(motifs --json <<<"$FORK,$REST,,$URL,,one,\"t,wo\"" | jq -c .extra)" '["one","t,wo"]'
    expect 0 motifs --json <(rows | sed s/NbPlays/Mine/)
    contains "$stderr" "the column 'Mine' is read as"
}

@test "--json does not go with another format" {
    expect 2 make_puzzles --format pgn --json <<<"$TRAP"
    contains "$stderr" 'exclude each other'
    expect 0 make_puzzles --format json --json <<<"$TRAP"
}
