#!/usr/bin/env bats
# Finding an engine, its options, and each way in which one can fail.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; some text must not be expanded

load helpers

SCRIPTED="'$ROOT/tests/tools/scripted_engine.sh'"

@test "an engine that was asked for and is missing is an error, even with nothing to do" {
    expect 2 analyze --engine no-such-engine </dev/null
    same "$stderr" 'analyze: cannot run the engine no-such-engine: no such program'
    STOCKFISH_PATH=./gone expect 2 analyze startpos
    contains "$stderr" './gone: no such file'
}

@test "a command is split into words and never given to a shell" {
    mkdir 'my engines'
    ln -s "$(command -v stockfish)" 'my engines/fish'
    expect 0 analyze --depth 1 --engine 'my engines/fish' startpos
    expect 0 analyze --depth 1 --engine "$SCRIPTED 'no fault'"' $(touch ran) ; touch ran' --json startpos
    contains "$(jq -r .engine <<<"$output")" 'no fault'
    [[ ! -e ran ]]
}

@test "options are held within the engine's ranges, with one warning" {
    expect 0 analyze --engine "$SCRIPTED none" --lines 3 -j2 --json startpos startpos startpos
    same "$(grep -c 'has no MultiPV option' <<<"$stderr")" 1
    expect 0 analyze --depth 1 --lines 512 --engine-log log --json startpos
    contains "$stderr" 'cannot set MultiPV to 512'
    lacks "$(<log)" 'MultiPV value 512'
    same "$(jq '.lines | length' <<<"$output")" 20
}

@test "an engine that does not start ends the run, with its last words" {
    expect 2 analyze --engine "$SCRIPTED exit-at-once" startpos
    contains "$stderr" 'exited with status 1'
    contains "$stderr" "its last words: 'no network file'"
    expect 2 analyze --engine "$SCRIPTED mute" --timeout 1 startpos
    contains "$stderr" "timed out: it did not give 'uciok'"
}

@test "an engine that crashes once is replaced, and nothing shows" {
    expect 0 analyze --engine "$SCRIPTED crash-once crashed" <<<'1. e4 *'
    [[ -e crashed ]]
    contains "$output" '1. e4 { [%eval -0.1] } *'
}

@test "a game that kills the engine twice is kept as it was, and the others are annotated" {
    printf '1. e4 *\n1. d4 {mine} *\n1. c4 *\n' >games.pgn
    expect 1 analyze -j1 --engine "$SCRIPTED crash-on-d4" games.pgn
    contains "$stderr" 'games.pgn:2: game 2: the engine Scripted'
    contains "$stderr" 'exited with status 3 before it gave a move'
    contains "$stderr" 'out of cheese'
    lacks "$stderr" $'\e'
    contains "$output" $'\n1. d4 {mine} *\n'
    contains "$output" '1. c4 { [%eval'
    expect 1 analyze --json --engine "$SCRIPTED crash-on-d4" games.pgn
    same "$(jq -c '.moves[0] | [.san, .eval.cp]' <<<"$output" | xargs)" '[e4,-10] [d4,null] [c4,-10]'
}

@test "an illegal answer is a failure" {
    expect 1 analyze --engine "$SCRIPTED illegal" startpos
    contains "$stderr" "answered with the illegal move 'a1a1'"
    same "$output" ''
}

@test "an engine that hangs is told to stop again and again, and then replaced" {
    expect 1 analyze --engine "$SCRIPTED hang" --timeout 1 --engine-log log startpos
    contains "$stderr" 'timed out: it did not give a move, even when told to stop'
    (($(grep -c '> stop' log) > 4))
    same "$(grep -c '> uci$' log)" 2
}

@test "an engine that talks for ever meets the deadline too" {
    expect 1 analyze --engine "$SCRIPTED flood" --timeout 1 startpos
    contains "$stderr" 'timed out'
}

@test "an answer that had to be asked for is used, with a warning" {
    expect 0 analyze --engine "$SCRIPTED needs-stop" --timeout 1 startpos
    contains "$output" 'bm a3; ce 10;'
    contains "$stderr" 'stopped before it reached its limit'
}

@test "an engine that ignores the node limit is stopped" {
    expect 0 analyze --engine "$SCRIPTED ignores-nodes" --nodes 10 startpos
    same "$stderr" ''
}

@test "an engine that stops at once under a node limit draws one warning" {
    expect 0 analyze --engine "$SCRIPTED glances" startpos startpos
    same "$(grep -c 'give it --depth or --movetime' <<<"$stderr")" 1
}

@test "a late answer is not taken for the next position's" {
    expect 0 analyze --engine "$SCRIPTED twice" --engine-log log <<<'1. e4 e5 *'
    same "$(grep -c '> uci$' log)" 1
}

@test "a move without a score is no evaluation" {
    expect 1 analyze --engine "$SCRIPTED no-score" startpos
    contains "$stderr" 'moved without giving a score'
}

@test "Chess960 is refused by an engine that lacks it" {
    expect 1 analyze --engine "$SCRIPTED none" 'rbbnqkrn/pppppppp/8/8/8/8/PPPPPPPP/RBBNQKRN w KQkq -'
    contains "$stderr" 'does not play Chess960'
}

@test "a signal leaves no engine, no child of one and no half-written file" {
    echo old >out.pgn
    analyze --engine "$SCRIPTED hang-with-child child" -o out.pgn startpos 3>&- &
    eventually test -s child
    kill -TERM $!
    wait $! || same $? 143
    eventually is_gone "$(<child)"
    same "$(ls -A)" $'child\nout.pgn'
    same "$(<out.pgn)" old
}

@test "--option is checked against what the engine offers, and overrides a profile" {
    mkdir tables
    printf 'engines:\n  mine:\n    syzygy: tables\n    options: {Skill Level: 5}\n' >settings.yaml
    expect 0 analyze --config settings.yaml -e mine --option 'skill level = 7' --option 'Clear Hash' \
        --option MultiPV=2 --depth 1 --engine-log log startpos
    same "$(grep -o 'name \(Skill\|Syzygy\|Clear\|MultiPV\).*' <(grep '> set' log))" 'name SyzygyPath value tables
name Skill Level value 5
name Skill Level value 7
name Clear Hash
name MultiPV value 1'
    contains "$stderr" 'the option MultiPV is not set, since the number of lines decides it'
    expect 2 analyze --option 'Skill Level=99' startpos
    contains "$stderr" "the option 'Skill Level' takes a number from 0 to 20, not '99'"
    expect 2 analyze --option Courage=1 startpos
    contains "$stderr" "has no option 'Courage'"
    expect 2 analyze --option $'SyzygyPath=a\nquit' startpos
    expect 2 analyze --option =1 startpos
}

@test "hash tables that cannot fit in the memory are refused before any engine starts" {
    expect 2 analyze -j 1000 --hash 1000000 --engine-log log startpos
    contains "$stderr" '1000 jobs with 1000000 MiB of hash would not fit in the '
    expect 2 analyze --option Hash=30000000 --engine-log log startpos
    contains "$stderr" '1 job with 30000000 MiB of hash would not fit'
    [[ ! -s log ]]
}

@test "an engine whose nodes run out before it has a move is given a depth" {
    expect 0 analyze --engine "$SCRIPTED runs-out" --nodes 99 --engine-log log startpos
    contains "$output" 'bm a3;'
    same "$(grep -c '> uci$' log)" 1
    expect 1 analyze --engine "$SCRIPTED runs-out" --nodes 100 startpos
}

@test "a game on which the engine hangs or cheats is tried twice and kept, and the run goes on" {
    local fault
    for fault in hang-on-d4 illegal-on-d4; do
        expect 1 analyze -j1 --engine "$SCRIPTED $fault" --nodes 9 --timeout 1 --engine-log log \
            <<<$'1. d4 {mine} *\n1. c4 *'
        contains "$stderr" 'game 1: the engine Scripted'
        contains "$stderr" 'its last words: '
        contains "$output" $'1. d4 {mine} *\n'
        contains "$output" '1. c4 { [%eval'
        same "$(grep -c '> position.*d2d4' log)" 2
    done
}

@test "an engine may be behind ssh, where its hash is not of this machine's memory" {
    printf '#!/bin/sh\nshift\nexec "$@"\n' >ssh
    chmod +x ssh
    expect 0 analyze --engine "./ssh host $SCRIPTED none" --hash 30000000 startpos
    contains "$output" 'bm a3;'
}
