#!/usr/bin/env bats
# Checking other people's generators: perft bisect, and perft suite --engine.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

FAULTY=$TOOLS/faulty_engine

# bisect FAULT STYLE ARGUMENT...: expects a fault to be found.
bisect() {
    expect 1 perft bisect --engine "'$FAULTY' $1 $2" "${@:3}"
}

# check STATUS FAULT STYLE ARGUMENT...
check() {
    expect "$1" perft suite --engine "'$FAULTY' $2 $3" "${@:4}"
}

# wrap COMMANDS: writes the shell script ./wrapped, in which $FAULTY is set.
wrap() {
    printf '#!/usr/bin/env bash\nFAULTY=%q\n%s\n' "$FAULTY" "$1" >wrapped
    chmod +x wrapped
}

# reword STYLE CASES: makes ./wrapped a sound UCI engine whose lines pass through the shell's CASES.
reword() {
    wrap "\"\$FAULTY\" none $1 | while read -r line; do case \$line in $2 *) echo \"\$line\" ;; esac; done"
}

@test "bisect names castling through check" {
    bisect through-check plain 4 "$KIWIPETE"
    contains "$output" 'position:   r3k2r/p1ppqpb1/bnN1pnp1/3P4/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 1 1'
    contains "$output" $'moves:      e5c6\nextra:      e8c8\n'
    contains "$output" 'also shows when the position is set up afresh'
    contains "$output" 'a b c d e f g h'
}

@test "bisect names a missed en passant pin, in a FEN that still shows it" {
    bisect en-passant-pin plain 5 '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'
    contains "$output" 'position:   8/2p5/3p4/KP5r/1R2Pp1k/8/6P1/8 b - e3 0 1'
    contains "$output" $'moves:      e2e4\nextra:      f4e3\n'
    lacks "$output" vanishes
}

@test "bisect names missing underpromotions" {
    bisect queens-only plain 4 '8/8/P7/8/8/8/7k/K7 w - - 0 1'
    contains "$output" 'position:   8/P7/8/8/8/8/8/K5k1 w - - 1 2'
    contains "$output" $'moves:      a6a7 h2g1\nmissing:    a7a8r a7a8b a7a8n\n'
}

@test "bisect names the capture after which a castling right was kept" {
    bisect stale-rights plain 5 "$KIWIPETE"
    contains "$output" 'position:   r3k2N/p1ppqpb1/bn2pn2/3P4/1p2P3/2N2Q2/PPPBBPpP/R3K2R b KQq - 0 2'
    contains "$output" $'moves:      e5g6 h3g2 g6h8\nextra:      e8g8\n'
    contains "$output" 'vanishes when the position is set up afresh'
    contains "$output" 'wrong from g6h8 on'
}

@test "the move that spoils the state need not be the last" {
    bisect stale-rights plain --json 4 '4k1nr/8/6N1/8/8/8/8/4K3 w k - 0 1'
    contains "$output" '"extra":["e8g8"]'
    contains "$output" '"vanishes":true,"spoiled_by":"g6h8"'
}

@test "bisect tells repeated moves, wrong sums and faults of the count alone apart" {
    bisect repeat plain --json 4 "$KIWIPETE"
    contains "$output" '"missing":[],"extra":[],"repeated":["c3e2"]'
    bisect sum plain 3
    contains "$output" 'not the sum'
    bisect forgetful plain 3 "$KIWIPETE"
    contains "$output" 'miscounted: a2a4'
}

@test "bisect finds where an engine crashes or hangs" {
    bisect crash plain 4 "$KIWIPETE"
    contains "$output" 'moves:      e1d1 a6e2'
    contains "$output" 'crashed'
    bisect hang plain --timeout 1 2 '7k/8/8/8/8/8/8/KR6 w - -'
    contains "$output" 'hangs in this position'
    contains "$output" 'moves:      b1h1'
}

@test "bisect gets to the position when an engine gives only totals" {
    bisect through-check total --command 'go perft' 4 "$KIWIPETE"
    contains "$output" 'moves:      e5c6'
    contains "$output" 'expected 41, got 42'
}

@test "bisect works with a perftree script and in Chess960" {
    bisect stale-rights script --protocol perftree 5 "$KIWIPETE"
    contains "$output" 'wrong from g6h8 on'
    bisect through-check plain 3 '4k3/3r4/8/8/8/8/8/1K5R w H - 0 1'
    contains "$output" 'extra:      b1h1'
}

@test "bisect passes a sound engine, and needs one" {
    expect 0 perft bisect --engine "'$FAULTY' none plain" 3
    same "$output" 'No fault to depth 3: both count 8902.'
    expect 2 perft bisect 3
    expect 2 perft bisect --engine ./absent 3
}

@test "the built-in suite catches each faulty engine, and bisects" {
    local fault
    for fault in through-check en-passant-pin queens-only stale-rights repeat crash; do
        check 1 "$fault" plain --standard --max-depth 3 --max-failures 1
        contains "$output" '    position:   '
    done
    check 1 queens-only plain --standard --max-depth 2 --no-bisect
    lacks "$output" 'position:'
}

@test "an engine is told the suite's en passant square, usable or not" {
    check 1 en-passant-pin plain <<<'7k/8/8/1K1pP2r/8/8/8/8 w - d6 ;D1 7'
    contains "$output" 'extra:      e5d6'
}

@test "the command and the spelling of the answer are found by themselves" {
    check 0 none plain --standard --max-depth 3 --engine-log traffic.log
    same "$output" '46 passed, 0 failed'
    contains "$(<traffic.log)" 'setoption name UCI_Chess960 value true'
    contains "$(<traffic.log)" 'position fen 1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1'
    check 0 none fancy --standard --max-depth 3
    same "$output" '39 passed, 0 failed, 7 skipped'
    check 0 none no-total --standard --max-depth 2 --timeout 1 --verbose
    contains "$output" 'does not play Chess960'
    contains "$output" '39 passed, 0 failed'
}

@test "perft divide is itself a perftree script" {
    expect 0 perft suite --standard --max-depth 2 --protocol perftree --engine 'perft divide'
    same "$output" '46 passed, 0 failed'
}

@test "a crash or a hang fails its position, and the next gets a new engine" {
    printf '%s\n' '7k/8/8/8/8/8/8/K6r w - - ;D1 2' "$START ;D2 400" >suite.epd
    check 1 crash plain -j1 suite.epd
    contains "$output" 'suite.epd:1: depth 1: the engine Faulty crashed'
    contains "$output" '1 passed, 1 failed'
    check 1 hang plain -j1 --timeout 1 suite.epd
    contains "$output" 'timed out'
    contains "$output" '1 passed, 1 failed'
    check 1 crash script --protocol perftree suite.epd
    contains "$output" 'the script crashed'
}

@test "nonsense is a reported failure" {
    check 1 nonsense plain --standard --timeout 1 --command 'go perft' --format junit
    contains "$output" 'errors="1"'
    contains "$output" '&lt;&amp;'
    lacks "$output" $'\377'
    check 1 nonsense script --protocol perftree <<<"$START ;D1 20"
    contains "$output" 'printed no total'
    expect 1 perft suite --standard --engine true
    contains "$output" 'may not speak UCI'
}

@test "when the engine and we agree, the suite is blamed" {
    check 1 none plain <<<"$START ;D2 401"
    contains "$output" 'the suite is wrong'
}

@test "an engine may be a profile, and the setting for analyze does not apply" {
    printf 'engine: absent\nengines:\n  mine:\n    command: "%s sum plain"\n' "'$FAULTY'" >config.yaml
    expect 0 perft suite --config config.yaml --standard --max-depth 1
    expect 1 perft bisect --config config.yaml --engine mine 1
    contains "$output" 'not the sum'
}

@test "a list that is not the legal moves fails though the total is right" {
    local change
    for change in 'echo a1a1: 1' 'echo a2a3: 1' ':'; do
        reword plain "a2a4:*) $change ;;"
        expect 1 perft suite --engine ./wrapped "$START ;D1 20"
        contains "$output" 'depth 1: the total is right, but the moves listed are not the legal'
        contains "$output" 'missing:    a2a4'
    done
    expect 1 perft suite --engine ./wrapped --no-bisect --json "$START ;D2 400"
    contains "$output" '"outcome":"fail","depth":2,"nodes":400,"got":400,"reason":"the total is'
    check 0 none total --command 'go perft' "$START ;D2 400"
}

@test "promotions may be listed without their letters, but not all as queens" {
    local suite='8/P7/8/8/8/8/8/K6k w - - ;D1 7'
    reword plain 'a7a8*) echo a7a8: 1 ;;'
    expect 0 perft suite --engine ./wrapped "$suite"
    reword plain 'a7a8*) echo a7a8q: 1 ;;'
    expect 1 perft suite --engine ./wrapped "$suite"
    contains "$output" 'repeated:   a7a8q'
}

@test "an engine that was never asked has not passed" {
    expect 1 perft suite --engine false --protocol perftree --max-nodes 10 'startpos ;D0 1 ;D1 20'
    contains "$output" 'depth 0 asks nothing of an engine'
    : >empty.epd
    expect 1 perft bisect --engine false 3 empty.epd
    contains "$stderr" 'nothing was checked'
}

@test "progress is not the total, but the last info line may be" {
    local progress="a2a4:*) echo info nodes 7 time 0; echo \"\$line\" ;;"
    reword plain "$progress"
    expect 0 perft suite --engine ./wrapped "$START ;D1 20 ;D2 400"
    reword plain "$progress Nodes*) echo \"info nodes \${line##* }\" ;;"
    expect 0 perft suite --timeout 1 --engine ./wrapped "$START ;D1 20 ;D2 400"
    reword no-total "$progress"
    expect 0 perft suite --timeout 1 --engine ./wrapped "$START ;D1 20 ;D2 400"
}

@test "what a script prints after its total does not replace it" {
    wrap 'echo 0; perft divide "$@"; echo "Total: 3 ms"; echo 5'
    expect 0 perft bisect --protocol perftree --engine ./wrapped 2
}

@test "a script has answered when it exits, whatever holds its output" {
    wrap 'sleep 20 & perft divide "$@"'
    expect 0 perft bisect --timeout 5 --protocol perftree --engine ./wrapped 2
    wrap 'sleep 20 & printf 20'
    expect 0 perft bisect --timeout 5 --protocol perftree --engine ./wrapped 1
    wrap 'sleep 20 & exit 3'
    expect 1 perft suite --timeout 5 --no-bisect --protocol perftree --engine ./wrapped "$START ;D1 20"
    contains "$output" 'exited with status 3'
}

@test "bisect says when a mate or a stalemate is counted as a node" {
    local mate='6k1/5ppp/8/8/8/8/8/R3K3 w - -'
    bisect counts-endings plain 3 "$mate"
    contains "$output" 'The move ends the game, and the engine counts it as a node.'
    contains "$output" 'miscounted: a1a8'
    bisect counts-endings total --command 'go perft' --json 3 "$mate"
    contains "$output" '"kind":"ending"'
    bisect counts-endings plain --json 2 'k7/P7/2K5/8/8/8/8/8 w - -'
    contains "$output" '"kind":"ending"'
    contains "$output" '"miscounted":["c6b6"]'
    wrap 'echo 1'
    expect 1 perft bisect --protocol perftree --engine ./wrapped 1 'R5k1/5ppp/8/8/8/8/8/4K3 b - -'
    contains "$output" 'The game has ended in this position'
}

@test "Stockfish agrees with the built-in suite and with generated ones" {
    command -v stockfish || skip 'no Stockfish'
    { perft generate -n 60 -d 3 && perft generate -n 60 -d 3 --chess960; } >random.epd
    expect 0 perft suite --engine stockfish --standard random.epd
    same "$output" '166 passed, 0 failed'
}
