#!/usr/bin/env bats
# The engine of Tamerlane chess: composed positions, games, matches and its trainer.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

# board PIECES [OPTION...]: only those pieces, and no swaps unless the options say.
board() {
    tamerlane edit --clear --swaps - --put "$@" startpos
}

# finding POSITION FILTER [OPTION...]: what jq makes of its analysis.
finding() {
    tamerlane analyze --depth 10 --json "${@:3}" "$1" | jq -rc "$2"
}

# How the game stands at the end of the best line.
status_after() {
    tamerlane apply --moves "$(finding "$1" '.lines[0].pv | join(" ")')" "$1" |
        tamerlane moves --json | jq -r .status
}

@test "it finds a mate in 3, and says so" {
    position=$(board Kf1,Ra7,Rb6,kh8)
    same "$(finding "$position" .lines[0].score)" '{"mate":3}'
    same "$(status_after "$position")" checkmate
    contains "$(tamerlane analyze --depth 10 "$position")" 'dm 3; forced "Win in 3";'
    contains "$(on_terminal tamerlane analyze --depth 10 "$position")" 'Win in 3'
}

@test "it wins by stalemate" {
    position=$(board Kh8,Vj7,kk10)
    same "$(finding "$position" '.lines[0].score.mate > 1')" true
    same "$(status_after "$position")" stalemate
}

@test "it saves itself by the swap, without which it is lost" {
    pieces=Kf1,PFe2,PKf2,PVg2,Nc3,Rj5,ra1,kf10
    position=$(board $pieces --swaps w)
    best=$(finding "$position" .best)
    same "$(tamerlane moves --json "$position" | jq -r ".legal[] | select(.uci == \"$best\").kind")" swap
    same "$(finding "$position" '.eval.cp > -100')" true
    same "$(finding "$(board $pieces)" '.eval.mate < 0')" true
}

@test "it runs for the citadel when it is losing, and not when it is winning" {
    position=$(board Kd5,kk10,ek8,ei8,cj10,fj9,vk9,nk1)
    same "$(finding "$position" '[.eval.cp, .lines[0].pv[-1][-2:]]')" '[0,"z9"]'
    same "$(finding "$(board Ka8,kk10,rb1,ra2)" '[.best, .eval.cp]')" '["a8z9",0]'
    same "$(finding "$(board Ka8,Rc1,kf5)" '.best != "a8z9"')" true
}

@test "it guards all three doors when it is winning" {
    same "$(finding "$(board Ka1,Rc8,Nb2,kj2)" '[.best, .eval.cp > 100, .lines[1].score.cp]' --lines 2)" \
        '["c8k8",true,0]'
}

@test "it wins by a jump of the pawn of pawns" {
    same "$(finding "$(board Ka1,Vj8,P1c10,kk10,ei10,ej10,ek9)" '[.best, .eval.mate]')" '["c10j9",1]'
    same "$(finding "$(board Kb1,Ve4,Nh1,P1c10,kd6,rf6)" '[.best, .eval.cp > 100]')" '["c10e5",true]'
}

@test "it scores a repetition as level, and so takes a perpetual check" {
    same "$(finding "$(board Ka1,Ng8,PEh8,kk10,ej9,ek9,wi10,rc3,rd4)" '[.best, .eval.cp]')" '["g8i9",0]'
}

@test "lines are ranked, for the side to move, and can be had after each depth" {
    position=$(tamerlane edit --remove a2 --turn black startpos)
    same "$(finding "$position" '[.lines[].score.cp] | [length, .[0] > 300, . == (sort | reverse)]' --lines 5 -d5)" \
        '[5,true,true]'
    same "$(finding "$position" '.eval.cp == -.lines[0].score.cp' -d5)" true
    same "$(finding startpos '.lines | length' --lines 99 -d2)" 24
    same "$(finding startpos '.lines[2].depth' --lines 3 --stream -d4 | xargs)" '1 2 3 4'
    contains "$(on_terminal tamerlane analyze -d3 "$position")" "Evaluations are Black's"
    same "$(tamerlane analyze -d3 "$position" | tamerlane check)" "$position"
    same "$(finding "$(board Kz9,kk10)" '[.status, .lines]')" '["citadel",[]]'
}

@test "a pawn is worth about 1.00" {
    for square in b3 c3 d3 e3 g3 h3 i3 j3 k3; do tamerlane edit --remove $square startpos; done |
        tamerlane analyze -d6 --json >found
    same "$(jq -s 'map(.eval.cp) | add / length | . < -30 and . > -170' found)" true
}

@test "the result is the same for any jobs and on either CPU path" {
    tamerlane new --random --count 6 --seed 1 >positions
    same "$(tamerlane analyze --nodes 5000 -j3 positions)" \
        "$(TABIYA_CPU=portable tamerlane analyze --nodes 5000 -j1 positions)"
}

@test "a chess engine in the settings is passed over, and one that is asked for is refused" {
    expect 0 env TABIYA_ENGINE=stockfish tamerlane analyze -d1 startpos
    expect 2 tamerlane analyze --engine stockfish startpos
    contains "$stderr" 'only the built-in engine plays'
}

@test "a game is annotated, and a second run changes nothing" {
    printf '[Variant "Tamerlane"]\n[FEN "%s"]\n\n1. c8c7 {Why?} j2k2 2. c7k7 k2l2 1/2-1/2\n' \
        "$(board Ka1,Rc8,Nb2,Nb3,kj2)" >game.pgn
    tamerlane analyze --nodes 5000 -w0 game.pgn >annotated.pgn
    contains "$(<annotated.pgn)" '1. c8c7?? { Why? }'
    contains "$(<annotated.pgn)" '→ 0.00) Blunder. c8k8 was best.'
    lacks "$(<annotated.pgn)" Opening
    same "$(tamerlane analyze --nodes 5000 -w0 annotated.pgn)" "$(<annotated.pgn)"
    same "$(tamerlane analyze --from-evals --json annotated.pgn | jq -c '[.moves[0].judgement, .summary.white.blunders]')" \
        '["blunder",1]'
}

@test "a match writes games that read back, and the learnt evaluation wins it" {
    expect 0 tamerlane match --games 8 --nodes 500 --max-moves 150 --win-score 700 -o games.pgn \
        builtin 'builtin Evaluation=rulebook'
    [[ $output$stderr =~ 8\ games,\ \+([0-9]+)\ =[0-9]+\ -([0-9]+) ]]
    ((BASH_REMATCH[1] > BASH_REMATCH[2]))
    same "$(grep -c '^\[Variant "Tamerlane"\]' games.pgn)" 8
    same "$(tamerlane check games.pgn | wc -l | xargs)" 8
}

@test "the trainer writes weights that compile, the same for any jobs" {
    "$BUILD/dev/train-tamerlane" -q --rounds 1 --games 6 --nodes 100 -j1 -o one.c
    "$BUILD/dev/train-tamerlane" -q --rounds 1 --games 6 --nodes 100 -j3 -o three.c
    cmp one.c three.c
    cc -std=c17 -Werror -I"$ROOT/lib" -fsyntax-only one.c
}
