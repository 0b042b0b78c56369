#!/usr/bin/env bats
# The public suites in $DATA/perft.

load ../helpers

@test "every count of every suite is right" {
    expect 0 perft suite --hash 256 "$DATA"/perft/*.epd
    same "$output" '1130 passed, 0 failed'
}

@test "they pass to depth 4 on the portable path, and with every move played" {
    expect 0 env TABIYA_CPU=portable perft suite --max-depth 4 "$DATA"/perft/*.epd
    contains "$output" ' 0 failed'
    expect 0 perft suite --no-bulk --max-depth 4 "$DATA"/perft/*.epd
    contains "$output" ' 0 failed'
}

@test "Stockfish passes them to depth 4, Chess960 included" {
    expect 0 perft suite --engine stockfish --max-depth 4 --verbose "$DATA"/perft/*.epd
    lacks "$output" 'does not play'
}

@test "depth 9 from the start" {
    same "$(perft 9 --hash 1024)" 2439530234167
}
