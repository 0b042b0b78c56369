#!/usr/bin/env bats
# perft suite with our own generator: layouts, limits, formats and exit status.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

mixed_suite() {
    printf '%s\n' "$START ;D1 20 ;D2 400" "$KIWIPETE ;id \"<a & b> #1\" ;D1 48 ;D2 2040 ;D3 1" \
        "$START ;D5 4865609" 'rubbish' >mixed.epd
}

@test "the built-in suite passes on both CPU paths, and with every move played" {
    same "$(perft suite --standard 2>&1)" '46 passed, 0 failed'
    same "$(TABIYA_CPU=portable perft suite --standard)" '46 passed, 0 failed'
    same "$(perft suite --standard --no-bulk)" '46 passed, 0 failed'
}

@test "every layout is read, in one file, packed and with Windows line ends" {
    printf '%s\r\n' "$START ;D1 20 ;D2 400" '' "${KIWIPETE/ /  }; D2 2039" \
        '1r4kr/8/8/8/8/8/8/1R4KR w HBhb - ;D1 24' '1r4kr/8/8/8/8/8/8/1R4KR w KQkq - ;D1 24' \
        '# a block' 'id start' "epd ${START% 0 1}" 'perft 1 20' 'perft 3 8902' \
        '[' " {\"depth\": 1, \"nodes\": 48, \"fen\": \"$KIWIPETE\"}," \
        " {'depth': 2, 'nodes': 2039, 'fen': '$KIWIPETE'}" ']' | gzip >all.gz
    expect 0 perft suite all.gz
    same "$output" '7 passed, 0 failed'
    same "$stderr" ''
}

@test "rights are X-FEN though the armies do not mirror each other, unless a rook is missing" {
    local fen='r2r3k/p7/3p4/8/8/P6P/8/R3K2R b KQq -'
    expect 0 perft suite "$fen ;D5 1320962"
    same "$stderr" ''
    same "$(perft 5 "$fen")" 1320962
    contains "$(fen check "$fen" 2>/dev/null)" ' b KQ - '
    expect 0 perft divide 1 "${fen/b KQq/w KQk}"
    contains "$output" e1g1
    contains "$(perft divide 1 - <<<"{\"fen\":\"$KIWIPETE\",\"chess960\":true}")" e1h1
}

@test "a mismatch and a bad line are named, and the rest goes on" {
    mixed_suite
    expect 1 perft suite --rejects bad.epd mixed.epd
    same "${lines[0]}" 'FAIL mixed.epd:2 (<a & b> #1): depth 2: expected 2040, got 2039'
    contains "$output" '2 passed, 2 failed'
    contains "$stderr" 'perft: mixed.epd:4: expected a position and counts'
    same "$(<bad.epd)" rubbish
}

@test "--max-depth and --max-nodes leave counts out" {
    printf '%s\n' "$START ;D1 20 ;D2 999" "$START ;D3 999" >suite.epd
    expect 0 perft suite --max-depth 1 --verbose suite.epd
    same "${lines[0]}" 'ok   suite.epd:1: depth 1: 20'
    same "${lines[1]}" 'skip suite.epd:2: none of its counts is within the limits'
    same "$(perft suite --max-nodes 998 suite.epd)" '1 passed, 0 failed, 1 skipped'
    expect 1 perft suite --max-nodes 999 suite.epd
}

@test "an empty suite, or one in which nothing ran, is no pass in any format" {
    echo '# nothing' >empty.epd
    expect 1 perft suite --standard --max-depth 1 empty.epd
    contains "$stderr" 'empty.epd:1: there is no position in this suite'
    echo "$START ;D5 4865609" >deep.epd
    local format
    for format in text tap junit json; do
        expect 1 perft suite --format "$format" --max-depth 4 deep.epd
        contains "$output" 'nothing was checked'
    done
}

@test "--timeout fails a count that would take years" {
    printf '%s\n' "$START ;D15 1" "$START ;D1 20" >suite.epd
    expect 1 perft suite --timeout 1 -j1 suite.epd
    contains "$output" 'suite.epd:1: depth 15: the count timed out'
    contains "$output" '1 passed, 1 failed'
}

@test "--max-failures and --strict stop early" {
    mixed_suite
    expect 1 perft suite --max-failures 1 mixed.epd
    contains "$output" '1 passed, 1 failed, 2 not run'
    expect 1 perft suite --strict - mixed.epd <<<'rubbish'
    same "$output" '0 passed, 1 failed'
}

@test "TAP has a line for each position and a plan" {
    mixed_suite
    expect 1 perft suite --format tap --max-depth 2 mixed.epd
    same "$(grep -v '^#' <<<"$output")" 'ok 1 - mixed.epd:1
not ok 2 - mixed.epd:2 (<a & b> \#1)
ok 3 - mixed.epd:3 # SKIP none of its counts is within the limits
not ok 4 - mixed.epd:4
1..4'
}

@test "JUnit has the totals, and nothing that XML forbids" {
    mixed_suite
    printf 'x\001\377\033 "\357\277\277"\n' >>mixed.epd
    expect 1 perft suite --format junit --max-depth 2 -o report.xml mixed.epd
    contains "$stderr" '3 failed; see report.xml'
    contains "$(<report.xml)" 'tests="5" failures="1" errors="2" skipped="1"'
    contains "$(<report.xml)" 'name="mixed.epd:2 (&lt;a &amp; b&gt; #1)"'
    contains "$(<report.xml)" '<failure message="depth 2: expected 2040, got 2039">'
    same "$(LC_ALL=C grep -c $'[\001\033\377]\\|\357\277\277' report.xml)" 0
}

@test "JSON has a record for each position, with the keys that came in" {
    expect 1 perft suite --json <<<"{\"fen\":\"$START\",\"id\":7,\"depth\":2,\"nodes\":401}"
    same "$output" "{\"fen\":\"$START\",\"id\":7,\"file\":\"stdin\",\"line\":1,\"outcome\":\"fail\",\"depth\":2,\"nodes\":401,\"got\":400}"
}

@test "the report is the same for any number of jobs" {
    perft generate -n 200 -d 2 | sed '7s/D2 /D2 1/' >suite.epd
    same "$(perft suite -v -j1 suite.epd)" "$(perft suite -v -j5 suite.epd)"
}

@test "a terminal gets colour, but no control character of the suite's" {
    printf '%s ;id a\033]b\007c ;D1 21\n' "$START" >suite.epd
    expect 1 on_terminal perft suite suite.epd
    contains "$output" $'\033[31mFAIL'
    lacks "$output" $'\033]'
    lacks "$output" $'\007'
}

@test "trouble has status 2 and leaves the suite alone" {
    echo "$START ;D1 20" >suite.epd
    expect 2 perft suite absent.epd
    expect 2 perft suite -o suite.epd suite.epd
    same "$(<suite.epd)" "$START ;D1 20"
    expect 2 perft suite --json --format tap suite.epd
    expect 2 perft suite --protocol perftree suite.epd
    contains "$stderr" '--protocol needs --engine'
}
