#!/usr/bin/env bats
# The checkers databases: their contents, their files, and the engine's use of them.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

FIRST_POSITION='W:WK23,K27:B12,K28'

setup_file() {
    export FOUR=$BATS_FILE_TMPDIR/four
    checkers endgame build --quiet --pieces 4 --tables "$FOUR"
}

@test "every ending of up to four pieces has the reference's counts and longest results" {
    local reference=$ROOT/tests/cases/checkers/endgames.tsv
    checkers endgame list --json --tables "$FOUR" | jq -r '
        (.ending | split("v") | map([scan("K")], [scan("M")] | length)) as $material |
        [.pieces, $material[], .positions, .wins, .losses, .draws, .longest_win, .longest_loss] | @tsv' >ours
    same "$(sort ours)" "$(tail -n +2 "$reference" | cut -f1-11 | sort)"
    tail -n +2 "$reference" | cut -f12 >longest
    same "$(checkers endgame probe --json --tables "$FOUR" longest | jq .dtm)" "$(tail -n +2 "$reference" | cut -f10)"
    same "$(checkers edit --swap-colors longest | checkers endgame probe --json --tables "$FOUR" | jq .dtm)" \
        "$(tail -n +2 "$reference" | cut -f10)"
    checkers endgame list --json --tables "$FOUR" | checkers endgame probe --tables "$FOUR" |
        jq -es 'all(.dtm == .longest_win)'
    expect 0 checkers endgame verify --tables "$FOUR"
}

@test "the files are the same for any jobs and on the portable path" {
    TABIYA_CPU=portable checkers endgame build -j3 --pieces 4 --tables other
    diff -r "$FOUR" other
}

@test "a probe gives the result, the ranked moves and a line that ends the game" {
    export TABIYA_TABLES=$FOUR
    same "$(checkers endgame probe "$FIRST_POSITION")" "$FIRST_POSITION ; wdl win; dtm 57; bm 27-32;"
    same "$(checkers endgame probe --json B:WK14:BK1)" '{"fen":"B:WK14:BK1","wdl":"draw","best":"1-5","eval":{"cp":0}}'
    same "$(checkers endgame probe --json B:W25,30:B21)" \
        '{"fen":"B:W25,30:B21","wdl":"loss","dtm":0,"status":"no-moves","lines":[]}'
    checkers endgame probe --json --lines 99 "$FIRST_POSITION" >found
    same "$(jq -c '[.eval, (.lines | length), .lines[0].score, (.lines[0].pv | length), .lines[1].dtm]' found)" \
        '[{"mate":29},6,{"mate":29},57,61]'
    same "$(checkers apply --moves "$(jq -r '.lines[0].pv | join(" ")' found)" "$FIRST_POSITION" |
        checkers moves --json | jq -r .status)" no-pieces
    same "$(checkers endgame probe --lines 2 "$FIRST_POSITION" | checkers endgame probe)" \
        "$(checkers endgame probe "$FIRST_POSITION")"
    contains "$(on_terminal checkers endgame probe "$FIRST_POSITION")" 'Win in 29'
}

@test "a probe builds small endings by itself, and refuses large ones with advice" {
    printf '%s\n' B:WK10:BK2,K9 B:W21-23:B1,2 startpos B:WK2:BK5 >positions
    expect 1 checkers endgame probe --json positions
    same "$(jq .dtm <<<"$output" | xargs)" '33 11'
    contains "$stderr" 'checkers endgame build --pieces 5'
    contains "$stderr" 'there are 24 pieces'
    [[ -f $XDG_CACHE_HOME/tabiya/tables/checkers-KKvK.table ]]
    expect 2 checkers endgame build 5
    expect 2 checkers endgame build --pieces 7
    expect 2 checkers endgame
    expect 2 checkers endgame list --pieces 3
    expect 0 checkers endgame --tables "$FOUR" list
    expect 2 checkers endgame build --pieces 2 --tables positions/below
}

@test "a cut, spoilt or misplaced file is found and built again" {
    local harm file=tables/checkers-KKvK.table
    checkers endgame build --quiet --pieces 3 --tables tables
    for harm in 'spoil 3' 'spoil 9' 'spoil 80' 'spoil 141' 'spoil 149' 'spoil 900' cut empty longer other; do
        case $harm in
        spoil*) spoil $file "${harm#* }" ;;
        cut) head -c 1000 "$FOUR/${file#*/}" >$file ;;
        empty) : >$file ;;
        longer) echo >>$file ;;
        other) cp tables/checkers-KvKK.table $file ;;
        esac
        expect 1 checkers endgame verify --tables tables
        contains "$stderr" "$file"
        expect 0 checkers endgame build --pieces 3 --tables tables
        contains "$stderr" 'it is built again'
        cmp $file "$FOUR/${file#*/}"
    done
}

@test "damage is never believed by a probe or the search" {
    cp -R "$FOUR" tables
    spoil tables/checkers-KvK.table 200
    expect 0 checkers analyze --tables tables --depth 3 --json B:WK2:BK5
    contains "$stderr" 'has a damaged block; it is not used'
    expect 0 checkers endgame probe --tables tables --json B:WK2:BK5
    same "$(jq .dtm <<<"$output")" 11
    diff -r "$FOUR" tables
}

@test "two processes may build at once, after one that was killed" {
    mkdir tables
    echo half >tables/checkers-KMvK.table.part
    checkers endgame build --quiet --pieces 4 --tables tables &
    local first=$!
    checkers endgame build --quiet --pieces 4 --tables tables
    wait $first
    diff -r "$FOUR" tables
}

@test "the search proves with the databases what it cannot without" {
    same "$(checkers analyze --nodes 2000 --json "$FIRST_POSITION" | jq '.eval | has("cp")')" true
    same "$(checkers analyze --nodes 2000 --json --tables "$FOUR" "$FIRST_POSITION" |
        jq -c '[.eval, .best, (.lines[0].pv | length)]')" '[{"mate":29},"27-32",57]'
    # Five pieces, and four after the capture.
    same "$(checkers analyze --nodes 2000 --json --tables "$FOUR" B:W19,K32:BK14,15,K22 | jq '.eval.mate < 0')" true
}

@test "a win of the databases is not announced when the forty-move rule comes first" {
    verdict() { checkers analyze --nodes 20000 --json --tables "$FOUR" "$1" | jq -c .eval; }
    same "$(verdict "$FIRST_POSITION:H78")" '{"cp":0}'
    contains "$(checkers endgame probe --tables "$FOUR" "$FIRST_POSITION:H78")" 'dtm 57; forty_move_risk; bm'
    # Two kings catch one in 19 plies.
    same "$(verdict B:WK32:BK10,K15:H62 | jq 'has("mate")')" false
    same "$(verdict B:WK32:BK10,K15:H61)" '{"mate":-10}'
    # The man has to move long before the end, which starts the count again.
    same "$(verdict "$FIRST_POSITION:H44")" '{"mate":29}'
}

@test "a match is adjudicated by the databases only on request" {
    # After the capture there are four pieces, and Black has three of them.
    echo B:W19,K32:BK14,15,K22 >book
    expect 0 checkers match -j1 --tables "$FOUR" --book book --nodes 500 --adjudicate -o games.pdn
    contains "$output" '1-0 (endgame tables)'
    same "$(pgn json games.pdn | jq -c '[.tags.Termination, (.moves | length)]' | uniq)" '["adjudication",1]'
    contains "$(checkers match --tables "$FOUR" --book book --nodes 500)" '1-0 (no '
    contains "$(echo B:WK32:BK1 | checkers match --tables "$FOUR" --book - --adjudicate)" '1/2-1/2 (endgame tables)'
}
