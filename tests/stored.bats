#!/usr/bin/env bats
# Files that the first release wrote, which every later one must open. Never make them anew.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

STORED=$ROOT/tests/cases/stored
QUEEN='8/8/8/8/8/2k5/7Q/K7 w'

take() {
    cp "$STORED/$1" "${2:-$1}"
}

# The large ones have weights that repeat, so that they pack well.
unpack() {
    gzip -dc "$STORED/$1.gz" >"$1"
}

# refuses FILE OFFSET WORDS COMMAND...: with that byte changed, the command says so and keeps off.
refuses() {
    local file=$1 offset=$2 words=$3
    shift 3
    spoil "$file" "$offset"
    cp "$file" before
    expect 2 "$@"
    contains "$stderr" "$file"
    contains "$stderr" "$words"
    cmp "$file" before
    spoil "$file" "$offset"
}

# near JQ-FILTER NUMBERS: the last figure may depend on the C library.
near() {
    jq -es --argjson wanted "$2" "last | [[$1], \$wanted] | transpose | all(.[0] - .[1] | fabs < 0.00015)" \
        <<<"$output" || fail "$output"
}

@test "a cache opens, and grows by new work alone" {
    take version-1.cache cache
    ask() { analyze --engine builtin --nodes 50 --cache cache startpos; }
    ask >first
    cp cache grown
    (($(wc -c <cache) > $(wc -c <"$STORED/version-1.cache")))
    head -c "$(wc -c <"$STORED/version-1.cache")" cache | cmp - "$STORED/version-1.cache"
    ask | cmp - first
    cmp cache grown
    refuses cache 13 'another version' ask
    refuses cache 1 'is not a file of' ask
}

@test "an interrupted run's file tells what that run was" {
    take version-1.resume out.pgn.resume
    resume() { analyze --engine builtin --nodes 60 --resume -o out.pgn "$STORED/two.pgn"; }
    refuses out.pgn.resume 13 'another version' resume
    expect 2 resume
    contains "$stderr" 'the engine was Scripted'
    contains "$stderr" 'the limit was nodes 500, and is now nodes 60'
    contains "$stderr" 'from 17 bytes with checksum 8c329b89'
    # Damage costs only the entry that it is in: here the first, which describes the run.
    spoil out.pgn.resume 60
    expect 2 resume
    contains "$stderr" 'game 1: cannot resume from out.pgn.resume: the input has changed here'
}

@test "a table of chess opens, and each entry still means what it did" {
    take chess-KQK.table
    same "$(analyze endgame probe --tables . "$QUEEN")" "$QUEEN - - wdl win; dtm 11; bm Qf4;"
    same "$(analyze endgame list --tables . --json | jq -c '[.fen, .longest_win, .black.draws]')" \
        '["8/8/8/5k2/8/8/1Q6/K7 w - - 0 1",19,23048]'
    expect 0 analyze endgame verify --tables . KQK
    cmp chess-KQK.table "$STORED/chess-KQK.table"
}

@test "a table of checkers opens" {
    take checkers-KvK.table
    same "$(checkers endgame probe --tables . B:WK13:BK1 W:WK4:BK12)" \
        $'B:WK13:BK1 ; wdl win; dtm 11; bm 1-5;\nW:WK4:BK12 ; wdl loss; dtm 2; bm 4-8;'
    same "$(checkers endgame list --tables . --json | jq -c '[.wins, .losses, .draws]')" '[230,108,654]'
    cmp checkers-KvK.table "$STORED/checkers-KvK.table"
}

@test "a table that is damaged or of another version is named, and not believed" {
    local case
    for case in '8|another version' '100|damaged header' '5000|damaged block'; do
        take chess-KQK.table
        spoil chess-KQK.table "${case%|*}"
        cp chess-KQK.table before
        expect 1 analyze endgame verify --tables . KQK
        contains "$stderr" "chess-KQK.table: the table "
        contains "$stderr" "${case#*|}"
        cmp chess-KQK.table before
    done
}

@test "a graph opens, and can be explored further" {
    take version-1.graph graph
    explore() { analyze explore --graph graph --json "$@"; }
    same "$(explore --verify | jq -c '[.graph_nodes, .graph_edges, .graph_solved, .graph_walkers]')" '[128,127,4,10]'
    same "$(explore --steps 0 'startpos moves e4 e5 Nf3' | jq -c '[.games, .white_wins, .lines[0].pv[0], .graph_steps]')" \
        '[1,1,"d7d6",100]'
    refuses graph 8 'a newer version' explore --steps 10 startpos
    refuses graph 5000 'fails its checksum' explore --steps 10 startpos
    same "$(explore --steps 100 startpos | jq .steps)" 200
    expect 0 explore --import "$EXAMPLES/opera.pgn"
    contains "$stderr" 'added 0 games'
}

@test "the trainer's progress opens whole" {
    take version-1.progress kept
    same "$(analyze endgame progress --progress kept --json | jq -c '[.ending, .goal, .puzzles, .mastered, .misses]' | xargs)" \
        '[KRK,win,24,1,1] [KPK,draw,24,0,0]'
    refuses kept 1000 'damaged' analyze endgame reset --yes --progress kept all
    contains "$(analyze endgame train --progress kept </dev/null)" 'So far: '
    sed '1s/1/2/' "$STORED/version-1.progress" | tee before >kept
    expect 2 analyze endgame reset --yes --progress kept all
    contains "$stderr" 'a later version'
    cmp kept before
}

@test "a course in practice keeps its opponent's strength" {
    take version-1-practice.progress kept
    contains "$(analyze endgame train --practice --progress kept </dev/null)" 'strength 40'
}

# Every weight of this model counts, so its answers move with any fact that it is told. Those
# include scores from lib/chess/network.bin: if that is to change, keep the old one for models.
@test "a model of human moves opens, and answers as it did" {
    unpack version-1.model
    predict() { analyze predict --json --model version-1.model "$@"; }
    expect 0 predict --rating 1800 --lines 3 "$KIWIPETE"
    contains "$output" '"predictions":[{"uci":"f3e3"'
    near '.expected, .predictions[].p' '[0.489, 0.12681, 0.05725, 0.05343]'
    expect 0 predict --score "$EXAMPLES/opera.pgn"
    near '.top3, .log_loss' '[0.2424, 3.7192]'
    refuses version-1.model 8 'of version 17' predict startpos
    refuses version-1.model 5000 'fails its checksum' predict startpos
}

@test "an interrupted training goes on from its lessons and its checkpoint" {
    unpack version-1.model
    take trained.model.lessons
    gzip -dc "$STORED/trained.model.checkpoint.gz.gz" | gzip -dc >trained.model.checkpoint
    train() { analyze predict --train --resume --model version-1.model --epochs 2 -o trained.model "$STORED/two.pgn"; }
    refuses trained.model.lessons 8 'another version' train
    refuses trained.model.lessons 100 'is damaged' train
    refuses trained.model.lessons 815 'is damaged' train
    refuses trained.model.checkpoint 8 'another version' train
    refuses trained.model.checkpoint 5000 'is damaged' train
    expect 0 train
    contains "$stderr" 'learning from 2 moves of 2 games; 1 more are held out'
    contains "$stderr" 'log loss 1.248'
    expect 0 analyze predict --model trained.model --json --lines 2 '4k3/8/8/8/8/8/4P3/4K3 w'
    near '.predictions[].p' '[0.28754, 0.16444]'
}

@test "a network can be built in" {
    local offset
    unpack version-1.network
    "$BUILD/dev/network_source" kept <version-1.network >kept.c
    same "$(sed -n 4p kept.c | cut -d, -f1-4)" '{{-12,24,-56,16'
    same "$(tail -n 2 kept.c | head -n 1 | cut -d, -f1-4)" '{0,50,-25,81'
    for offset in 8 5000; do
        spoil version-1.network $offset
        expect 1 "$BUILD/dev/network_source" kept <version-1.network
        contains "$stderr" 'damaged, or no network of this version'
        spoil version-1.network $offset
    done
}
