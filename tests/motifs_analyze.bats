#!/usr/bin/env bats
# The tactics that analyze names by itself, with real Stockfish.

load helpers

FORK='r3k3/6pp/8/3N4/8/8/5PPP/4K3 w - - 1 2'
INTO_FORK='[FEN "r7/3k2pp/8/3N4/8/8/5PPP/4K3 b - - 0 1"] 1... Ke8'
ALLOWS='Allows Nc7+, forking king and rook.'

quick() {
    analyze --nodes 5000 --width 0 "$@"
}

@test "--motifs gives what the pipe would, for positions" {
    printf '%s\n' "${FORK% 1 2}" '7k/5Q2/6K1/8/8/8/8/8 b - -' "$KIWIPETE" >in
    quick --lines 2 --motifs in >one-step
    contains "$(<one-step)" 'fork: Nc7+ forks'
    quick --lines 2 in | motifs | cmp - one-step
    quick --lines 2 --motifs one-step | cmp - one-step
    quick --lines 2 --motifs --json in >one-step
    quick --lines 2 --json in | motifs | cmp - one-step
    quick --lines 2 --motifs one-step | cmp - one-step
    lacks "$(quick --json in)" themes
}

@test "and for games" {
    local form
    for form in --quiet --json; do
        quick --motifs "$form" <<<"$INTO_FORK 2. Nc7+ *" >one-step
        contains "$(<one-step)" 'Nc7+ forks the king on e8'
        quick "$form" <<<"$INTO_FORK 2. Nc7+ *" | motifs --width 0 | cmp - one-step
        quick --motifs one-step | cmp - one-step
    done
    contains "$(analyze --from-evals --motifs -q <<<"$INTO_FORK 2. Nc7+ *")" 'forks the king'
}

@test "the table on a terminal always names the tactics" {
    run on_terminal analyze --nodes 5000 "$FORK"
    contains "$output" 'fork, short'
    contains "$output" 'Nc7+ forks the king on e8 and the rook on a8.'
}

@test "a verdict says what the mistake allowed or missed" {
    quick <<<"$INTO_FORK 2. h3 *" >out
    grep -Eq "Blunder\. [A-Za-z0-9+]+ was best\. ${ALLOWS/+/\\+}" out || fail "$(<out)"
    contains "$(<out)" 'Nc7+ was best. Misses Nc7+, forking king and rook.'
    contains "$(quick <<<'1. f3 e5 2. g4 *')" 'Allows Qh4#, mating at once.'
    contains "$(quick <<<'1. Nf3 e6 2. a3 Qg5 *')" 'Allows Nxg5, winning the queen.'
}

@test "a mistake that loses nothing by force gets no reason" {
    quick <<<'1. e4 e5 2. Ke2 *' >out
    contains "$(<out)" 'was best. }'
    lacks "$(<out)" 'Allows'
}

@test "a second run replaces the reason, and leaves a person's words" {
    quick <<<"$INTO_FORK *" >once
    quick once | cmp - once
    analyze --from-evals --width 0 once | cmp - once
    sed 's/Nc7+, forking king and rook\./Nb6, pinning rook to queen. Misses Ra1+, which I saw./' once | quick >twice
    contains "$(<twice)" "$ALLOWS"
    lacks "$(<twice)" 'pinning'
    contains "$(<twice)" '{ Misses Ra1+, which I saw. }'
    same "$(quick <<<"$INTO_FORK { $ALLOWS } *" | grep -o Allows | wc -l | xargs)" 2
}

@test "a recapture that is not made is no missed win" {
    quick <<<'1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 h6 *' >out
    contains "$(<out)" 'xc6 was best.'
    lacks "$(<out)" 'winning the bishop'
}

@test "analysing again drops the themes and motifs of the old lines" {
    local form
    for form in --quiet --json; do
        quick "$form" --lines 2 --motifs "$FORK" | quick | cmp - <(quick "$form" "$FORK")
    done
}

@test "a move does not allow what the best line concedes too" {
    # The knight takes the rook wherever the king goes.
    quick <<<'[FEN "R3K3/2n3p1/6k1/8/8/8/5PPP/8 w - - 0 1"] 1. Kf8 *' >out
    contains "$(<out)" 'was best.'
    lacks "$(<out)" 'Allows Nxa8'
}
