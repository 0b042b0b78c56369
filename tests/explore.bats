#!/usr/bin/env bats
# analyze explore: growing a graph, its file, and what it tells.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

MATE_IN_TWO='4r3/1k6/pp3P2/1b5p/3R1p2/P1R2P2/1P4PP/6K1 b - - 0 35'
WALLED='k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1'

explore() {
    analyze explore --graph g "$@"
}

ask() {
    explore --steps 0 --json "$1" | jq -c "$2"
}

# in_background ARGUMENT...: starts a long run as $writer.
in_background() {
    analyze explore --graph g --movetime 60000 --json "$@" >out 2>errors 3>&- &
    writer=$!
}

teardown() {
    [[ -z ${writer:-} ]] || kill -9 "$writer" 2>/dev/null || true
}

has_saved() {
    [[ -s g && $(explore --totals --json | jq .graph_steps) -gt 0 ]]
}

@test "a record has the lines, best first, and the totals" {
    echo '{"fen":"3qk3/8/8/6B1/8/8/8/R3K3 w - -","rating":1500,"themes":[]}' >in.jsonl
    explore --steps 2000 in.jsonl >out
    same "$(jq -c '[.best, .lines[0].san[0], .rating, .themes, .steps, .stopped, .untried]' out)" \
        '["g5d8","Bxd8",1500,null,2000,"steps",0]'
    same "$(jq '[.lines[].pv[0]] | sort' out)" "$(fen moves in.jsonl | jq '[.legal[].uci] | sort')"
    same "$(jq '[.lines[].score.cp] | . == (sort | reverse)' out)" true
    same "$(jq '.eval == .lines[0].score and .graph_nodes + .graph_transpositions - .graph_edges <= 1' out)" true
    same "$(explore --totals --json | jq -c '[.graph_nodes, .graph_steps, .graph_roots]')" \
        "$(jq -c '[.graph_nodes, 2000, 1]' out)"
    same "$(motifs out | jq '.lines[0] | has("themes")')" true
}

@test "text gives EPD on a pipe, also for a query, and a table on a terminal or on request" {
    same "$(explore "$MATE_IN_TWO")" \
        "${MATE_IN_TWO% 0 35} fmvn 35; bm Re1+; dm 2; acd 3; pv Re1+ Kf2 Rf1#; engine \"Tabiya graph\";"
    contains "$(on_terminal analyze explore "$MATE_IN_TWO")" 'Black mates in 2'
    same "$(explore --steps 0 "$MATE_IN_TWO" "$WALLED" | cut -d';' -f2-3 | head -n 1)" ' bm Re1+; dm 2'
    expect 0 explore --steps 0 --format table --lines 1 "$MATE_IN_TWO" "$WALLED"
    [[ ${lines[3]} =~ ^\ +1\ +Re1\+\ +#-2\ +win\ +exact\ +[0-9]+\ +36\.\ Kf2\ Rf1#$ ]]
    same "${lines[5]}" 'White to move. This position is not in the graph.'
}

@test "mates and draws are proved, and the run then ends" {
    local keys='[.wdl, .dtm, .dtm_exact, .stopped, .eval]'
    same "$(explore --json "$MATE_IN_TWO" | jq -c "$keys")" '["win",3,true,"solved",{"mate":-2}]'
    same "$(ask "$MATE_IN_TWO moves Re1" '[.wdl, .dtm, .lines[0].wdl]')" '["loss",2,"loss"]'
    same "$(explore --json "$WALLED" | jq -c "$keys")" '["draw",null,null,"solved",{"cp":0}]'
    same "$(explore --json --steps 5000 '6k1/6p1/8/7Q/8/8/rq6/7K w - -' | jq -c '[.wdl, .at_least, .best]')" \
        '[null,"draw","h5e8"]'
    same "$(explore --json "$MATE_IN_TWO moves Re1 Kf2 Rf1" | jq -c '[.status, .wdl, .dtm, .lines, .best]')" \
        '["checkmate","loss",0,[],null]'
    same "$(explore --json --mode dovetail '6k1/5ppp/8/8/8/8/8/R3K3 w - -' | jq -c '[.dtm, .best]')" '[1,"a1a8"]'
}

@test "a distance is a bound until quicker mates are excluded" {
    local position='k7/8/8/3K4/8/8/8/7R w - -'
    same "$(explore --json --mode dovetail --steps 200000 "$position" | jq -c '[.wdl, .dtm_exact]')" '["win",false]'
    contains "$(explore --steps 0 --format table "$position")" 'White mates in at most'
    same "$(explore --json --exact "$position" | jq -c '[.dtm, .dtm_exact]')" '[5,true]'
}

@test "tables close the nodes that they know, in an old graph too" {
    local rook='8/8/8/4k3/8/8/8/KR6 w - -' keys='[.wdl, .dtm, .dtm_exact]'
    same "$(explore --steps 500 --json "$rook" | jq -c '[.wdl, .at_least]')" '[null,"draw"]'
    analyze endgame build --quiet KRK
    explore --json "$rook" >out
    same "$(jq -c "$keys" out)" "$(analyze endgame probe --json "$rook" | jq -c '[.wdl, .dtm, true]')"
    same "$(jq -c '[.steps, .untried, (.lines[0].pv | length) == .dtm, .lines[0].san[-1][-1:]]' out)" '[500,0,true,"#"]'
    # Taking the knight wins by the table, but there may be a quicker way.
    same "$(explore --json '8/8/8/4k3/8/8/1n6/KR6 w - -' | jq -c '[.wdl, .dtm_exact, .steps < 20]')" '["win",false,true]'
    same "$(analyze explore --tables '' --steps 50 --json "$rook" | jq .wdl)" null
    # The tables know nothing of castling, so this root is not closed.
    same "$(explore --exact --json '8/8/8/8/8/8/8/R3K1k1 w Q -' | jq -c '[.wdl, .steps > 0]')" '["win",true]'
    # The one move that a game has made throws the win away.
    printf '[FEN "8/8/8/8/8/2k5/8/KR6 w - - 0 1"]\n1. Rb3+ Kxb3 1/2-1/2\n' | explore --import >/dev/null
    same "$(ask '8/8/8/8/8/2k5/8/KR6 w - -' '[.wdl, .best, .lines[0].wdl]')" '["win",null,"draw"]'
}

@test "no proof contradicts the tables" {
    analyze endgame build --quiet --tables tables KPK
    printf '%s\n' '2k5/8/8/3K4/8/8/8/6Q1 w - -' 'k7/8/1K6/P7/8/8/8/8 w - -' >roots.fen
    explore --steps 20000 roots.fen >/dev/null
    explore --steps 0 --format dot --plies 200 --lines 30 roots.fen | sed -n 's/.*tooltip="\([^"]*\)".*peripheries.*/\1/p' >all.fen
    explore --steps 0 --json --lines 1 all.fen >graph.jsonl
    analyze endgame probe --tables tables --json all.fen >tables.jsonl
    jq -nc --slurpfile ours graph.jsonl --slurpfile truth tables.jsonl -f "$ROOT/tests/tools/contradictions.jq" >found
    same "$(jq -c '[.contradictions, .wins > 50, .losses > 20, .draws > 100, .bounds > 5]' found)" '[[],true,true,true,true]'
}

@test "100,000 steps in one run and in two give the same graph and output" {
    analyze explore --graph whole --seed 5 --steps 100000 --json startpos >one
    explore --seed 5 --steps 50000 startpos >/dev/null
    explore --seed 5 --steps 50000 --json startpos >two
    cmp whole g
    cmp one two
    same "$(jq .steps two)" 100000
}

@test "the seed and the mode change the walk, and the CPU path and --jobs do not" {
    printf '%s\n' "$START" "$KIWIPETE" "$MATE_IN_TWO" >in.fen
    analyze explore --steps 3000 --json -j1 in.fen >usual
    TABIYA_CPU=portable analyze explore --steps 3000 --json -j3 in.fen | cmp - usual
    [[ $(analyze explore --steps 3000 --json --seed 1 in.fen) != "$(<usual)" ]]
    # Ten rounds take 1 + 2 + ... + 10 steps.
    same "$(analyze explore --steps 55 --mode dovetail --json startpos | jq -c '[.graph_walkers, .graph_depth]')" '[10,10]'
}

@test "another root shares the graph, and each goes on where it was" {
    explore --steps 3000 startpos >/dev/null
    same "$(explore --steps 1000 --json 'startpos moves e4' | jq -c '[.steps, .graph_steps, .graph_roots]')" '[1000,4000,2]'
    same "$(explore --steps 500 --json startpos | jq -c '[.steps, .graph_roots]')" '[3500,2]'
}

@test "a line in focus is explored and reported" {
    local line='h4 a5 Rh3 Ra6 g4'
    same "$(explore --steps 800 --focus "1. h4 a5 2. Rh3 Ra6 3. g4" --json startpos | jq -r '.focus.san[:5] | join(" ")')" "$line"
    same "$(ask "startpos moves $line" .untried)" 0
    expect 1 explore --focus 'e4 e4' startpos
    contains "$stderr" 'argument 1: --focus: '
}

@test "a run ends at --movetime and at --memory" {
    same "$(explore --movetime 30 --json startpos | jq -r .stopped)" movetime
    same "$(explore --memory 4 --json startpos | jq -r .stopped)" memory
    same "$(analyze explore --memory 2 --json startpos | jq '.graph_nodes | . > 10000 and . < 20000')" true
}

@test "a long run saves as it goes, keeps a second writer out, and saves on a signal" {
    local before
    in_background --save-every 1 startpos
    eventually has_saved
    expect 2 explore --steps 10 startpos
    contains "$stderr" 'g is in use by another writer'
    expect 2 explore --import "$EXAMPLES/opera.pgn"
    before=$(ask startpos .steps)
    kill -TERM "$writer"
    wait "$writer" || same $? 143
    same "$(jq -r .stopped out)" interrupt
    same "$(ask startpos .steps)" "$(jq .steps out)"
    ((before > 0 && $(jq .steps out) >= before))
}

@test "an interrupted run does not replace its input with a part of it" {
    printf '%s\n' "$START" "$KIWIPETE" | tee before >in.fen
    in_background --save-every 1 -o in.fen in.fen
    eventually has_saved
    kill -TERM "$writer"
    wait "$writer" || same $? 143
    cmp in.fen before
}

@test "work is saved when a signal comes between positions, or the pipe closes" {
    mkfifo in
    in_background --steps 300 in
    exec 4>in
    echo startpos >&4
    eventually test -s out
    kill -TERM "$writer"
    wait "$writer" || same $? 143
    exec 4>&-
    same "$(<errors)" ''
    same "$(ask startpos .steps)" 300
    yes "$KIWIPETE" | explore --steps 10 --json 2>errors | head -n 1 >/dev/null
    same "$(<errors)" ''
    (($(ask "$KIWIPETE" .steps) >= 10))
}

@test "kill -9 during a save leaves a graph that opens; a large one is read in part" {
    explore --steps 450000 startpos >/dev/null
    local tries
    for ((tries = 0; tries < 10; tries++)); do
        cp g before
        in_background --steps 1 startpos
        until [[ -s g.tabiya-tmp ]] || ! kill -0 "$writer" 2>/dev/null; do :; done
        kill -9 "$writer" 2>/dev/null || true
        wait "$writer" || true
        explore --verify >/dev/null
        [[ ! -s g.tabiya-tmp ]] || break
    done
    [[ -s g.tabiya-tmp ]]
    cmp g before
    explore --steps 1 startpos >answer
    [[ ! -e g.tabiya-tmp ]]

    # The last byte is of a queue, which no query reads; byte 200 is of the first node.
    ask startpos . >answer
    printf '\x55\xaa' | dd of=g bs=1 seek=$(($(wc -c <g) - 2)) conv=notrunc 2>/dev/null
    ask startpos . | cmp - answer
    expect 2 explore --verify
    contains "$stderr" 'g is damaged: the block of its queues'
    expect 2 explore --steps 1 startpos
    printf '\x55\xaa' | dd of=g bs=1 seek=200 conv=notrunc 2>/dev/null
    expect 2 explore --steps 0 startpos
    contains "$stderr" 'g is damaged: the block of its nodes at byte 136 fails its checksum'
    same "$output" ''
}

@test "a damaged, newer or foreign file is refused, and left as it is" {
    local damage steps
    analyze explore --graph good --steps 500 startpos >/dev/null
    for damage in 'cut short' 'too long' 'fails its checksum' 'newer version' 'not a graph'; do
        cp good g
        case $damage in
        cut*) head -c 9000 good >g ;;
        too*) echo >>g ;;
        fails*) printf '\x55\xaa' | dd of=g bs=1 seek=5000 conv=notrunc 2>/dev/null ;;
        newer*) printf '\x02' | dd of=g bs=1 seek=8 conv=notrunc 2>/dev/null ;;
        not*) cp "$EXAMPLES/opera.pgn" g ;;
        esac
        cp g before
        for steps in 0 10; do
            expect 2 explore --steps "$steps" startpos
            contains "$stderr" "$damage"
        done
        cmp g before
    done
}

@test "a new graph opens from the start of its first run, and an empty file only for a writer" {
    mkfifo in
    in_background --steps 300 in
    eventually test -s g
    kill -9 "$writer"
    wait "$writer" || same $? 137
    same "$(explore --verify --json | jq .graph_nodes)" 0
    : >g
    expect 2 explore --verify
    contains "$stderr" 'g is an empty file'
    same "$(explore --steps 10 --json startpos | jq .steps)" 10
}

@test "a save that fails leaves the old graph, and links and permissions are kept" {
    analyze explore --graph real --steps 100 startpos >/dev/null
    chmod 640 real && ln -s real g && cp real before
    expect 2 bash -c 'ulimit -f 100 && analyze explore --graph g --steps 5000 startpos'
    contains "$stderr" 'it is left as it was'
    cmp real before
    explore --steps 100 startpos >/dev/null
    [[ -L g && $(find real -perm 640) && ! -e real.tabiya-tmp ]]
    same "$(ask startpos .steps)" 200
}

@test "wrong usage is refused before anything is written" {
    expect 2 analyze explore --steps 0 startpos
    contains "$stderr" '--graph FILE'
    expect 2 explore --steps 0 startpos
    contains "$stderr" 'cannot read g'
    expect 2 explore --mode dovetail --focus e4 startpos
    expect 2 explore --depth 5 startpos
    contains "$stderr" '--steps'
    expect 2 explore --compare builtin --format dot startpos
    expect 2 explore -o g startpos
    expect 2 explore missing.fen
    expect 2 explore --compare ./missing startpos
    expect 2 analyze explore --graph . startpos
    [[ ! -e g ]]
}

@test "the vicinity is exported as PGN and as DOT" {
    explore --steps 4000 startpos >/dev/null
    explore --steps 0 --format pgn --plies 2 --lines 3 startpos >out.pgn
    same "$(pgn json out.pgn | jq -c '[.moves[0].uci, .moves[0].variations[][0].uci]')" \
        "$(ask startpos '[.lines[:3][].pv[0]]')"
    same "$(pgn json out.pgn | jq '[.. | .eval? // empty] | length')" 12
    explore --steps 0 --format dot --plies 2 --lines 3 startpos >out.dot
    same "$(head -n 1 out.dot) $(grep -c tooltip out.dot) $(grep -c -- '->' out.dot)" 'digraph positions { 13 12'

    explore "$WALLED" >/dev/null
    explore --steps 0 --format pgn --plies 200 --lines 9 "$WALLED" >out.pgn
    same "$(pgn check out.pgn)" 1
    contains "$(pgn fmt --width 0 out.pgn)" 'transposes to 1.K'
    same "$(explore --steps 0 --format dot --plies 200 --lines 9 "$WALLED" | grep -c tooltip)" 1152
}

@test "a graph serves as an engine" {
    analyze explore --graph 'my graph' --steps 3000 --lines 2 --json startpos >own
    same "$(analyze --engine 'graph:my graph' --lines 2 --json startpos | jq -c '[.lines[] | .score, .pv]')" \
        "$(jq -c '[.lines[] | .score, .pv]' own)"
    expect 1 analyze --engine 'graph:my graph' "$KIWIPETE"
    contains "$stderr" 'this position is not in the graph'
    contains "$(echo lines | pgn view --engine 'graph:my graph' "$EXAMPLES/opera.pgn")" \
        "1. $(jq -r '.lines[0].san[0]' own)"
    expect 2 analyze --engine graph:missing startpos
}

@test "--compare sets an engine's lines beside the graph's, and counts agreement" {
    printf '%s\n' "$MATE_IN_TWO" '3qk3/8/8/6B1/8/8/8/R3K3 w - -' >in.fen
    expect 0 explore --steps 4000 --compare stockfish --nodes 5000 --json in.fen
    same "$(jq -c '[.compare | .best, .agrees, .rank, (.lines | length)]' <<<"${lines[0]}")" '["e8e1",true,1,3]'
    contains "$stderr" "first in 2 of 2 positions (100.0%)"
    # After one step the graph knows only the move that a walker happened on.
    explore --steps 1 "$KIWIPETE" >/dev/null
    expect 0 explore --steps 0 --format table --compare stockfish --nodes 5000 in.fen "$KIWIPETE" startpos
    contains "$output" 'plays a move that the graph lacks'
    contains "$output" 'first in 2 of 3 positions (66.7%), and among its first three in 2 (66.7%); the graph has no move in 1 more'
    explore --steps 0 --compare stockfish --nodes 5000 "$MATE_IN_TWO" >compared
    contains "$(<compared)" 'engine "Tabiya graph"; compare_bm Re1+; compare_dm 2; compare_rank 1;'
    explore --steps 0 --compare stockfish --nodes 5000 compared | cmp - compared
}
