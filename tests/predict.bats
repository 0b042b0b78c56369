#!/usr/bin/env bats
# The model of human moves: predicting, scoring, playing, annotating and training.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

SCHOLAR='startpos moves e4 e5 Bc4 Nc6 Qh5'

setup_file() {
    export GAMES=$BATS_FILE_TMPDIR/games.pgn
    analyze match --quiet --games 6 --depth 1 -o "$GAMES" builtin:easy builtin:easy >/dev/null
    # One game over and over: what is learnt from it also tells on the copies that are held out.
    export DRILL=$BATS_FILE_TMPDIR/drill.pgn
    for _ in {1..20}; do pgn fmt "$EXAMPLES/opera.pgn"; done >"$DRILL"
}

# chance MOVE ARGUMENT...
chance() {
    analyze predict --json "${@:2}" | jq --arg move "$1" '.predictions[] | select(.san == $move).p'
}

loss() {
    analyze predict --score --json "$@" | jq 'select(.band == "all").log_loss'
}

@test "a position gets every legal move, likeliest first, and the result to expect" {
    echo "{\"fen\":\"$KIWIPETE\",\"id\":7,\"played\":\"a2a3\"}" | analyze predict >found
    same "$(jq -r '.predictions[].uci' found | sort)" "$(fen moves "$KIWIPETE" | sort)"
    jq -e '[.predictions[].p] | . == (sort | reverse) and (add - 1 | fabs) < 0.001 and min > 0' found
    jq -e '.id == 7 and .predicted_for == 1500 and (.expected - .chances.win - .chances.draw / 2 | fabs) < 0.001' found
    same "$(jq -c .predictions found)" "$(analyze predict --json "$KIWIPETE" | jq -c .predictions)"
    same "$(analyze predict found)" "$(<found)"
    same "$(analyze predict --json --lines 2 startpos | jq -c '[.predictions[].uci]')" '["e2e4","d2d4"]'
    same "$(analyze predict startpos | analyze predict)" "$(analyze predict startpos)"
    contains "$(on_terminal analyze predict startpos)" 'Rated 1500, White wins'
    same "$(analyze predict --json '7k/5Q2/6K1/8/8/8/8/8 b' | jq -c '[.status, .predictions]')" '["stalemate",[]]'
    analyze predict --json 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR '{w,b} | jq -es '.[0].expected > 0.75 and .[1].expected < 0.25'
}

@test "the rating matters, and is clamped with a warning" {
    jq -ne "$(chance Nf6 --rating 800 "$SCHOLAR") > 2 * $(chance Nf6 --rating 2200 "$SCHOLAR")"
    expect 0 analyze predict --json --rating 100 startpos
    contains "$stderr" '100 is clamped to 600'
    same "$output" "$(analyze predict --json --rating 600 startpos)"
    expect 0 analyze predict --json <<<$'[WhiteElo "3900"]\n[BlackElo "?"]\n\n1. e4 *'
    contains "$stderr" 'game 1: warning: the model has learnt ratings from 600'
}

@test "a game's moves are predicted from its tags and its past, and from nothing that came later" {
    local tags=$'[WhiteElo "900"]\n[BlackElo "2100"]\n\n'
    predicted() { analyze predict --json <<<"$tags$1" | jq -c "[.moves[$2][] | [.predicted, .p]]"; }
    same "$(predicted '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 { [%eval #1] } 4. Qxf7# 1-0' 0:6)" \
        "$(predicted '1. e4 { [%clk 0:00:01] } e5 2. Bc4 Nc6 3. Qh5 Nf6 0-1' 0:6)"
    same "$(predicted '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *' 5:6 | jq -c '.[0]')" \
        "[$(predicted '1. e4 e5 2. Bc4 Nc6 3. Qh5 a6 *' 5:6 | jq '.[0][0]'),$(chance Nf6 --rating 2100 "$SCHOLAR")]"
    same "$(predicted '1. e4 *' 0:1 | jq '.[0][1]')" "$(chance e4 --rating 900 startpos)"
    same "$(analyze predict --json --rating 1200 <<<"${tags}1. e4 *" | jq '.moves[0].p')" "$(chance e4 --rating 1200 startpos)"
    [[ $(chance Nf6 "$SCHOLAR") != "$(chance Nf6 "$(fen check "$SCHOLAR")")" ]]
}

@test "PGN keeps what it had, and a second run replaces the first" {
    echo '1. e4 { Best by test [%clk 0:03:00] } (1. d4) 1... -- 2. d4! *' >game.pgn
    analyze predict --rating 900 game.pgn | analyze predict >twice.pgn
    same "$(<twice.pgn)" "$(analyze predict game.pgn)"
    contains "$(<twice.pgn)" '[%predicted e2e4] [%p 0.'
    same "$(pgn json twice.pgn | jq -c '[.moves[0].clock, .moves[0].variations[0][0].san, .moves[2].nags]')" '[180,"d4",[1]]'
    same "$(analyze predict --json twice.pgn | jq -c '.moves[0].comment, [.moves[] | has("p")]')" $'"Best by test"\n[true,false,true]'
}

@test "the output is the same for any jobs and on the portable path, and the score sums it up" {
    analyze predict --json -j1 "$GAMES" >found
    TABIYA_CPU=portable analyze predict --json -j3 "$GAMES" | cmp - found
    analyze predict --score --json "$GAMES" >score
    same "$(jq -r .band score | xargs)" '1400-1599 all'
    jq -es --slurpfile score score '[.[].moves[]] as $moves | $score[1] | .moves == ($moves | length) and
        (.top1 - ($moves | map(select(.uci == .predicted)) | length) / .moves | fabs) < 0.0001 and
        (.log_loss + ($moves | map(.p | log) | add) / .moves | fabs) < 0.0002 and .top3 > .top1' found
    contains "$(analyze predict --score "$GAMES")" 'Top-3'
    expect 1 analyze predict --score startpos
}

@test "the model is an opponent that draws lots, and is named as a model" {
    printf '%s\n' "$START" >book.epd
    play() { analyze match --quiet --games 4 --book book.epd --nodes 1 "$@" human:1100 human:2300 >/dev/null; }
    play -j1 -o first.pgn
    play -j3 -o second.pgn
    play --seed 2 -o other.pgn
    moves() { pgn json "$1" | jq -c '[.moves[].uci]'; }
    same "$(moves first.pgn)" "$(moves second.pgn)"
    same "$( (moves first.pgn && moves other.pgn) | sort -u | wc -l)" 8
    contains "$(<first.pgn)" '[White "Model of a 1100 player"]'
    expect 0 analyze play --engine human:1300 <<<$'e4\nlevel 2000\nd4'
    contains "$output" 'Model of a 1300 player, not a measured strength'
    contains "$output" 'Model of a 2000 player'
    same "$(analyze --engine human --json --lines 2 startpos | jq -c '[.lines[].pv[0]]')" '["e2e4","d2d4"]'
    expect 2 analyze --engine human:strong startpos
    expect 2 analyze --engine 'human Model=missing' startpos
    cp "$ROOT/lib/predict/model.bin" 'my own'
    same "$(analyze --engine 'human:900 Model="my own"' startpos)" "$(analyze --engine 'human:900 Model=builtin' startpos)"
}

@test "a game against the model tells of a clamped rating, and its record names the rating that played" {
    expect 0 analyze play --engine human:100 -o game.pgn <<<$'e4\nlevel 1200\nnew\nd4'
    contains "$output" '100 is clamped to 600'
    same "$(pgn json game.pgn | jq -r .tags.Black)" $'Model of a 600 player\nModel of a 1200 player'
    expect 0 analyze play --continue game.pgn <<<a3
    contains "$output" 'Your opponent is Model of a 1200 player'
    expect 0 analyze play --engine human:1800 --continue game.pgn <<<Ra2
    contains "$output" 'Your opponent is Model of a 1800 player'
}

@test "--human tells how common a mistake is, once, and only while it is one" {
    printf '[WhiteElo "900"]\n[BlackElo "900"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 { Oops. } 4. Qxf7# 1-0\n' >game.pgn
    analyze --human --nodes 5000 --json game.pgn | jq '.moves[5]' >found
    same "$(jq .human.p found)" "$(chance Nf6 --rating 900 "$SCHOLAR")"
    same "$(jq .human.best_p found)" \
        "$(analyze predict --json --rating 900 "$SCHOLAR" | jq --arg best "$(jq -r .best found)" '.predictions[] | select(.uci == $best).p')"
    jq -e '.comment | test("Oops.*Of players rated 900, [0-9]+% play this and [0-9]+% find [A-Za-z0-9]+\\.")' found
    analyze --human --nodes 5000 game.pgn >once.pgn
    same "$(analyze --human --nodes 5000 once.pgn)" "$(<once.pgn)"
    same "$(analyze --nodes 5000 once.pgn)" "$(analyze --nodes 5000 game.pgn)"
    same "$(analyze --nodes 5000 game.pgn | analyze --from-evals --human)" "$(<once.pgn)"
    same "$(analyze --from-evals once.pgn)" "$(<once.pgn)"
    printf '1. e4 { [%%eval 0.2] } e5 { [%%eval 1] } *\n' | analyze --from-evals --human >slip.pgn
    contains "$(<slip.pgn)" 'Of players'
    same "$(analyze --from-evals --thresholds 20,30,40 --json slip.pgn | jq '.moves[1].comment')" null
    expect 2 analyze --rating 900 game.pgn
}

@test "a rare find needs the usual moves to be worse, and outlasts --from-evals and a cache" {
    # Morphy's problem: a quiet offer of the rook.
    printf '[FEN "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"]\n\n1. Ra6 bxa6 2. b7# 1-0\n' >problem.pgn
    finds() { analyze --human --rating 900 --json "$@" | jq -c '[.moves[].human.rare]'; }
    analyze --depth 8 --cache work problem.pgn >plain.pgn
    same "$(finds --depth 8 --cache work problem.pgn)" '[true,null,null]'
    same "$(analyze --depth 8 --cache work problem.pgn)" "$(<plain.pgn)"
    analyze --human --rating 900 --depth 8 problem.pgn >found.pgn
    same "$(finds --from-evals found.pgn)" '[true,null,null]'
    contains "$(analyze --from-evals -w0 found.pgn)" 'A rare find'
    # Nothing can happen here, so whichever of the many moves the engine picks, it has found nothing.
    local fen='6k1/3b4/8/8/8/4B3/8/6K1 w - - 0 40'
    fen moves --san "$fen" | while read -r move; do printf '[FEN "%s"]\n\n%s *\n\n' "$fen" "$move"; done >drawn.pgn
    same "$(finds --engine builtin --depth 2 drawn.pgn | sort -u)" '[null]'
}

@test "training learns, and gives the same model for any jobs and CPU path" {
    expect 0 analyze predict --train --resume --epochs 2 -j1 -o own.model "$DRILL"
    contains "$stderr" 'starts afresh'
    same "$(echo own.*)" own.model
    analyze predict --score --json --model own.model "$EXAMPLES/opera.pgn" | jq -es 'last.top1 > 0.5'
    TABIYA_CPU=portable analyze predict --train --quiet --epochs 2 -j3 -o other.model <"$DRILL"
    cmp own.model other.model
    expect 0 analyze predict --model own.model --rating 2000 startpos
    contains "$stderr" 'clamped to 1500'
}

@test "training stops early when the games held out only get worse, and writes the best weights" {
    expect 0 analyze predict --train --model builtin --epochs 40 -o own.model <<<$'1. d4 *\n\n1. e4 *'
    contains "$stderr" 'stopped early'
    lacks "$stderr" 'epoch 3'
    cmp own.model "$ROOT/lib/predict/model.bin"
}

@test "fine-tuning fits the games better, and an interrupted run resumes to the same model" {
    tune() { exec analyze predict --train --model builtin --epochs 3 "$@"; }
    (tune --quiet -o whole.model "$DRILL")
    jq -ne "$(loss --model whole.model "$EXAMPLES/opera.pgn") < 0.98 * $(loss "$EXAMPLES/opera.pgn")"
    tune -o broken.model "$DRILL" 2>said &
    eventually grep -q 'epoch 1' said
    kill $! || true
    wait $! || true
    [[ ! -e broken.model ]] || skip 'the training ended before it could be stopped'
    expect 2 analyze predict --train --resume -o broken.model "$EXAMPLES/opera.pgn"
    contains "$stderr" 'not the games'
    expect 2 analyze predict --train --resume --epochs 9 -o broken.model "$DRILL"
    contains "$stderr" 'other epochs'
    (tune --resume -o broken.model "$DRILL" 2>said)
    lacks "$(<said)" 'epoch 0'
    cmp whole.model broken.model
}

@test "a damaged or mismatched model, and a training that cannot be, are refused with the reason" {
    local case
    for case in '3|is no model' '8|of version 17' '21|does not match' '5000|fails its checksum'; do
        cp "$ROOT/lib/predict/model.bin" spoilt.model
        spoil spoilt.model "${case%|*}"
        expect 2 analyze predict --model spoilt.model startpos
        contains "$stderr" "spoilt.model: "
        contains "$stderr" "${case#*|}"
    done
    head -c 99999 "$ROOT/lib/predict/model.bin" >short.model
    expect 2 analyze predict --model short.model startpos
    contains "$stderr" 'cut short'
    cp "$ROOT/lib/predict/model.bin" kept.model
    expect 2 analyze predict --model kept.model -o ./kept.model startpos
    cmp kept.model "$ROOT/lib/predict/model.bin"
    expect 2 analyze predict --train "$GAMES"
    expect 2 analyze predict --train -o one.model "$EXAMPLES/opera.pgn"
    contains "$stderr" 'two games'
    cp "$GAMES" mine.pgn
    expect 2 analyze predict --train -o mine.pgn mine.pgn
    cmp mine.pgn "$GAMES"
    same "$(echo one.* mine.*)" 'one.* mine.pgn'
}
