#!/usr/bin/env bats
# Games of checkers: PDN through the reader, tree and writer of PGN.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

# moves TEXT: the movetext as it is written back, on one line.
moves() {
    printf '%s\n' "$1" | pgn fmt --width 0 --glyphs suffix | grep -v '^\[' | grep .
}

@test "comments, glyphs and variations survive a trip through PDN and JSON" {
    pgn fmt "$EXAMPLES/shot.pdn" >once.pdn
    contains "$(cat once.pdn)" '[GameType "21"]'
    same "$(pgn fmt once.pdn)" "$(cat once.pdn)"
    same "$(pgn json once.pdn | pgn fmt)" "$(cat once.pdn)"
    local text='{ Cross } 1. 11-15 23-18 2. 8-11?! { quiet } (2. 9-14 18x11 (2... 18x9) 3. 8x15) 2... 27-23 *'
    same "$(moves "$text")" "$text"
}

@test "the spellings of real files are read" {
    local text
    for text in '1.11-15 22-18 2.15x22 25x18 *' '1. 11x15 22x18 2. 15-22 25:18 *' '11-15 22-18 15x22 25x18 *' \
        $'1. 11 - 15 1. ... 22-18 2.\n15 x 22 25x18 *' '1 11-15, 22-18, 2 15x22, 25x18 *'; do
        same "$(moves "$text")" '1. 11-15 22-18 2. 15x22 25x18 *'
    done
    same "$(moves '1. 09-14(?) 22-17! *')" '1. 9-14? 22-17! *'
    same "$(moves $'1. 9-14 % to the end\n22-17 * % and after')" '1. 9-14 { to the end } 1... 22-17 *'
    same "$(moves '1. 9-14Redranoutoftime. 0-1' 2>warning)" '1. 9-14 { Redranoutoftime. } 0-1'
    contains "$(cat warning)" 'are taken as a comment'
}

@test "a chain is written short unless another has its ends" {
    same "$(moves $'[FEN "B:W10,11,19,27:B7"]\n1. 7x16x23x32 *')" '1. 7x32 *'
    same "$(moves $'[FEN "B:W6,7,14,15,K32:B2"]\n1. 2x11x18 *')" '1. 2x11x18 *'
    same "$(printf '[FEN "B:W10,11,19,27:B7"]\n1. 7x32 *\n' | pgn json | jq -c '.moves[0] | [.uci, .san]')" \
        '["7x16x23x32","7x32"]'
}

@test "a move is not taken for a result, and a star leaves the result to the tag" {
    same "$(moves $'[FEN "B:W6,32:B1"]\n1. 1-10 1-0')" '1. 1x10 1-0'
    printf '[Result "0-1"]\n1. 11-15 *\n\n[Event "tags alone"]\n[Result "1-0"]\n[FEN "W:W30:B9."]\n\n' >games.pdn
    printf '[Event "forfeit"]\n[Result "0-0"]\n1. 11-15 0-0\n' >>games.pdn
    expect 0 pgn json games.pdn
    same "$stderr" ''
    same "$(jq -r '.result + .tags.Result' <<<"$output" | paste -sd' ' -)" '0-10-1 1-01-0 *0-0'
}

@test "1-0 is Black's win" {
    printf '[FEN "B:W19:B15"]\n1. 15x24 1-0\n' >won.pdn
    expect 0 checkers check won.pdn
    same "$output$stderr" 'W:W:B24'
    expect 0 checkers check < <(sed 's/1-0/0-1/' won.pdn)
    contains "$stderr" 'the last position makes it 1-0'
}

@test "a set-up starts a game, and cannot change it later" {
    same "$(printf '[Event "x"]\n/FEN "W:W30:B9"/ 1... 30-26 2. 9-14 *\n' | checkers check)" 'W:W26:B14'
    expect 1 checkers check < <(echo '1. 11-15 /FEN "W:W30:B9"/ 30-26 *')
    contains "$stderr" 'in mid-game is not supported'
}

@test "a bad game is named with its move, and another GameType is not supported" {
    printf '1. 11-15 *\n\n[Event "x"]\n1. 11-15 22-18\n2. 9-14 *\n\n[GameType "20"]\n1. 32-28 *\n\n' >games.pdn
    printf '[GameType "21,B,8,8,N1,0"]\n1. 9-13 *\n' >>games.pdn
    expect 1 checkers check games.pdn
    same "${#lines[@]}" 2
    contains "$stderr" 'games.pdn:5: game 2: illegal move 2. 9-14: a capture is compulsory: 15x22'
    contains "$stderr" "games.pdn:7: game 3: the GameType '20' is not supported"
    expect 1 checkers check - <<<'1. 11-15 22-18 1-1'
    contains "$stderr" '1-1 is a result of the 10x10 game'
}

@test "games without tags are told apart, in any encoding and line ending" {
    printf '1. 11-15 23-19 1-0\r\n1. 9-14 {caf\xe9} 22-17 0-1 1. 10-14 1/2-1/2\r\n' | gzip >games.gz
    same "$(pgn json games.gz | jq -r .result | xargs)" '1-0 0-1 1/2-1/2'
    contains "$(pgn fmt games.gz)" 'café'
}

@test "the chess programs say whose game it is" {
    expect 1 analyze "$EXAMPLES/shot.pdn" --engine builtin
    contains "$stderr" 'checkers'
    expect 1 fen check B:W21-32:B1-12
    contains "$stderr" 'checkers'
}
