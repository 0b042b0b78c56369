#!/usr/bin/env bats
# Counting: perft DEPTH, --stats, divide and generate.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

ENDING='8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'
KINGS='8/8/8/3k4/8/8/8/K7 w - - 0 1'

@test "the count is all that is written" {
    expect 0 perft 5
    same "$output" 4865609
    same "$stderr" ''
    same "$(perft 0)" 1
    same "$(perft 4 "$KIWIPETE")" 4085603
    same "$(perft 3 'R5k1/5ppp/8/8/8/8/8/6K1 b - -')" 0
}

@test "every way of counting gives the same number" {
    local way
    for way in '-j1 --hash 0' '-j3 --hash 0' '-j1 --hash 1' '-j3' '--no-bulk' '--no-bulk --hash 4'; do
        # shellcheck disable=SC2086 # several options
        same "$(perft 6 $way "$ENDING")" 11030083
    done
    same "$(TABIYA_CPU=portable perft 6 --game chess "$ENDING")" 11030083
}

@test "positions come from files and pipes, and a bad one spoils no other" {
    printf '%s\n' "$START" '8/8/8/8/8/8/8/8 w - - 0 1' "$KIWIPETE" >positions.epd
    expect 1 perft 2 positions.epd
    same "$output" $'400\n2039'
    contains "$stderr" 'perft: positions.epd:2: impossible position'
    same "$(echo "$KIWIPETE" | perft 1 -)" 48
    same "$(echo '1. e4 e5 *' | perft 1 -)" 29
}

@test "JSON keeps the keys that came in" {
    same "$(echo "{\"fen\":\"$START\",\"mine\":[1],\"nodes\":7}" | perft 2 -)" \
        "{\"fen\":\"$START\",\"mine\":[1],\"depth\":2,\"nodes\":400}"
    same "$(perft 3 --json | perft suite)" '1 passed, 0 failed'
}

@test "-o writes the count to a file" {
    expect 0 perft 3 -o count.txt
    same "$output" ''
    same "$(<count.txt)" 8902
}

@test "a count past 64 bits is refused, and one just within is given" {
    same "$(perft 23 "$KINGS")" 5673277948267385877
    expect 1 perft 24 "$KINGS"
    same "$output" ''
    contains "$stderr" 'the count at depth 24 is past the limit'
    expect 1 perft divide 24 "$KINGS"
}

@test "wrong usage has status 2 and names the fault" {
    expect 2 perft
    contains "$stderr" 'how many plies'
    expect 2 perft 65
    contains "$stderr" 'from 0 to 64'
    expect 2 perft "$START" 3
    contains "$stderr" 'the depth comes first'
    expect 2 perft suit
    contains "$stderr" "'suit' is no depth and no verb"
    expect 2 perft divide 0
    expect 2 perft 3 absent.epd
    contains "$stderr" 'absent.epd: no such file'
    expect 2 perft 3 --game go
    expect 2 perft generate 10
}

@test "--stats agrees with the Chess Programming Wiki" {
    expect 0 perft --stats 4 "$KIWIPETE"
    same "${lines[0]//$'\t'/ }" \
        'depth nodes captures en_passant castles promotions checks discovered_checks double_checks checkmates'
    same "${lines[3]//$'\t'/ }" '3 97862 17102 45 3162 0 993 0 0 1'
    same "${lines[4]//$'\t'/ }" '4 4085603 757163 1929 128013 15172 25523 42 6 43'
    same "$(TABIYA_CPU=portable perft --stats -j3 5 "$ENDING" | tail -n 1 | tr '\t' ' ')" \
        '5 674624 52051 1165 0 0 52950 1292 3 0'
    contains "$(perft --stats --json 3)" '"depth":3,"nodes":8902,"stats":{"captures":34,"en_passant":0,'
}

@test "a double check is any move after which two pieces give check" {
    contains "$(perft --stats --json 5 "$KIWIPETE" | tail -n 1)" '"double_checks":2645,'
}

@test "a check by the castling rook is not a discovered one" {
    contains "$(perft --stats --json 1 '5k2/8/8/8/8/8/8/4K2R w K -')" \
        '"castles":1,"promotions":0,"checks":3,"discovered_checks":0'
}

@test "--stats on a terminal is a table that fits" {
    expect 0 on_terminal perft --quiet --stats 4
    same "${lines[0]}" 'Depth   Nodes Captures E.p. Castles Promotions Checks Discovered Double Mates'
    same "${lines[4]}" '    4 197,281    1,576    0       0          0    469          0      0     8'
}

@test "divide gives sorted moves, an empty line and the total" {
    same "$(perft divide 2 '8/8/8/8/8/8/7P/k6K w - -')" $'h1g1 3\nh1g2 3\nh2h3 3\nh2h4 3\n\n12'
    same "$(perft divide 1 'R5k1/5ppp/8/8/8/8/8/6K1 b - -')" $'\n0'
    same "$(perft divide 6 -j3 "$ENDING")" "$(perft divide 6 -j1 --hash 0 "$ENDING")"
}

@test "divide plays the moves first, as perftree gives them or not" {
    same "$(perft divide 1 '8/P6k/8/8/8/8/8/K7 w - -' 'a7a8Q h7h6' | tail -n 1)" 23
    same "$(perft divide 2 startpos e4 e5)" "$(perft divide 2 "$START" 'e2e4 e7e5')"
    contains "$(perft divide --json 1 startpos e4)" '"after":["e2e4"],"depth":1,"nodes":20,"divide":{"a7a5":1,'
    expect 1 perft divide 2 startpos 'e2e4 e2e4'
    contains "$stderr" 'illegal move 1... e2e4'
    expect 1 perft divide 2 startpos 0000
}

@test "castling is the king's move, and takes the rook only in Chess960" {
    contains "$(perft divide 1 "$KIWIPETE")" 'e1g1 1'
    contains "$(perft divide 1 --chess960 "$KIWIPETE")" 'e1h1 1'
    contains "$(perft divide 1 '1r4kr/8/8/8/8/8/8/1R4KR w KQkq -')" 'g1b1 1'
}

@test "generate depends on the seed alone" {
    perft generate -n 24 -d 2 --seed 5 -j1 >one.epd
    same "$(perft generate -n 24 -d 2 --seed 5 -j3)" "$(<one.epd)"
    same "$(TABIYA_CPU=portable perft generate -n 5 -d 2 --seed 5)" "$(head -n 5 one.epd)"
    same "$(perft generate -n 24 -d 2 --seed 6 | cat - one.epd | sort -u | grep -c ';D2')" 48
}

@test "generated suites pass when every move is played" {
    same "$(perft generate -n 60 -d 3 | perft suite --no-bulk)" '60 passed, 0 failed'
    same "$(perft generate -n 20 -d 3 --chess960 --json | perft suite --no-bulk)" '60 passed, 0 failed'
    contains "$(perft generate -n 30 -d 1 --chess960 | perft suite --skip-chess960)" ' skipped'
}

@test "each special move is legal in at least a sixth of the generated positions" {
    perft generate -n 60 -d 1 | perft --stats --json 1 - >stats.jsonl
    local kind
    for kind in en_passant castles promotions discovered_checks double_checks checkmates; do
        (($(grep -c "\"$kind\":[1-9]" stats.jsonl) >= 10)) || fail "too few $kind"
    done
}
