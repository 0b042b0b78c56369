#!/usr/bin/env bats
# The rules of Tamerlane chess from outside: positions, moves, diagrams, games and counts.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

MASCULINE='e1c1w1w1c1e/rntgvkfgtnr/prpnptpgpvpkpfpepcpwpp/11/11/11/11/PPPWPCPEPFPKPVPGPTPNPR/RNTGFKVGTNR/E1C1W1W1C1E w wb -,- masculine'

# board PIECES [OPTION...]: a position with only those pieces.
board() {
    tamerlane edit --clear --put "$@" startpos
}

# refused POSITION REASON
refused() {
    expect 1 tamerlane check "$1"
    contains "$stderr" "$2"
}

# illegal PIECES MOVE REASON [OPTION...]
illegal() {
    expect 1 tamerlane apply --moves "$2" "$(board "$1" "${@:4}")"
    contains "$stderr" "$3"
}

@test "every count of the rule book's suite holds, with and without hash, threads and fast code" {
    same "$(perft suite --standard --game tamerlane | tail -1)" '70 passed, 0 failed'
    same "$(TABIYA_CPU=portable perft suite -j1 --hash 0 "$ROOT/lib/tamerlane/suite.txt" | tail -1)" \
        '70 passed, 0 failed'
}

@test "the three arrays give the rule book's counts at depth 6" {
    for setup in masculine feminine third; do tamerlane new --setup $setup; done >starts
    same "$(perft --hash 64 6 starts | xargs)" '257593699 254373408 920581321'
    same "$(perft --game tamerlane --hash 0 5)" 9709736
    same "$(perft divide 2 "$MASCULINE" 'f3f4' | tail -1)" 624
}

@test "every special move leads to the rule book's position" {
    local before move after count=0
    while IFS=';' read -r before move after; do
        same "$(tamerlane apply --moves "$move" "$before")" "$after"
        count=$((count + 1))
    done < <(grep -v '^#' "$ROOT/tests/cases/tamerlane/moves.txt")
    same $count 73
}

@test "check writes the canonical text, from an operand, a file, JSON or a tag" {
    same "$(tamerlane check startpos)" "$MASCULINE"
    same "$(tamerlane check "${MASCULINE% *}")" "$MASCULINE"
    same "$(printf '\xef\xbb\xbf# mine\r\n\r\n  %s \r\n' "$MASCULINE" | tamerlane check)" "$MASCULINE"
    same "$(tamerlane check "[FEN \"$MASCULINE\"]")" "$MASCULINE"
    same "$(echo "{\"mine\":1,\"fen\":\"startpos\"}" | tamerlane check)" "{\"fen\":\"$MASCULINE\",\"mine\":1}"
    same "$(tamerlane check --json "$MASCULINE ; id \"one\";" | jq -r .id)" one
    expect 2 tamerlane check games/no/such/file.txt
}

@test "each way of not fitting the form is named" {
    local top=10k/11/11/11/11/11/11/11
    refused "$top/K10 w wb -,-" 'the board has 9 ranks, not 10'
    refused "$top/10/K10 w wb -,-" 'rank 2 has 10 squares, not 11'
    refused "$top/11/K11 w wb -,-" 'rank 1 has 12 squares, not 11'
    refused "$top/Q10/K10 w wb -,-" "rank 2 has no piece at 'Q10'"
    refused "$top/Pr10/K10 w wb -,-" 'a pawn is P and its type in one case'
    refused "$top/011/K10 w wb -,-" 'rank 2 has the number 011'
    refused "$top/99999999999999999999999/K10 w wb -,-" 'empty squares count from 1 to 11'
    refused "$top/11/K10" 'the side to move is missing'
    refused "$top/11/K10 x wb -,-" "is w or b, not 'x'"
    refused "$top/11/K10 w bw -,-" "is wb, w, b or -, not 'bw'"
    refused "$top/11/K10 w wb K,-" 'the field for the citadels'
    refused "$top/11/K10 w wb -,- fourth" "masculine, feminine or third, not 'fourth'"
    refused "$top/11/K10 w wb -,- third 0 1" "but '0 1' follows"
}

@test "every reason for an invalid position is named" {
    refused "$(board Ka1,Kc1,PRb10,P1d5)" "invalid position: White has 2 kings; White's waiting pawn of pawns on d5 is off its last rank; White's pawn of rooks on b10 is on its last rank; Black has no royal piece"
    refused "$(board Kz9,kl2)" 'both kings are in citadels'
    refused "$(board Kz9,Ka1,kk10)" 'White has 2 kings'
    refused "$(board Ka1,Gf5,kg9)" 'Black is not to move, but is in check from the giraffe on f5'
    expect 0 tamerlane check "$(board Ka1,Gf5,kg9,hk10,PRb1)"
}

@test "the games do not take each other's positions, and say who does" {
    refused "$START" "this is a position of chess, not of Tamerlane chess; \`fen\` reads it"
    expect 1 fen check "$MASCULINE"
    contains "$stderr" "\`tamerlane\` reads it"
}

@test "moves lists them in order, and in JSON with their kinds" {
    same "$(tamerlane moves startpos | wc -l | xargs)" 24
    same "$(tamerlane moves --from b2 startpos | xargs)" 'b2a4 b2c4 b2d1'
    board Ka8,P1c10,P2h9,PRk9,Nf3,Vb1,kf8,rc5,ne5,ei10,wb2 >position
    tamerlane moves --json position | jq -c '.legal[]' >legal
    kind() { jq -c "select(.uci == \"$1\") | [.kind, .captured, .promotion, .removed.piece, .ends]" legal; }
    same "$(kind b1a1)" '["quiet",null,null,null,null]'
    same "$(kind b1b2)" '["capture","war engine",null,null,null]'
    same "$(kind k9k10)" '["promotion",null,"rook",null,null]'
    same "$(kind c10d4)" '["jump",null,null,null,null]'
    same "$(kind h9i10)" '["restart","elephant",null,"knight",null]'
    same "$(kind a8z9)" '["citadel",null,null,null,"citadel"]'
    same "$(board Ka1,Nk5,kf8,ra9 | tamerlane moves --json | jq -c '.legal[] | select(.kind == "swap") | [.uci, .partner]')" \
        '["a1k5","knight"]'
    same "$(board Kz9,kf8 | tamerlane moves --json | jq -c '[.status, .legal]')" '["citadel",[]]'
    expect 2 tamerlane moves --from z1 startpos
}

@test "eleven waiting pawns have more moves than any chess position" {
    local pawns=P1P1P1P1P1P1P1P1P1P1P1 row=vvvvvvvvvvv
    local position="$pawns/$row/$row/$row/$row/$row/$row/$row/$row/KHvvvvvvvvk w - -,-"
    same "$(tamerlane moves "$position" | wc -l | xargs)" "$(perft 1 "$position")"
    (($(perft 1 "$position") > 800))
}

@test "apply takes loose spellings, and drops what held for the old position" {
    same "$(tamerlane apply --moves '1. F3-F4 f8f7 2. Nb2c4+!' startpos)" \
        "$(tamerlane apply -m f3f4,f8f7 -m b2c4 startpos)"
    same "$(echo '{"fen":"startpos","best":"f3f4","mine":1}' | tamerlane apply -m f3f4 | jq -c keys)" '["fen","mine"]'
}

@test "an illegal move is told the rule that it breaks" {
    illegal Ka1,kk10 e4 "'e4' is not a move"
    illegal Ka1,kk10 b1b2 'illegal move 1. b1b2: White has no piece on b1'
    illegal Ka1,kk10 Ra1a2 'there is no rook on a1'
    illegal Ka1,kk10 a1a3 'the king on a1 cannot go to a3: it steps one square in any direction'
    illegal Ka1,kk9,Tf5 f5g6 'it goes two or more squares diagonally'
    illegal Ka1,kk10,Gf5 f5g8 'then three or more straight on'
    illegal Ka1,kk10,PRf5,nf6 f5f6 'it steps one square forwards if that is empty'
    local piece
    for piece in H A F V W E N C R PK P2 P3; do
        illegal "Ka1,kk10,${piece}f5" f5b2 'cannot go to b2: it '
        lacks "$stderr" null
    done
    illegal Ka1,kk10 0000 'passing is not possible'
    illegal Ha1,kk10,Nc5,ra9 a1c5 'a prince or an adventitious king cannot swap'
    illegal Ka1,kk10,rb9,rj2 a1a2 'White has lost by stalemate'
    illegal Ka1,kk10,rb9,ra8 a1a2 'White has lost by checkmate'
    illegal Ka1,kk10,rb9 a1b1 'White would be in check'
    illegal Ka1,kk10,Gf5,Vg7 f5g9 "the giraffe's way is blocked on g7"
    illegal Ka1,kk10,Nc5 a1c5 'the king may swap only when in check'
    illegal Ka1,kk10,Nc5,ra9 a1c5 'has swapped once already' --swaps b
    illegal Kc10,kk1,PRe5,rc1 c10e5 'a king on its last rank cannot swap with a pawn'
    illegal Kk2,ka10 k2l2 'only an adventitious king may enter its own citadel'
    illegal Ka8,az9 a8z9 'the citadel is occupied'
    illegal Ka1,kk10,P1c10 c10e5 'a jump must attack two pieces'
    illegal Ka1,kk10,Re5,p1e1 e5e1 'a waiting pawn cannot be captured'
    illegal Kf3,kk10,P2c9 c9c10 'bars the pawn'
    illegal Kz9,kk10,Re5 e5e6 'the game is over'
}

@test "show puts the citadels in their place and tells every piece apart" {
    board Al2,P1c10,PKa2,p2d5,p3e5,ppf5,Hb1,kf9 >position
    expect 0 tamerlane show position
    same "${lines[0]}" '10       .   .  P1   .   .   .   .   .   .   .   .'
    same "${lines[1]}" ' 9 [  ]  .   .   .   .   .   k   .   .   .   .   .'
    same "${lines[5]}" ' 5       .   .   .  p2  p3  pp   .   .   .   .   .'
    same "${lines[8]}" ' 2      PK   .   .   .   .   .   .   .   .   .   . [ A]'
    contains "$output" "White to move. Black's king may swap. The masculine array."
    contains "$(tamerlane show startpos)" 'Both kings may swap'
    contains "$output" 'G giraffe'
    expect 0 tamerlane show --board-style checkered --no-legend position
    same "${lines[9]}" ' 1     ::::  H ::::    ::::    ::::    ::::    ::::'
    lacks "$output" giraffe
    same "$(tamerlane show --flip position | sed -n 2p)" ' 2 [ A]  .   .   .   .   .   .   .   .   .   .  PK'
    contains "$(board Ka1,kk10,rb9,rj2 --swaps - | tamerlane show)" 'Stalemate: Black wins'
    contains "$(on_terminal tamerlane show position)" $'\033[1;48;5;'
}

@test "edit changes the board in order, and refuses a slip before reading" {
    same "$(tamerlane edit --swap-colors --turn w startpos)" "$MASCULINE"
    same "$(tamerlane new --empty | tamerlane edit --put 'Kz9 G@f5,aa1' --remove f5 --swaps w --setup third --swap-colors)" \
        '10A/11/11/11/11/11/11/11/11/11 b w k,- third'
    expect 2 tamerlane edit --put Qd4 startpos
    expect 2 tamerlane edit --put Rl2 startpos
    contains "$stderr" 'rook cannot stand on l2'
    expect 2 tamerlane edit --remove l3 startpos
}

@test "new gives valid random positions, the same for the same seed" {
    for kind in --random --sparse; do
        tamerlane new $kind --count 50 --seed 1 >first
        same "$(tamerlane check first)" "$(tamerlane new $kind --count 50 --seed 1)"
        (($(sort -u first | wc -l) > 45))
    done
}

@test "a game goes through PGN and JSON with its comments, variations and start" {
    cat >game.pgn <<END
[Variant "Tamerlane"]
[FEN "$(board Kb7,Rc1,kk10,rk9)"]

1. b7-a8 {to the door} (1. c1c10+ k10j9) 1... k9j9 2. a8z9! 1/2-1/2
END
    same "$(tamerlane check game.pgn)" "$(board Kz9,Rc1,kk10,rj9 --turn b)"
    contains "$(pgn fmt -w0 game.pgn)" "1. b7a8 { to the door } (1. c1c10 k10j9) 1... k9j9 2. a8z9 \$1 1/2-1/2"
    same "$(pgn json game.pgn | pgn fmt)" "$(pgn fmt game.pgn)"
    same "$(pgn fen --json game.pgn | tamerlane check | jq -r '.played // "end"' | xargs)" 'b7a8 k9j9 a8z9 end'
    contains "$(pgn fmt --keep-tags roster game.pgn)" '[Variant "Tamerlane"]'
    sed 's|1/2-1/2|1-0|' game.pgn >won.pgn
    expect 0 pgn check won.pgn
    contains "$stderr" 'the result is 1-0, but the last position makes it 1/2-1/2 (citadel)'
}

@test "the tags or the program choose the game" {
    printf '[Variant "Tamerlane"]\n\n1. f3f4 f8f7 *\n\n[Event "chess"]\n\n1. e4 *\n' >both.pgn
    same "$(pgn check both.pgn)" 2
    same "$(perft 1 both.pgn | xargs)" "$(tamerlane apply -m 'f3f4 f8f7' startpos | perft 1 -) 20"
    same "$(pgn json both.pgn | perft 1 - | jq .nodes)" "$(perft 1 both.pgn)"
    expect 1 pgn opening both.pgn
    contains "$stderr" "both.pgn:1: game 1: this is a game of Tamerlane chess, not of chess"
    contains "$(echo '1. f3f4 f8f7 *' | pgn fmt --game tamerlane)" '[Variant "Tamerlane"]'
    expect 1 tamerlane check <<<$'[Variant "Atomic"]\n\n1. f3f4 *'
    contains "$stderr" "the Variant 'Atomic' is not supported"
    expect 1 tamerlane check <<<$'1. f3f4 f8f7\n2. f4f6 *'
    contains "$stderr" 'stdin:2: game 1: illegal move 2. f4f6: the pawn of kings on f4 cannot go to f6'
}

@test "rules explains each piece by name or token, and marks where it can go" {
    expect 0 tamerlane rules giraffe
    contains "$output" ' 6       *   *   .   .   .   .   .   .   .   *   *'
    contains "$output" '(n)'
    same "$(tamerlane rules G)" "$output"
    same "$(tamerlane rules war engine)" "$(tamerlane rules W)"
    same "$(tamerlane rules --json 'pawn of rooks' P1 citadel | jq -r .topic | xargs)" 'pawn jump citadel'
    same "$(tamerlane rules | grep -c '^     z   a')" "$(tamerlane rules --json | tamerlane check | wc -l | xargs)"
    same "$(tamerlane rules --json Giraffes citadels pawn-of-kings 'war engines' promotion stalemate |
        jq -r .topic | xargs)" 'giraffe citadel pawn war-engine pawn end'
    contains "$(tamerlane rules notation)" "$(tamerlane rules --json notation | jq -r .fen)"
    expect 2 tamerlane rules queen
    contains "$stderr" "unknown topic 'queen'"
}
