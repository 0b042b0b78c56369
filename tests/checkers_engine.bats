#!/usr/bin/env bats
# The checkers engine from outside: analysis, annotation, matches and outside programs.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

# program NAME BODY: an outside program that runs BODY with $ms and $position for each line.
program() {
    printf '#!/usr/bin/env bash\nwhile read -r ms position; do %s; done\n' "$2" >"$1"
    chmod +x "$1"
}

@test "lines are ranked for the side to move, and the evaluation is White's" {
    checkers analyze --nodes 20000 --lines 99 --json startpos >start
    jq -e '.lines | length == 7 and (map(.score.cp) | . == (sort | reverse) and (.[0] | fabs) < 30)' start
    # Black, to move, has a man more.
    checkers edit --remove 23 startpos | checkers analyze --nodes 20000 --json >ahead
    jq -e '.lines[0].score.cp > 60 and .lines[0].score.cp < 160 and .eval.cp == -.lines[0].score.cp' ahead
    same "$(TABIYA_CPU=portable checkers analyze --nodes 20000 --lines 99 --json startpos)" "$(cat start)"
}

@test "a capture that is due is followed past the depth" {
    # Black's three jumps, and White's recapture, all lie beyond the one ply.
    same "$(checkers analyze --depth 1 --json W:W11,19,31:B2,7 --lines 9 |
        jq -c '[.lines[] | select(.pv[0] == "31-27") | .score.mate]')" '[-1]'
}

@test "a win is announced when it is proven, by capture or by blockade" {
    contains "$(checkers analyze --depth 6 B:W19:B15)" 'Win in 1'
    same "$(checkers analyze --depth 6 --json W:W29,30:B21 | jq -c '[.best, .eval]')" '["29-25",{"mate":1}]'
    contains "$(on_terminal checkers analyze --depth 16 B:WK2:BK5)" 'Win in 6'
    same "$(checkers analyze --json B:W25,30:B21)" '{"fen":"B:W25,30:B21","status":"no-moves","lines":[]}'
    same "$(echo '[FEN "B:W19:B15"]' | checkers analyze --depth 2 --json | jq -r .best)" 15x24
}

@test "the forty-move rule takes a win away" {
    same "$(checkers analyze --depth 14 --json B:WK2:BK5:H76 | jq -c .eval)" '{"cp":0}'
}

@test "a game's losing move is marked, the same for any jobs, and a second run changes nothing" {
    cat "$EXAMPLES/shot.pdn" "$EXAMPLES/shot.pdn" >games.pdn
    checkers analyze -j2 --nodes 10000 games.pdn >annotated.pdn
    same "$(checkers analyze -j1 --nodes 10000 games.pdn)" "$(cat annotated.pdn)"
    same "$(checkers analyze --nodes 10000 annotated.pdn)" "$(cat annotated.pdn)"
    pgn json annotated.pdn | head -1 >game
    same "$(jq -r '[.moves[] | select(.judgement == "blunder").san][0]' game)" 15-19
    jq -e '.moves[-1].eval.cp > 60' game
    contains "$(cat annotated.pdn)" 'Two for one'
}

@test "a match plays each three-move opening with both colours, and the network beats material" {
    expect 0 checkers match --nodes 1000 --games 20 --json -o games.pdn 'builtin Evaluation=material'
    jq -e '.games == 20 and .score > 0.7' <<<"$output"
    same "$(pgn json games.pdn | jq -r '[.moves[:3][].san] | join(" ")' | head -3)" \
        $'9-13 21-17 5-9\n9-13 21-17 5-9\n9-13 21-17 6-9'
    expect 0 checkers check games.pdn
    same "${#lines[@]}$stderr" 20
    same "$(checkers match --depth 1 --max-moves 3 --deck 156 --json | jq .games)" 312
}

@test "a match ends a game at the third repetition, and after forty quiet moves" {
    # shellcheck disable=SC2016
    program shuffle 'checkers moves "$position" | grep -E "^(1-5|5-1|28-32|32-28)$"'
    contains "$(echo B:WK32:BK1 | checkers match --book - ./shuffle ./shuffle)" '1/2-1/2 (threefold repetition)'
    contains "$(echo B:WK32:BK1:H76 | checkers match --book - ./shuffle ./shuffle)" '1/2-1/2 (forty moves)'
}

@test "a forced move is played at once, and analysed in full" {
    # With an hour a move, only answers that do not wait end in time.
    checkers apply --moves '11-15 22-18' startpos >forced
    contains "$(timeout 60 checkers match --book forced --games 1 --max-moves 1 --movetime 3600000 \
        builtin 'builtin Depth=1' 2>&1)" '(move limit)'
    checkers analyze --depth 9 --movetime 3600000 --json forced | jq -e '.lines[0].depth == 9'
}

@test "an outside program is given the time and the position, and answers with a move" {
    # shellcheck disable=SC2016
    program first 'echo "$ms $position" >>asked; checkers moves "$position" | head -1'
    expect 0 checkers match -j1 --games 2 --movetime 7 --nodes 2000 --json ./first
    same "$(jq -c '[.wins, .engines[1].name]' <<<"$output")" '[2,"first"]'
    contains "$(cat asked)" "7 $(checkers new --opening 1)"
    # shellcheck disable=SC2016
    program once 'printf "\r\n%s\r\n" "$(checkers moves "$position" | head -1)"; break'
    expect 0 checkers match --games 2 --nodes 500 --max-moves 5 ./once
}

@test "an outside program forfeits by an illegal move, a crash or silence" {
    program cheat 'echo 1-32'
    expect 1 checkers match --games 2 --nodes 100 --json ./cheat
    same "$(jq -c '[.wins, .engines[1].forfeits.illegal_move]' <<<"$output")" '[2,2]'
    contains "$stderr" 'gave no legal move'
    program crash 'echo broken >&2; exit 3'
    expect 1 checkers match --games 2 --nodes 100 ./crash
    contains "$stderr" 'exited with status 3'
    program mute ':'
    expect 1 checkers match -j2 --games 2 --nodes 100 --timeout 1 ./mute
    contains "$stderr" 'timed out'
    expect 2 checkers match ./absent
}
