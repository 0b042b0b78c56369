#!/usr/bin/env bats
# Long runs: resuming, the cache, and shards.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

SCRIPTED="'$ROOT/tests/tools/scripted_engine.sh'"
QUICK=(--engine builtin --hash 1 --nodes 300)

# games COUNT: so many different games of 8 to 27 plies, of which the third cannot be read.
games() {
    pgn json "$EXAMPLES/opera.pgn" |
        jq -c "range($1) as \$n | .tags = {Round: (\$n + 1)} | .result = \"*\" | .moves |= .[:8 + \$n]" |
        pgn fmt | awk '/^1\. e4/ && ++n == 3 { sub(/Nf3/, "Nf4") } 1'
}

searched_games() {
    grep -c '> ucinewgame' "$1" || true
}

# interrupt SIGNAL ARGUMENT...: ends a run on 1. e4, 1. d4 and 1. c4 once only 1. d4 is left to do.
interrupt() {
    local signal=$1
    shift
    printf '1. e4 *\n\n1. d4 *\n\n1. c4 *\n\n1. Nf3 *\n\n' >three.pgn
    touch stall
    analyze --engine "$SCRIPTED stall-on-d4 stall" --nodes 9 -j2 -o out.pgn --engine-log first.log "$@" \
        2>said 3>&- <three.pgn &
    eventually grep -qs g1f3 first.log
    eventually grep -q -- '- ended' first.log
    kill "-$signal" $!
    wait $! || true
    rm stall
}

again() {
    analyze --engine "$SCRIPTED stall-on-d4 stall" --nodes 9 -o out.pgn --engine-log log "$@"
}

@test "a resumed run does only the game that was in flight, though later ones had finished" {
    interrupt TERM three.pgn
    contains "$(<said)" 'the finished work is in out.pgn.resume; the same command with --resume'
    [[ ! -e out.pgn ]]
    expect 0 again --resume three.pgn
    same "$(searched_games log)" 1
    contains "$(<log)" d2d4
    analyze --engine "$SCRIPTED stall-on-d4" --nodes 9 three.pgn | cmp - out.pgn
    [[ ! -e out.pgn.resume ]]
}

@test "after kill -9 at random moments, --resume ends with the bytes of an unbroken run" {
    games 20 >games.pgn
    expect 1 analyze --engine builtin --hash 1 --budget 600 -o whole.pgn.gz games.pgn
    local said=$stderr moment
    mkdir run
    for moment in 1 2 3 4 5 6 7 8; do
        analyze --engine builtin --hash 1 --budget 600 --resume -j2 -o run/out.pgn.gz games.pgn 2>/dev/null 3>&- &
        sleep "0.0$((RANDOM % 8))$moment"
        kill -KILL $! 2>/dev/null || true
        wait $! || true
    done
    expect 1 analyze --engine builtin --hash 1 --budget 600 --resume -j3 -o run/out.pgn.gz games.pgn
    same "$stderr" "$said"
    cmp whole.pgn.gz run/out.pgn.gz
    same "$(ls run)" out.pgn.gz
}

@test "kill -9 leaves no engine, and resuming clears away the half-written output" {
    interrupt KILL three.pgn
    local engine
    while read -r engine; do
        eventually is_gone "$engine"
    done < <(sed -n 's/.*\[\([0-9]*\)\] + .*/\1/p' first.log)
    compgen -G '.tabiya-*'
    expect 0 again --resume three.pgn
    same "$(searched_games log)" 1
    run ! compgen -G '.tabiya-*'
}

@test "a full disk stops the run, and costs no finished work" {
    games 8 >games.pgn
    expect 1 analyze "${QUICK[@]}" -o whole.pgn games.pgn
    echo old >out.pgn
    expect 2 bash -c 'ulimit -f 4 && exec "$@"' - analyze "${QUICK[@]}" -o out.pgn games.pgn
    contains "$stderr" 'File too large'
    contains "$stderr" 'the finished work is in out.pgn.resume'
    same "$(<out.pgn)" old
    expect 1 analyze "${QUICK[@]}" --resume -o out.pgn games.pgn
    cmp whole.pgn out.pgn
}

@test "changed settings and input are named, and without --resume the work that fits is used" {
    interrupt TERM three.pgn
    expect 2 again --resume --nodes 10 --side white --hash 8 three.pgn
    contains "$stderr" 'cannot resume from out.pgn.resume: --hash was 16, and is now 8; '
    contains "$stderr" 'the limit was nodes 9, and is now nodes 10; --side was not given, and is now white'
    expect 2 again --resume --engine "$SCRIPTED none" three.pgn
    contains "$stderr" "the engine's command was "
    sed 's/c4/b4/' three.pgn >other.pgn
    expect 2 again --resume other.pgn
    contains "$stderr" 'the input other.pgn has changed'
    [[ ! -e out.pgn ]]
    expect 0 again other.pgn
    same "$(searched_games log)" 2
    contains "$(<out.pgn)" '1. b4 {'
}

@test "a change in any of several players is named" {
    printf '[White "Bob"]\n\n1. %s *\n\n' e4 d4 c4 Nf3 >bob.pgn
    interrupt TERM --player Ann --player Bob bob.pgn
    expect 2 again --resume --player Cy --player Bob bob.pgn
    contains "$stderr" '--player was Ann and Bob, and is now Cy and Bob'
}

@test "with --skip-annotated, --resume accepts added games and no other change" {
    interrupt TERM --skip-annotated three.pgn
    sed 's/c4/b4/' three.pgn >other.pgn
    expect 2 again --resume --skip-annotated other.pgn
    contains "$stderr" 'game 3: cannot resume from out.pgn.resume: the input has changed here'
    echo '1. g3 *' >>three.pgn
    expect 0 again --resume --skip-annotated three.pgn
    lacks "$(<log)" c2c4
    same "$(grep -c %eval out.pgn)" 5
}

@test "no log or rejects file takes the place of the input, the output or finished work" {
    interrupt TERM --cache cache three.pgn
    echo old >out.pgn
    local before option file
    before=$(cksum cache out.pgn out.pgn.resume three.pgn)
    for option in --engine-log --rejects; do
        for file in cache out.pgn out.pgn.resume three.pgn; do
            expect 2 analyze "${QUICK[@]}" --cache cache -o out.pgn "$option" "./$file" <three.pgn
            contains "$stderr" "$option "
        done
    done
    same "$(cksum cache out.pgn out.pgn.resume three.pgn)" "$before"
}

@test "a change in a stream is found at its record, and so is an early end" {
    interrupt TERM
    expect 2 again --resume < <(sed 's/c4/b4/' three.pgn)
    contains "$stderr" 'stdin:5: game 3: cannot resume from out.pgn.resume: the input has changed here'
    expect 2 again --resume < <(head -n 2 three.pgn)
    contains "$stderr" 'the input has changed, and now ends after 1 record;'
    expect 0 again --resume < <(cat three.pgn)
    same "$(pgn check out.pgn)" 4
}

@test "--resume needs a file, and two runs cannot write one" {
    expect 2 analyze --resume startpos
    contains "$stderr" '--resume needs -o FILE'
    analyze --engine "$SCRIPTED hang" --engine-log first.log -o out startpos 3>&- &
    eventually grep -qs '> go' first.log
    expect 2 analyze "${QUICK[@]}" -o out startpos
    kill $!
    contains "$stderr" 'out.resume is in use by another run'
}

@test "a file that is emptied during a run in place is left alone" {
    echo '1. d4 *' >games.pgn
    touch stall
    analyze --engine "$SCRIPTED stall-on-d4 stall" --nodes 9 --engine-log log -o games.pgn games.pgn 2>said 3>&- &
    eventually grep -qs d2d4 log
    : >games.pgn
    rm stall
    wait $! || same $? 2
    contains "$(<said)" 'games.pgn changed during the run'
    [[ ! -s games.pgn ]]
}

@test "a file that grows during a run in place is left alone, and the work is used next time" {
    echo '1. d4 *' >games.pgn
    touch stall
    analyze --engine "$SCRIPTED stall-on-d4 stall" --nodes 9 --engine-log log -o games.pgn games.pgn 2>said 3>&- &
    eventually grep -qs d2d4 log
    echo '1. e4 *' >>games.pgn
    rm stall
    wait $! || same $? 2
    contains "$(<said)" 'games.pgn changed during the run, and is left as it is'
    same "$(<games.pgn)" $'1. d4 *\n1. e4 *'
    analyze --engine "$SCRIPTED stall-on-d4 stall" --nodes 9 --engine-log log -o games.pgn games.pgn
    lacks "$(<log)" d2d4
    same "$(grep -c %eval games.pgn)" 2
}

@test "--skip-annotated searches only the games that are new, or have new moves" {
    printf '1. f3 e5 2. g4 Qh4# 0-1\n\n1. d4 *\n' | analyze --nodes 500 | sed 's/ \*$/ 1... d5 */' >games.pgn
    echo '1. c4 *' >>games.pgn
    analyze --nodes 500 games.pgn >all.pgn
    analyze --nodes 500 -j1 --skip-annotated --engine-log log -o games.pgn games.pgn
    same "$(searched_games log)" 2
    lacks "$(<log)" f2f3
    cmp all.pgn games.pgn
}

@test "the cache spares the engine, for games and positions, and changes no byte" {
    { pgn json "$EXAMPLES/opera.pgn" && pgn fen --json --ply 10-12 "$EXAMPLES/opera.pgn"; } >records
    analyze --budget 1500 --lines 2 records >plain
    analyze --budget 1500 --lines 2 --cache cache records | cmp - plain
    TABIYA_CACHE=cache analyze --budget 1500 --lines 2 --engine-log log records | cmp - plain
    lacks "$(<log)" '> go'
    sed 's/Morphy/Someone/' records | analyze --budget 1500 --lines 2 --cache cache --engine-log log | grep -q Someone
    lacks "$(<log)" '> go'
}

@test "whatever could change a result misses the cache" {
    mkdir tables
    cp "$ROOT/tests/tools/scripted_engine.sh" engine
    hits() {
        analyze --engine './engine offers' --option SyzygyPath=tables --cache cache --engine-log log "$@" \
            <<<'1. e4 *' >/dev/null 2>&1
        grep -q '> go' log && echo no || echo yes
    }
    same "$(hits --nodes 9) $(hits --nodes 9) $(hits --nodes 9 --json -w 20 -j3)" 'no yes yes'
    same "$(hits --nodes 8) $(hits --depth 9) $(hits --budget 9) $(hits --budget 9 --thresholds 1,2,3)" 'no no no no'
    same "$(hits --nodes 9 --hash 8) $(hits --nodes 9 --threads 2) $(hits --nodes 9 --option Contempt=1)" 'no no no'
    touch tables/KQvK.rtbw
    same "$(hits --nodes 9) $(hits --nodes 9)" 'no yes'
    touch tables/notes
    same "$(hits --nodes 9)" yes
    local wrapped=(--nodes 9 --engine 'nice ./engine offers')
    same "$(hits "${wrapped[@]}") $(hits "${wrapped[@]}")" 'no yes'
    echo '# rebuilt' >>engine
    same "$(hits --nodes 9) $(hits "${wrapped[@]}")" 'no no'
}

@test "Chess960 shares no work with the same moves in ordinary chess" {
    local start='[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]'
    printf '1. e4 *\n\n[Variant "Chess960"]\n%s\n\n1. e4 *\n' "$start" >games.pgn
    analyze --budget 400 -j1 --cache cache --engine-log log games.pgn >/dev/null
    same "$(grep -c '> go nodes 100$' log)" 4
}

@test "a search that the clock cut short is not cached" {
    expect 0 analyze --engine "$SCRIPTED needs-stop" --timeout 1 --cache cache startpos
    contains "$stderr" 'stopped before it reached its limit'
    (($(wc -c <cache) < 32))
}

@test "two runs share one cache at once, and a damaged or foreign one does no harm" {
    games 12 | pgn fmt 2>/dev/null >games.pgn || true
    analyze "${QUICK[@]}" games.pgn >plain
    analyze "${QUICK[@]}" --cache cache games.pgn >first 3>&- &
    pgn sort --by -Round games.pgn | analyze "${QUICK[@]}" --cache cache | pgn sort --by Round --glyphs suffix | cmp - plain
    wait $!
    cmp first plain
    cp cache whole
    analyze "${QUICK[@]}" --cache cache games.pgn | cmp - plain
    cmp cache whole
    { head -c 900 whole && echo damage && tail -c +908 whole | head -c 3000; } >cache
    analyze "${QUICK[@]}" --cache cache games.pgn | cmp - plain
    expect 2 analyze "${QUICK[@]}" --cache first games.pgn
    contains "$stderr" "first is not a file of Tabiya's finished work"
    cmp first plain
    expect 2 analyze "${QUICK[@]}" --cache new -o new games.pgn
}

@test "interleaved shards are the bytes of one run, in every format and past bad records" {
    games 7 >games.pgn
    { pgn fen --ply 3-5 "$EXAMPLES/opera.pgn" && echo '8/8/8/8/8/8/8/8 w - -' && echo "$KIWIPETE"; } >positions
    local input count shard parts
    for input in games.pgn '--json games.pgn' positions; do
        # shellcheck disable=SC2086 # two words
        expect 1 analyze "${QUICK[@]}" $input -o whole
        for count in 3 8; do
            parts=()
            for ((shard = 1; shard <= count; shard++)); do
                # shellcheck disable=SC2086
                analyze "${QUICK[@]}" $input --shard "$shard/$count" -o "$shard.gz" || true
                parts+=("$shard.gz")
            done 2>said
            same "$(<said)" "$stderr"
            pgn interleave "${parts[@]}" | cmp - whole
        done
    done
}

@test "a wrong shard is refused, and shards out of order are noticed" {
    printf '1. e4 *\n\n1. d4 *\n\n' >two.pgn
    printf '1. c4 *\n\n' >one.pgn
    local shard
    for shard in 0/2 3/2 2 1/0 a/b; do
        expect 2 analyze --shard "$shard" two.pgn
        contains "$stderr" '--shard takes K/N'
    done
    expect 2 analyze --shard 1/2 -o two.pgn two.pgn
    contains "$stderr" 'one shard cannot replace its input'
    expect 1 pgn interleave one.pgn two.pgn
    contains "$stderr" 'one.pgn has 1 record and two.pgn has 2'
    same "$output" $'1. c4 *\n\n1. e4 *\n\n1. d4 *'
}

@test "shards whose names skip a number draw a warning, though their lengths fit" {
    tee part-{1..11}.pgn <<<'1. e4 *' >/dev/null
    expect 0 pgn interleave part-{1..11}.pgn
    same "$stderr" ''
    expect 0 pgn interleave part-{1,10,11,2}.pgn
    contains "$stderr" 'part-10.pgn follows part-1.pgn; is a shard missing or out of order?'
    expect 0 pgn interleave part-{1,2,4}.pgn
    contains "$stderr" 'part-4.pgn follows part-2.pgn'
}

# recipe WORD: the example of the manual that has the word, as a script.
recipe() {
    awk -v word="$1" '/^\.Bd/ { text = ""; next } /^\.Ed/ && text ~ word { printf "%s", text }
        { sub(/\\e$/, "\\"); text = text $0 "\n" }' "$ROOT/man/analyze.1"
}

@test "the manual's recipes for GNU parallel and Slurm give one run's result" {
    export TABIYA_ENGINE=builtin TABIYA_HASH=1 TABIYA_BUDGET=200 PARALLEL_HOME=$PWD
    games 14 | pgn fmt 2>/dev/null >games.pgn || true
    analyze games.pgn >whole.pgn
    recipe sshlogin | sed 's/^hosts=.*/hosts=:/' >local.sh
    bash -e local.sh
    cmp annotated.pgn whole.pgn
    rm part-*
    recipe SBATCH >task.sh
    local task
    for task in {1..12} 1; do
        SLURM_ARRAY_TASK_ID=$task sh task.sh
    done
    pgn interleave part-{1..12}.pgn | cmp - whole.pgn
}
