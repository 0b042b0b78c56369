#!/usr/bin/env bats
# The verbs of fen.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

MATED='R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 30'

@test "check names every reason why a position is impossible" {
    expect 1 fen check 'P3k3/8/8/8/8/8/8/4R2p w - -'
    same "$stderr" 'fen: argument 1: impossible position: White has no king; a pawn is on h1, on the first rank; a pawn is on a8, on the eighth rank; Black is in check but is not to move'
    expect 1 fen check '4k3/8/3N1N2/8/8/8/8/K3R3 b - -'
    contains "$stderr" 'more than two pieces give check'
}

@test "check warns of what it repairs or doubts" {
    local position wanted message
    while IFS='|' read -r position wanted message; do
        expect 0 fen check "$position"
        same "$output" "$wanted"
        contains "$stderr" "warning: $message"
    done <<'END'
r3k3/8/8/8/8/8/8/4K2R|r3k3/8/8/8/8/8/8/4K2R w - - 0 1|only a placement is given
r3k3/8/8/8/8/8/8/4K2R w KQq -|r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1|dropped castling rights of White
4k3/8/8/3P4/8/8/8/4K3 w - c6|4k3/8/8/3P4/8/8/8/4K3 w - - 0 1|dropped the en passant square c6
4k3/8/8/8/8/P7/PPPPPPPP/4K3 b - -|4k3/8/8/8/8/P7/PPPPPPPP/4K3 b - - 0 1|no game can reach this material: White has 9 pawns
4k3/8/3N1N2/8/8/8/8/K7 b - -|4k3/8/3N1N2/8/8/8/8/K7 b - - 0 1|no game can reach this position
END
}

@test "check reads a position as it is pasted" {
    expect 0 fen check <<END
# a comment

"$START"
[FEN "$START"]
https://lichess.org/analysis/standard/${START// /_}
${START/-/–}
position startpos moves g1f3 g8f6 f3g1 f6g8
END
    same "$(uniq -c <<<"$output" | xargs)" "4 $START 1 ${START/0 1/4 3}"
}

@test "a position is found in an address, whatever parameters stand around it" {
    local escaped=${KIWIPETE//\//%2F} text
    for text in "https://lichess.org/analysis/${KIWIPETE// /_}?color=black" \
        "https://lichess.org/editor/${KIWIPETE// /%20}#3" "https://lichess.org/analysis/$KIWIPETE" \
        "https://lichess.org/analysis/fromPosition/${KIWIPETE// /_}" "Fen: $KIWIPETE" \
        "https://example.org/analysis?flip=true&fen=${escaped// /+}&tab=lines" \
        "https://example.org/?fen=$KIWIPETE"; do
        same "$(fen check --json "$text")" "{\"fen\":\"$KIWIPETE\"}"
        same "$(fen check <<<"$text")" "$KIWIPETE"
    done
    expect 2 fen check 'https://example.org/analysis?game=1'
    expect 1 fen check "https://example.org/?fen=${escaped/1p2P3/1p2P2}"
    contains "$stderr" 'rank 4 has 7 squares'
}

@test "a puzzle CSV is named as such, with the way to read it" {
    printf '%s\n' PuzzleId,FEN,Moves "a1,$START,e2e4 e7e5" >puzzles.csv
    expect 1 fen check puzzles.csv
    same "$(grep -c 'a puzzle CSV; .motifs --json' <<<"$stderr")" 2
    same "$(motifs --json puzzles.csv | fen check | jq -r .fen)" "$(fen apply -m e4 startpos)"
}

@test "check keeps operations as EPD and as JSON" {
    local line='4k3/8/8/8/8/8/4P3/4K3 w - - 3 7 bm Kd2; id "a; b";'
    same "$(fen check --epd <<<"$line")" '4k3/8/8/8/8/8/4P3/4K3 w - - bm Kd2; id "a; b"; hmvc 3; fmvn 7;'
    same "$(fen check --json <<<"$line" | jq -c '[.id, .epd]')" '["a; b",{"bm":"Kd2"}]'
}

@test "Chess960 rights come out as X-FEN, with a file only where two rooks need it" {
    same "$(fen check '1r2k1rr/8/8/8/8/8/8/1R2K1RR w GBgb -')" '1r2k1rr/8/8/8/8/8/8/1R2K1RR w GQgq - 0 1'
    # As letters, rights that no one game could have would be stale to the next reader.
    same "$(fen check '2kr4/8/8/8/8/8/8/1R2K3 w Bd -' | fen check)" '2kr4/8/8/8/8/8/8/1R2K3 w Bd - 0 1'
    same "$(fen moves --from e1 --chess960 "$KIWIPETE" | xargs)" 'e1a1 e1d1 e1f1 e1h1'
    same "$(fen check -q --no-chess960 "$(fen new --chess960 0)" | cut -d' ' -f3)" -
}

@test "moves lists them in order, with an empty line between positions" {
    same "$(fen moves --from g1 startpos "$MATED" startpos)" $'g1f3\ng1h3\n\n\ng1f3\ng1h3'
    same "$(fen moves --san --from e1 "$KIWIPETE" | xargs)" 'O-O-O Kd1 Kf1 O-O'
    same "$(fen moves --san --pieces de --from b1 startpos | xargs)" 'Sa3 Sc3'
    same "$(fen moves "$KIWIPETE" | wc -l | xargs)" 48
    expect 2 fen moves --from z9 startpos
}

@test "moves as JSON tell captures, checks and promotions" {
    fen moves --json '1r2k3/P7/8/3pP3/8/8/8/4K2R w K d6' >legal
    same "$(jq -c '.legal[] | select(.uci == "a7b8q")' legal)" \
        '{"uci":"a7b8q","san":"axb8=Q+","piece":"pawn","capture":true,"check":true,"captured":"rook","promotion":"queen"}'
    same "$(jq -c '[.legal[] | select(.en_passant or .castling).san]' legal)" '["O-O","exd6"]'
}

@test "apply plays moves in any spelling, and drops keys that no longer hold" {
    same "$(fen apply --moves '1. e4 c7c5' --moves '2.Ng1-f3!' startpos)" \
        'rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2'
    same "$(fen apply -m e4 <<<'{"fen":"startpos","best":"e2e4","mine":1}' | jq -c keys)" '["fen","mine"]'
    expect 1 fen apply --moves 'e4 e5 Ke3' startpos
    contains "$stderr" 'illegal move 2. Ke3'
    expect 2 fen apply startpos
}

@test "info gives status, checkers, material, phase, opening and key" {
    same "$(fen info --json "$MATED" | jq -c '[.status, .check, .checkers, .material.balance, .phase, .opening]')" \
        '["checkmate",true,["a8"],2,"endgame",null]'
    same "$(fen apply -m 'e4 c5' startpos | fen info --json | jq -c '[.opening, .phase, .material.white.points]')" \
        '[{"eco":"B20","name":"Sicilian Defense"},"opening",39]'
    same "$(fen info --json "$KIWIPETE" | jq -r .phase)" middlegame
    contains "$(fen info "$MATED")" $'status    checkmate\ncheckers  a8\nmaterial  KRvKPPP (5 to 3)'
    # Users store keys, so this value must never change.
    same "$(fen info --json startpos "${START/0 1/8 30}" | jq -r .key | uniq)" 5c8e0af607bf7bca
}

@test "info gives the draw claims, repetitions too for a game" {
    local there_and_back='Nf3 Nf6 Ng1 Ng8'
    same "$(fen info --json '4k3/8/8/8/8/8/8/R3K3 w - - 100 90' | jq -c '[.status, .claims]')" '["playing",["fifty-moves"]]'
    same "$(fen info --json <<<"$there_and_back $there_and_back *" | jq -c .claims)" '["threefold-repetition"]'
}

@test "show draws any placement: plain in a pipe, figurines and colour on a terminal" {
    same "$(fen show --flip '8/8/8/8/8/8/1p6/KK5Q w - -' | sed -n '1,2p;9,$p')" '1  Q . . . . . K K
2  . . . . . . p .
   h g f e d c b a
White to move'
    contains "$(fen show --format unicode "$MATED")" $'8  ♖ · · · · · ♚ ·\n'
    contains "$(fen show "$MATED")" 'Checkmate: White wins'
    LC_ALL=C.UTF-8 expect 0 on_terminal fen show startpos
    contains "$output" $'m ♜ \e['
    NO_COLOR=1 expect 0 on_terminal fen show startpos
    lacks "$output" $'\e'
    contains "$(fen show --color startpos)" $'\e['
}

@test "edit changes the board in order, and then the rights" {
    same "$(fen edit --remove a1,b1 --put Qd4,pe5 --turn b --halfmove 3 --fullmove 9 startpos)" \
        'rnbqkbnr/pppppppp/8/4p3/3Q4/8/PPPPPPPP/2BQKBNR b Kkq - 3 9'
    same "$(fen edit --put Qa1 --clear --put Kh1 startpos 2>&1)" '8/8/8/8/8/8/8/7K w - - 0 1'
    same "$(fen edit --swap-colors '4k3/8/8/2pP4/8/8/8/4K2R w K c6')" '4k2r/8/8/8/2Pp4/8/8/4K3 b k c3 0 1'
    same "$(fen edit --mirror '4k3/8/8/2pP4/8/8/8/4K2R w K c6')" '3k4/8/8/4Pp2/8/8/8/R2K4 w - f6 0 1'
    same "$(fen edit --castling K --en-passant c6 --put Rh1 '4k3/8/8/2pP4/8/8/8/4K3 w - -')" \
        '4k3/8/8/2pP4/8/8/8/4K2R w K c6 0 1'
    expect 0 fen edit --castling KQkq --remove h8 startpos
    contains "$stderr" 'dropped castling rights of Black'
    expect 2 fen edit --put Xa1 startpos
}

@test "new gives starts by number" {
    same "$(fen new)" "$START"
    same "$(fen new --empty)" '8/8/8/8/8/8/8/8 w - - 0 1'
    same "$(fen new --chess960 518)" "$START"
    same "$(for n in 0 959; do fen new --chess960 "$n" | cut -c1-8; done | xargs)" 'bbqnnrkr rkrnnqbb'
    expect 2 fen new --chess960 960
}

@test "new gives legal random positions, the same for a seed" {
    fen new --material KBBPvKR --count 200 --seed 7 >positions
    fen new --material KBBPvKR --count 200 --seed 7 | cmp - positions
    same "$(sort -u positions | fen info 2>&1 | grep '^material\|^checkers\|^status\|^fen:' | sort | uniq -c | xargs)" \
        '200 material KBBPvKR (7 to 5) 200 status playing'
    same "$(fen new --random --turn black -n 50 | fen info --json | jq -r '.turn + .status' | uniq)" blackplaying
    [[ $(fen new --chess960 -n 20 | sort -u | wc -l) -gt 10 ]]
}
