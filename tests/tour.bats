#!/usr/bin/env bats
# The tours of checkers and Tamerlane chess, through the line dialogue.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

# say PROGRAM LESSON LINE...
say() {
    printf '%s\n' "${@:3}" | "$1" tour "$2"
}

# take_tour PROGRAM COUNT: passes each lesson with the move that its hint gives.
take_tour() {
    local lesson hint
    local -a script=()
    for ((lesson = 1; lesson <= $2; lesson++)); do
        script+=("lesson $lesson" hint)
    done
    say "$1" 1 "${script[@]}" | sed -n 's/^Hint: //p' >hints
    same "$(grep -c . hints)" "$2"
    script=()
    while read -r hint; do
        script+=("$hint" next)
    done <hints
    say "$1" 1 "${script[@]}" >transcript
    same "$(grep -c "^Lesson [0-9]* of $2: " transcript)" "$2"
    same "$(grep -c '^Right\. Go on' transcript)" $(($2 - 1))
    contains "$(cat transcript)" 'Right, and that was the last lesson.'
    same "$(tail -1 transcript)" "The lessons are 1 to $2."
}

@test "every lesson of Tamerlane chess is passed by its hint" {
    take_tour tamerlane 30
}

@test "every lesson of checkers is passed by its hint" {
    take_tour checkers 15
}

@test "a wrong move does not pass, and an illegal one is told why" {
    expect 0 say tamerlane 10 f5h3 f5g6
    contains "$output" 'not the one asked for'
    contains "$output" 'it goes two or more squares diagonally'
    lacks "$output" Right
    expect 0 say checkers 6 7x32
    contains "$output" 'not the one asked for'
    lacks "$output" Right
}

@test "any of a lesson's answers passes" {
    same "$(say checkers 12 2x9x18x11x2 again 2x11x18x9x2 | grep -c '^Right')" 2
    same "$(say tamerlane 14 d4f3 again d4f5 | grep -c '^Right')" 2
}

@test "the lessons that promise an end of the game lead to it" {
    ending() { say "$1" "$2" "$3" fen | tail -1 | "$1" moves --json | jq -r .status; }
    same "$(ending tamerlane 24 a8z9)" citadel
    same "$(ending tamerlane 27 b1b10)" checkmate
    same "$(ending tamerlane 28 k7k8)" stalemate
    same "$(say checkers 14 21-25 fen | tail -1 | perft 1 -)" 0
}

@test "a lesson that does not exist is refused" {
    expect 2 say tamerlane 31
    contains "$stderr" 'the lessons are 1 to 30'
    expect 2 say checkers kings
    contains "$stderr" 'the number of a lesson'
}
