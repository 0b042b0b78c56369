#!/usr/bin/env bats
# Measuring engines: analyze match and analyze suite.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

SCRIPTED="'$ROOT/tests/tools/scripted_engine.sh'"
MATE_IN_ONE='6k1/5ppp/8/8/8/8/8/R3K3 w - -'

@test "each opening is played with both colours, and the games are written" {
    printf '%s\n' "$MATE_IN_ONE" '4k3/8/8/8/8/8/3q4/4K3 w - -' >book.epd
    expect 0 analyze match --depth 2 --book book.epd -o games.pgn builtin stockfish
    contains "${lines[0]}" ' - Stockfish '
    contains "${lines[0]}" '1-0 (checkmate)  +1 =0 -0'
    contains "${lines[3]}" '1/2-1/2 (insufficient material)  +1 =2 -1'
    contains "$output" 'Score: 4 games, +1 =2 -1, 50.0%, Elo +0 +/- '
    same "$(pgn json games.pgn | jq -r '[.tags.Round, .tags.White[:3], .result, .moves[0].san] | join(" ")')" \
        $'1 Tab 1-0 Ra8#\n2 Sto 1-0 Ra8#\n3 Tab 1/2-1/2 Kxd2\n4 Sto 1/2-1/2 Kxd2'
}

@test "at a fixed limit the games are the same for any number of jobs, and the stronger wins" {
    expect 0 analyze match --games 6 --nodes 2000 --adjudicate -j1 --json -o one.pgn -e builtin -e 'builtin Depth=1 Noise=200'
    jq -e '.games == 6 and .wins >= 5 and (.pairs | add) == 3' <<<"$output"
    analyze match --games 6 --nodes 2000 --adjudicate -j3 -o - builtin 'builtin Depth=1 Noise=200' >three.pgn 2>results
    same "$(grep -v '^\[Date' three.pgn)" "$(grep -v '^\[Date' one.pgn)"
    contains "$(<results)" 'Score: 6 games'
    contains "$(<one.pgn)" '[Termination "adjudication"]'
}

@test "a book of games is played out first, with clocks, and a move limit draws" {
    printf '1. e4 c5 *\n' >book.pgn
    expect 0 analyze match --tc 40/600+1 --depth 2 --max-moves 3 --book book.pgn -o games.pgn
    contains "$output" '(1) - Tabiya'
    contains "$output" '(move limit)'
    same "$(pgn json games.pgn | jq -c '[.tags.TimeControl, (.moves | length), .moves[1].san, .moves[2].clock > 500]' | uniq)" \
        '["40/600+1",8,"c5",true]'
}

@test "a crash, an illegal move and a flag each lose the game and are named" {
    expect 1 analyze match --games 2 --depth 1 -o games.pgn "$SCRIPTED illegal"
    contains "$output" '(illegal move)  +2 =0 -0'
    contains "$output" 'forfeited 2 by an illegal move'
    contains "$stderr" "illegal move 'a1a1'"
    contains "$(<games.pgn)" '[Termination "rules infraction"]'
    expect 1 analyze match --games 2 -j1 --depth 1 --max-moves 2 --json "$SCRIPTED crash-once crashed"
    jq -e '.wins == 1 and .engines[1].forfeits.failure == 1 and .without_forfeits.draws == 1' <<<"$output"
    contains "$stderr" 'game 1: '
    printf '4k3/8/8/8/8/8/7P/4K3 b - -\n' >book.epd
    expect 1 analyze match --tc 0.2 --time-margin 250 --depth 1 --book book.epd --games 1 builtin "$SCRIPTED needs-stop"
    contains "$output" '1-0 (time forfeit)'
    expect 1 analyze match --tc 0.2 --depth 1 --book <(echo '4k3/8/8/8/8/8/7P/4K3 w - -') --games 1 "$SCRIPTED needs-stop" builtin
    contains "$output" '1/2-1/2 (time forfeit)'
}

@test "random openings differ, and a warning says when they run out" {
    expect 0 analyze match --random-plies 1 --games 42 --depth 1 --max-moves 1 -o games.pgn
    contains "$stderr" 'after game 40 the openings come again'
    same "$(pgn json games.pgn | jq -r '.moves[0].san' | sort -u | wc -l)" 20
}

@test "a sequential test stops when it knows" {
    expect 0 analyze match --nodes 500 --adjudicate --sprt 0,150 builtin 'builtin Depth=1 Noise=500'
    contains "$output" 'H1 accepted'
    expect 1 analyze match --nodes 500 --adjudicate --sprt 0,150 --json 'builtin Depth=1 Noise=500' builtin
    jq -e '.sprt.verdict == "H0" and .games < 40' <<<"$output"
}

@test "a signal keeps and scores the games that were finished" {
    analyze match --games 100000 --depth 2 --adjudicate -o games.pgn builtin stockfish >results 3>&- &
    eventually grep -q '^Game 2:' results
    kill -TERM $!
    wait $! || same $? 143
    contains "$(<results)" "Score: $(pgn check games.pgn) games"
}

@test "a match that cannot be played says why, and leaves its output alone" {
    echo old >games.pgn
    printf '%s\n' "$START" '8/8/8 w' '7k/5Q2/6K1/8/8/8/8/8 b - -' >book.epd
    expect 2 analyze match --book book.epd -o games.pgn
    contains "$stderr" 'book.epd:2: '
    contains "$stderr" 'book.epd:3: '
    expect 2 analyze match -o games.pgn "$SCRIPTED exit-at-once"
    expect 2 analyze match --book games.pgn --engine-log games.pgn
    expect 2 analyze match --book <(echo '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *')
    contains "$stderr" threefold-repetition
    expect 2 analyze match --tc 1+ -o games.pgn
    expect 2 analyze match --sprt 5,0
    expect 2 analyze match builtin analyze uci
    contains "$stderr" 'in quotes'
    same "$(<games.pgn)" old
}

@test "a suite checks bm, am and dm, and counts STS points" {
    cat >suite.epd <<EOF
$MATE_IN_ONE bm Ra8#; id "best";
$MATE_IN_ONE am Ra8+ Kd2; id "avoid";
$MATE_IN_ONE dm 1;
$MATE_IN_ONE bm Ra7; c0 "Ra7=10, Ra8#=3"; id "graded";
EOF
    expect 1 analyze suite --depth 3 suite.epd
    same "$output" 'ok   best: Ra8# #1
miss avoid: Ra8# #1; am Ra8# Kd2
ok   3: Ra8# #1
miss graded: Ra8# #1; bm Ra7; 3 of 10 points
solved 2 of 4; 3 of 10 points (30.0%)'
    expect 0 analyze suite --engine builtin --depth 3 --pass 2 <(fen check --json suite.epd)
    same "$(jq -c '[.id, .solved, .points]' <<<"$output" | tr -d '\n')" \
        '["best",true,null]["avoid",false,null][null,true,null]["graded",false,3]'
    contains "$stderr" 'solved 2 of 4'
}

@test "a test that asks nothing, or for an illegal move, is refused" {
    expect 1 analyze suite --depth 1 --pass 0 <<<"$MATE_IN_ONE"$'\n'"$MATE_IN_ONE bm Qa8;"
    contains "$stderr" ':1: there is no bm, am or dm to test'
    contains "$stderr" ':2: bm: '
    same "$output" 'solved 0 of 2'
    expect 2 analyze suite </dev/null
}
