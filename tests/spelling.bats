#!/usr/bin/env bats
# The same thing is said in the same way to every verb and game, and what is offered is heeded.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

@test "a verb does not offer what it has no use for" {
    local words
    while read -r words; do
        # shellcheck disable=SC2086 # they are words
        expect 2 $words 1 </dev/null
        contains "$stderr" "unknown option ${words##* }"
    done <<'END'
motifs --lines
motifs puzzles --lines
analyze suite --lines
analyze config --option
analyze endgame train --think
checkers play --elo
checkers view --board-style
tamerlane play --engine-log
tamerlane match --engine-log
END
    expect 2 motifs --engine-log log startpos
    contains "$stderr" '--engine-log needs --engine'
}

@test "moves has --san and a status in every game" {
    same "$(checkers moves B:W10,18,32:B6) $(checkers moves --san B:W10,18,32:B6)" '6x15x22 6x22'
    same "$(tamerlane moves --san --from f3 startpos)" f3f4
    same "$(fen moves --json '7k/5Q2/6K1/8/8/8/8/8 b' '7k/8/6K1/8/8/8/8/R7 b - - 100 80' | jq -r .status | xargs)" \
        'stalemate playing'
}

@test "--pieces holds for a game that stands for its last position" {
    same "$(fen moves --pieces de --san --from f3 <<<'1. Sf3 Sf6 *' | xargs)" 'Sd4 Se5 Sg1 Sg5 Sh4'
}
