#!/usr/bin/env bats
# The rules of checkers from outside: positions, moves, diagrams, openings and counts.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

FULL='B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12'
RINGS='B:W6,7,14,15,22,23,K32:BK2,4'

# refused POSITION REASON
refused() {
    expect 1 checkers check "$1"
    contains "$stderr" "$2"
}

# illegal POSITION MOVE REASON
illegal() {
    expect 1 checkers apply --moves "$2" "$1"
    contains "$stderr" "$3"
    same "$output" ''
}

@test "the published counts hold, with and without hash, threads, bulk and fast code" {
    same "$(perft suite --standard --game checkers --max-depth 11)" '6 passed, 0 failed'
    same "$(TABIYA_CPU=portable perft suite -j1 --hash 0 --standard --game checkers --max-depth 9)" \
        '6 passed, 0 failed'
    same "$(perft suite --no-bulk --standard --game checkers --max-depth 7)" '6 passed, 0 failed'
    # The first depth at which it matters that a ring counts once each way.
    same "$(perft -j3 --hash 16 12 B:W21-32:B1-12)" 388623673
    same "$(perft divide 1 "$RINGS" | cut -d' ' -f1 | xargs)" \
        '2x11x18x25 2x11x18x27 2x11x18x9x2 2x9x18x11x2 2x9x18x25 2x9x18x27 6'
    same "$(perft divide 2 B:W21-32:B1-12 '11-15 22-18' | xargs)" '15x22 2 2'
}

@test "every spelling of a position gives the canonical one" {
    local text
    for text in 'B:W21,22,K30:B1,2,K9' 'B:BK9,2,1:WK30,22,21' 'B:W21-22,K30:B01-02,K09.' \
        '[FEN "B:W21,22,K30:B1,2,K9"]' ' b : w 21, 22, k30 : b 1-2, k9 ' 'B:W21,22,K30:B1,2,K9:H12:F40'; do
        same "$(checkers check "$text")" 'B:W21,22,K30:B1,2,K9'
        same "$(printf '%s\r\n%s\r\n' "$text" "$text" | checkers check | xargs)" \
            'B:W21,22,K30:B1,2,K9 B:W21,22,K30:B1,2,K9'
    done
    same "$(checkers check startpos)" "$FULL"
    same "$(checkers check W:WK1-3:B)" 'W:WK1,K2,K3:B'
    same "$(echo '{"id":7,"fen":"W:B9:W30"}' | checkers check)" '{"fen":"W:W30:B9","id":7}'
    expect 0 checkers check '?:W30:B9'
    contains "$stderr" 'the side to move is not given'
}

@test "a bad position is refused with its cause, and the rest go on" {
    refused B:W33:B1 'no square 33'
    refused B:W0:B1 'no square 0'
    refused B:W21,21:B1 'square 21 is listed twice'
    refused B:W12:B12 'square 12 has both'
    refused B:W3:B12 "White's man on 3 would have been crowned"
    refused W:W20:B29 "Black's man on 29 would have been crowned"
    refused B:W21-32:B1-13 'Black has 13 pieces'
    refused B:W24-21:B1 'runs backwards'
    refused X:W21:B1 'must be B or W'
    refused B:W21 "Black's list is missing"
    refused B:W21:W22:B1 "White's pieces are listed twice"
    refused B:W21,2x:B1 "unexpected 'x'"
    refused B:W:B 'no pieces'
    refused "$START" 'chess'
    printf 'B:W21:B1\nB:W21:B99\nW:W21:B1\n' >three
    expect 1 checkers check three
    same "${lines[*]}" 'B:W21:B1 W:W21:B1'
    contains "$stderr" 'three:2:'
}

@test "captures are compulsory, chains are finished, and crowning ends the move" {
    same "$(checkers moves startpos | xargs)" '9-13 9-14 10-14 10-15 11-15 11-16 12-16'
    same "$(checkers moves B:W19,30:B1,15)" '15x24'
    same "$(checkers moves B:W10,11,19,27:B7 | xargs)" '7x14 7x16x23x32'
    same "$(checkers moves B:W10,30:B15 | xargs)" '15-18 15-19'
    same "$(checkers apply --moves 22x31 B:W26,27:B22)" 'W:W27:BK31'
    same "$(checkers moves B:W26,27:BK22)" '22x31x24'
    same "$(checkers apply --moves 2x9x18x11x2 "$RINGS")" 'W:W22,23,K32:BK2,4'
    same "$(checkers moves --from 10 startpos | xargs)" '10-14 10-15'
    same "$(checkers moves --json B:W11,19,K27:B7 | jq -c '.legal[]')" \
        '{"uci":"7x16x23x32","san":"7x32","piece":"man","capture":true,"captured":[11,19,27],"promotion":"king","ends":"no-pieces"}'
}

@test "a side that cannot move has lost, and forty quiet moves draw" {
    printf '%s\n' B:W25,30:B21 W:W:B21 B:WK30:BK1:H79 B:WK30:BK1:H80 >ends
    same "$(checkers moves --json ends | jq -r .status | xargs)" 'no-moves no-pieces playing forty-moves'
    same "$(checkers moves --json B:WK30:BK1,12:H79 | jq -r '.legal[].ends' | xargs)" 'forty-moves forty-moves null'
    contains "$(checkers show B:W25,30:B21)" 'White wins'
}

@test "a move is read short or long, by its squares" {
    local move
    for move in 7x32 7x16x23x32 7-32 07:16:23:32 7x23x32 '1. 7×32!'; do
        same "$(checkers apply --moves "$move" B:W10,11,19,27:B7)" 'W:W10:BK32'
    done
    same "$(checkers apply --moves '1. 11x15 22-18 2. 15x22' startpos)" \
        "$(checkers edit --remove 11 --put B22 --turn white startpos)"
}

@test "an illegal or ambiguous move is refused with the rule and the choices" {
    illegal "$RINGS" 2x27 'ambiguous move 1. 2x27: it could be 2x9x18x27 or 2x11x18x27'
    illegal "$RINGS" 2x2 'ambiguous'
    illegal B:W19,30:B1,15 1-5 'a capture is compulsory: 15x24'
    illegal B:W10,11,19,27:B7 7x16 'the jump must be finished: 7x16x23x32'
    illegal B:W26,27:B22 22x31x24 'being crowned on 31 ends the move'
    illegal B:W30:B15 15-10 'a man cannot move backwards'
    illegal startpos 7-11 'square 11 is occupied'
    illegal startpos 1-15 'the man on 1 cannot move'
    illegal startpos 11-18 'can only play 11-15 or 11-16'
    illegal startpos '11-15 10-14' "illegal move 1... 10-14: the piece on 10 is Black's, and White is to move"
    illegal startpos 15-19 'no piece on 15'
    illegal startpos 11-40 'no square 40'
    illegal startpos e4 "'e4' is not a move"
    illegal B:W25,30:B21 21-25 'the game is over'
}

@test "a diagram shows the pieces beside the numbers" {
    expect 0 checkers show W:W5,K32:B4,K29
    same "${lines[0]}" '   .   .   .   b       1   2   3   4'
    same "${lines[1]}" ' w   .   .   .       5   6   7   8'
    same "${lines[7]}" ' B   .   .   W      29  30  31  32'
    same "${lines[8]}" 'White to move.'
    same "$(checkers show --flip --format unicode W:W5,K32:B4,K29 | head -1)" \
        '   ♔   ·   ·   ♚      32  31  30  29'
    contains "$(on_terminal checkers show startpos)" $'\033[1;48;5;'
}

@test "edit places, removes, turns and swaps" {
    same "$(checkers edit --clear --put WK23,wk27,B10-12,W11 --remove 10 --turn w startpos)" 'W:W11,K23,K27:B12'
    same "$(checkers edit --swap-colors B:W21,K30:B1)" 'W:W32:BK3,12'
    same "$(checkers new --empty | checkers edit --put B30)" 'B:W:B30'
    expect 2 checkers edit --put K5 startpos
    contains "$stderr" 'such as B14'
    expect 2 checkers edit --remove 33 startpos
}

@test "new gives the start, the three-move openings and random positions" {
    same "$(checkers new)" "$FULL"
    same "$(checkers new --opening 1)" "$(checkers apply --moves '9-13 21-17 5-9' startpos)"
    same "$(checkers new --opening 174)" "$(checkers apply --moves '12-16 24-20 10-15' startpos)"
    checkers new --opening --seed 5 -n 2 --json | tail -1 >drawn
    same "$(checkers new --opening "$(jq .ballot.number drawn)")" "$(jq -r .fen drawn)"
    same "$(checkers apply --moves "$(jq -r .ballot.moves drawn)" startpos)" "$(jq -r .fen drawn)"
    local deck
    for deck in 144 156 174; do
        same "$(checkers new --opening --deck $deck -n 3000 --seed 1 | checkers check | sort -u | wc -l | xargs)" $deck
    done
    same "$(checkers new --random -n 200 --seed 1 | checkers moves --json | jq -r .status | sort -u)" playing
    same "$(checkers new --material KKMvM -n 200 --seed 1 | checkers check | tr -cd 'K,' | wc -c | xargs)" 800
    expect 2 checkers new --material KQvK
    expect 2 checkers new --opening 175
    expect 2 checkers new --random --empty
}

@test "the rules come with positions that bear them out" {
    contains "$(checkers rules captures)" 'Legal moves: 15x24'
    contains "$(checkers rules)" 'Legal moves: 2x9x18x11x2 2x11x18x9x2'
    same "$(checkers rules --json | checkers check | wc -l | xargs)" 10
    same "$(checkers rules --json winning | checkers moves | jq -r .status)" no-moves
    same "$(checkers rules --json draws | checkers endgame probe | jq -r .wdl)" draw
    same "$(checkers rules | awk 'length > 80')" ''
    expect 2 checkers rules castling
    contains "$stderr" 'the topics are board, men'
}
