#!/usr/bin/env bats
# The endgame trainer, as a dialogue.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

PROGRESS=state/tabiya/endgames.progress

# train LINE...: a sitting at KRK.
train() {
    printf '%s\n' "$@" | analyze endgame train KRK --seed 1
}

position() {
    train fen | tail -1
}

# The best move on the board, or with `last` the worst.
move() {
    analyze endgame probe --json --lines 99 "$(position)" | jq -r ".lines | ${1:-first}.san[0]"
}

solve() {
    local said
    until said=$(train "$(move)") && [[ $said == *Checkmate* ]]; do
        contains "$said" ' plays '
    done
    echo "$said"
}

tally() {
    analyze endgame progress --json | jq -c "select(.ending == \"${1:-KRK}\") | [.mastered, .misses]"
}

@test "a wrong move, a hint, a give-up and a mastery, with a kill and a restart in between" {
    contains "$(train 'puzzle 5')" 'puzzle 5 of 24'
    local start wrong best
    start=$(position) wrong=$(move last) best=$(move)
    mkfifo keys
    analyze endgame train KRK <keys >said &
    local trainer=$!
    exec 4>keys
    printf '%s\n' "$wrong" "$best" >&4
    eventually grep -q ' plays ' said
    contains "$(<said)" "Not the best move: $wrong "
    contains "$(<said)" 'and there is a mate in 3.'
    expect 2 analyze endgame train KRK </dev/null
    contains "$stderr" 'is in use'
    echo moves >&4
    eventually grep -q 'legal moves' said
    kill -9 $trainer
    wait $trainer || true
    exec 4>&-

    analyze endgame train </dev/null >said
    contains "$(<said)" 'KRK, puzzle 5 of 24'
    contains "$(grep '^So far' said)" "$best"
    contains "$(<said)" 'After a wrong move'
    contains "$(<said)" 'mate in 2.'
    contains "$(solve)" 'Solved after a wrong move'
    same "$(tally)" '[0,1]'
    train reset >/dev/null
    same "$(position)" "$start"

    train next >/dev/null
    contains "$(train hint)" "Hint: $(move)"
    train reset >/dev/null
    contains "$(solve)" 'Solved with help'

    train next giveup forward >said
    contains "$(grep '^Solution' said)" '#'
    contains "$(train forward "$best")" 'no move can be made now'
    same "$(tally)" '[0,3]'

    train next >/dev/null
    contains "$(solve)" 'Mastered!'
    same "$(tally)" '[1,3]'
    contains "$(analyze endgame progress)" 'KRK     win     1 of 24       3'
}

@test "mates go from short to long, and a missed puzzle returns after four fresh ones" {
    train hint next next next next next next >said
    same "$(sed -n 's/^KRK, puzzle \([0-9]*\) .*/\1/p' said | xargs)" '1 2 3 4 5 1 6'
    for number in {1..24}; do echo "puzzle $number"; done | analyze endgame train KRK | tail -n +4 >said
    sed -n 's/^KRK.* mate in \([0-9]*\)\./\1/p' said >claimed
    sort -nc claimed
    same "$(sed -n '1p;$p' claimed | xargs)" '1 16'
    same "$(sed -n 's/^Position: //p' said | analyze endgame probe --json | jq '(.dtm + 1) / 2')" "$(<claimed)"
    for number in {1..24}; do echo "puzzle $number"; done | analyze endgame train --shuffle --seed 1 KRK | tail -n +4 |
        sed -n 's/^KRK.* mate in \([0-9]*\)\./\1/p' >shuffled
    same "$(sort -n shuffled)" "$(<claimed)"
    [[ $(<shuffled) != "$(<claimed)" ]]
}

@test "looking back changes nothing, and no move is taken there" {
    train 'puzzle 9' >/dev/null
    local start best after
    start=$(position) best=$(move)
    train "$best" >/dev/null
    after=$(position)
    train start "$best" forward end fen >said
    contains "$(<said)" "The start: $start"
    contains "$(<said)" 'You are looking back'
    same "$(tail -1 said)" "$after"
    same "$(tally)" '[0,0]'
}

@test "in practice any move stands and is taken back, the defender may be weak, and nothing is mastered" {
    train 'puzzle 20' >/dev/null
    local start worst best
    start=$(position) worst=$(move last) best=$(move)
    train 'practice on' "$worst" fen undo fen >said
    contains "$(<said)" 'Not the best move'
    contains "$(<said)" ' plays '
    same "$(grep -cx "$start" said)" 1
    for seed in 1 2 3 4 5 6 7 8; do
        printf '%s\n' "$best" undo | analyze endgame train KRK --strength 0 --seed $seed | grep ' plays '
    done | sort -u >replies
    (($(wc -l <replies) > 1))
    train 'puzzle 1' >/dev/null
    contains "$(train 'practice on' "$(move)")" 'Solved in practice'
    same "$(tally)" '[0,0]'
    contains "$(train next undo)" 'only in practice'
}

@test "practice goes on against the same strength, which each course keeps" {
    train 'puzzle 20' 'practice on' 'strength 30' >/dev/null
    contains "$(analyze endgame train --practice KRK <<<"$(move)")" 'Practice, strength 30'
    contains "$(analyze endgame train --practice KQK </dev/null)" 'Practice, strength 100'
    contains "$(train)" 'Practice, strength 30'
    analyze endgame train --strength 0 </dev/null >/dev/null
    contains "$(train)" 'Practice, strength 0'
}

@test "a draw is defended: a losing move comes back, and holding it is mastery" {
    train() { printf '%s\n' "$@" | analyze endgame train --defend KPK --seed 1; }
    contains "$(train 'puzzle 12')" 'hold the draw'
    local said moves=0
    until said=$(train "$(move)") && [[ $said == *Mastered* ]]; do
        ((++moves < 12))
    done
    train next >/dev/null
    contains "$(train "$(move last)")" 'loses to mate in'
    same "$(tally KPK)" '[1,1]'
    expect 2 analyze endgame train --defend KQK
    expect 2 analyze endgame train KBK
    contains "$stderr" 'no won position'
}

@test "a reset asks first, is for one ending or all, and keeps the puzzles and their order" {
    solve >/dev/null
    printf 'hint\n' | analyze endgame train KQK >/dev/null
    train 'puzzle 7' >seventh
    expect 1 analyze endgame reset </dev/null
    contains "$stderr" 'Reset the progress of all endings, with 1 puzzle mastered?'
    train 'reset KRK' no yes >/dev/null
    same "$(tally)$(tally KQK)" '[1,0][0,1]'
    contains "$(train 'reset KRK' yes)" 'puzzle 1 of 24'
    same "$(tally)$(tally KQK)" '[0,0][0,1]'
    echo y | analyze endgame reset
    same "$(tally KQK)" '[0,0]'
    same "$(train 'puzzle 7' | tail -3)" "$(tail -3 seventh)"
}

@test "n chooses a knight as well as it says no, and the help has only what serves" {
    train() { printf '%s\n' "$@" | analyze endgame train KPK --seed 2; }
    train 'reset all' n "$(move | cut -d= -f1)" n help >said
    same "$(grep -c 'The progress stays' said)" 1
    contains "$(<said)" '=N only draws'
    lacks "$(<said)" Tamerlane
    mkdir folder
    expect 2 analyze endgame progress --progress folder
    contains "$stderr" 'folder: cannot read'
}

@test "a damaged or later file is refused and left as it is, and other line ends are none" {
    train hint >/dev/null
    cp $PROGRESS sound
    local harm
    for harm in 's/^attempt 0 0 1/attempt 0 0 0/' '/^check/d' '3s/win/won/' '1s/1/2/' '1d'; do
        sed "$harm" sound | tee spoilt >$PROGRESS
        expect 2 analyze endgame train KRK </dev/null
        contains "$stderr" "$PROGRESS"
        contains "$stderr" 'it is left as it is'
        cmp spoilt $PROGRESS
    done
    sed 's/$/\r/' sound >$PROGRESS
    same "$(tally)" '[0,1]'
}
