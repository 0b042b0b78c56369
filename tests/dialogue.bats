#!/usr/bin/env bats
# Playing, viewing and editing as a line dialogue.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

SCRIPTED="'$ROOT/tests/tools/scripted_engine.sh'"

# say 'LINE;LINE...' COMMAND...
say() {
    expect 0 "${@:2}" <<<"${1//;/$'\n'}"
}

@test "the engine answers each move, and the rating is held within its range" {
    say 'e4;hint;Ke3;undo;fen' analyze play --think 10 --elo 100 --engine-log log
    contains "$output" 'Black plays '
    contains "$output" 'Hint: '
    contains "$output" 'Illegal move'
    same "${lines[-1]}" "$START"
    contains "$(<log)" 'UCI_LimitStrength value true'
    local least
    least=$(sed -n 's/.*name UCI_Elo .* min \([0-9]*\).*/\1/p' log | sed -n 1p)
    contains "$output" ", Elo $least"
    contains "$(<log)" "UCI_Elo value $least"
}

@test "a game is added to its file, and taken up with its side, level and comments" {
    echo '[Event "Older"] 1. Zz9 {unreadable, but kept} *' >games.pgn
    say 'e5' analyze play --side black --level hard --seed 1 --clock 5+3 -o games.pgn 'rnbqkbnr/pppppppp/8/8/8/7N/PPPPPPPP/RNBQKB1R b KQkq -'
    sed -i.bak 's/e5 {/e5 { mine/' games.pgn
    say 'Ke7' analyze play --continue games.pgn
    contains "$output" 'you play Black'
    contains "$output" 'Tabiya, hard'
    contains "$(<games.pgn)" '1. Zz9 {unreadable, but kept} *'
    expect 1 pgn json games.pgn
    same "$(jq -c '[(.moves | length), .moves[0].comment, .moves[2].san, .tags.TimeControl]' <<<"$output")" '[4,"mine","Ke7","300+3"]'
}

@test "a game that is taken up loses nothing of its record" {
    printf '[Black "Keres"]\n[TimeControl "40/7200:3600"]\n\n1.e4   e5 *\n' >games.pgn
    say 'new both;d4' analyze play --engine builtin --continue games.pgn
    contains "$(<games.pgn)" $'3600"]\n\n1.e4   e5 *'
    sed -i.bak '5,$d' games.pgn
    say 'Nf3' analyze play --engine builtin --think 10 --continue games.pgn
    same "$(pgn json games.pgn | jq -c '[.tags.Black, .tags.TimeControl, (.moves | length)]')" '["Keres","40/7200:3600",4]'
    echo '[Event "Study"] {no moves yet} *' >study.pgn
    say 'new;e4' analyze play --side both --continue study.pgn
    same "$(pgn json study.pgn | jq -r .tags.Event)" $'Study\nCasual game'
}

@test "a game from a position has a date, and the engine has one name in all its games" {
    say 'Kd2;new;Kf2;load 4k3/8/8/8/8/8/8/R3K3 w;Ra2' analyze play --level easy -o games.pgn '4k3/8/8/8/8/8/8/4K2R w'
    same "$(pgn json games.pgn | jq -r '.tags | [.Event, (.Date | test("^[0-9.]+$")), .Black] | join(",")' | uniq -c | xargs)" \
        "3 Casual game,true,$(analyze --level easy --json startpos | jq -r .engine)"
    echo '1. e4 e5 *' >old.pgn
    say 'Nf3' analyze play --side both --continue old.pgn
    same "$(pgn json old.pgn | jq -r .tags.Date)" '????.??.??'
}

@test "a game does not replace positions or JSON" {
    echo '4k3/8/8/8/8/8/8/4K2R w K - id "mine";' >suite.epd
    pgn json <<<'1. e4 *' >games.jsonl
    for file in suite.epd games.jsonl; do
        cp $file before
        expect 2 analyze play --side both -o $file <<<d4
        expect 2 analyze play --side both --continue $file <<<resign
        contains "$stderr" 'name another file'
        cmp $file before
    done
}

@test "two games at once share their file" {
    {
        echo e4
        eventually grep -qs e4 games.pgn
        analyze play --side both -o games.pgn <<<d4 >/dev/null
        printf 'e5\nnew\nc4\n'
    } | analyze play --side both -o games.pgn
    same "$(pgn json games.pgn | jq -r '[.moves[].san] | join(" ")')" $'e4 e5\nd4\nc4'
}

@test "the viewer's output gets every change, or else standard output does" {
    say 'e4;save copy.pgn' pgn view -o out.pgn startpos
    cmp copy.pgn out.pgn
    say 'load 1. d4 *' pgn view -o out.pgn copy.pgn
    same "$(pgn check out.pgn)" 2
    expect 2 pgn view -o no/such/folder.pgn startpos <<<'c4'
    contains "$output" '1. c4 *'
    expect 2 pgn view -o - startpos <<<'c4'
}

# meddle COMMANDS: gives them to a viewer of game.pgn, once it has saved and a game has been added.
meddle() {
    echo '1. e4 *' >game.pgn
    # shellcheck disable=SC2094 # the file is meant to change under the viewer
    {
        printf 'forward\ne5\nsave\n'
        eventually grep -q e5 game.pgn
        printf 'comment mine\n'
        eventually grep -q Saved said
        echo '1. d4 *' >>game.pgn
        printf '%b' "$1"
    } | pgn view -o game.pgn game.pgn >said
}

@test "the viewer does not write over what another program has put in its file, unless asked twice" {
    local commands
    for commands in 'quit\n' 'save\nquit\n'; do
        expect 2 meddle "$commands"
        contains "$stderr" 'game.pgn has changed meanwhile'
        contains "$(<game.pgn)" '1. d4 *'
        contains "$(<said)" '1. e4 e5 { mine } *'
    done
    meddle 'save\nsave\nquit\n'
    same "$(grep '^1' game.pgn)" '1. e4 e5 { mine } *'
}

@test "a file that was saved to by name is asked about again once another has written to it" {
    # shellcheck disable=SC2094 # the commands wait for their answers
    {
        printf 'e4\nsave copy.pgn\ne5\nsave copy.pgn\nNf3\n'
        eventually grep -qs Nf3 said
        echo '1. d4 *' >>copy.pgn
        printf 'save copy.pgn\n'
    } | pgn view startpos >said 2>&1
    same "$(grep '^1' copy.pgn)" $'1. e4 e5 *\n1. d4 *'
    contains "$(<said)" 'Save to it again'
}

@test "a failed engine leaves the game, and retry goes on" {
    say 'e4;d4;retry;fen' analyze play --engine "$SCRIPTED crash-once crashed"
    contains "$output" 'The game is safe; type retry'
    contains "$output" 'no move can be made now'
    contains "$output" 'full strength'
    contains "${lines[-1]}" '/4P3/8/PPPP1PPP/RNBQKBNR w '
}

@test "a promotion is asked for" {
    say 'a7a8;cancel;a8;rook' analyze play --side both '7k/P7/8/8/8/8/7p/K7 w - -'
    contains "$output" 'Which? 1 queen, 2 rook, 3 bishop, 4 knight, or cancel.'
    contains "$output" 'No move was made'
    contains "$output" 'White plays a8=R+'
}

@test "each game is played against the built-in engine, and its file reads back" {
    say '11-15;resign' checkers play --level easy -o games.pdn
    contains "$output" 'Resignation: White wins'
    expect 0 checkers check games.pdn
    say 'f3f4;setup third;new black' tamerlane play --level easy -o games.pgn
    same "$(pgn check games.pgn)" 2
    contains "$(<games.pgn)" third
}

@test "wrong options are refused before the game" {
    expect 2 analyze play --level brutal </dev/null
    expect 2 analyze play --engine builtin --elo 1500 </dev/null
    expect 2 analyze play --clock soon </dev/null
    expect 2 analyze play -o no/such/folder.pgn </dev/null
    expect 2 analyze play --continue missing.pgn </dev/null
    contains "$stderr" missing.pgn
    expect 2 analyze play '8/8/8/8/8/8/8/8 w - -' </dev/null
    expect 2 fen edit --interactive --clear </dev/null
}

@test "viewing adds variations, and saving keeps what was not changed" {
    printf '1. e4 e5 *\n\nA note between games\n\n[Event "Bad"]\n\n1. Ke2 *\n\n[Event "Last"]\n\n1.d4   {as typed} *\n' >games.pgn
    say 'forward;c5;comment sharp;out;next;quit;save games.pgn;save games.pgn' pgn view games.pgn
    contains "$output" 'Game 2: '
    contains "$output" 'Game 3 of 3'
    contains "$output" 'changes that were not saved'
    contains "$output" 'Save to it again'
    contains "$(<games.pgn)" '1. e4 e5 (1... c5 { sharp })'
    contains "$(<games.pgn)" $'A note between games\n\n[Event "Bad"]\n\n1. Ke2 *'
    contains "$(<games.pgn)" '1.d4   {as typed} *'
}

@test "lines name their tactic, and can be previewed and kept" {
    say 'lines 2;preview;forward;keep;save kept.pgn' pgn view --engine 'builtin Depth=6' --think 60000 \
        'r3k3/8/8/3N4/8/8/4P3/4K3 w - -'
    contains "$output" 'Nc7+ forks the king'
    contains "$output" 'Preview: 1. Nc7+ K'
    contains "$(<kept.pgn)" '1. Nc7+ K'
}

@test "the editor says what is wrong, undoes, redoes, and goes on to play" {
    say 'clear;Ke1;ke8 Rh1;undo;redo;rights K;turn;play white;quit' fen edit --interactive --think 10
    contains "$output" 'Not valid: Black has no king'
    contains "$output" 'Black plays K'
    same "${lines[-1]}" '4k3/8/8/8/8/8/8/4K2R b K - 0 1'
    say 'clear;B1,bk2 w30-32 -31;turn' checkers edit -i
    same "${lines[-1]}" 'W:W30,32:B1,K2'
    same "$(checkers edit --clear --put 'B1,bk2 w30-32' --remove 31 --turn w startpos)" "${lines[-1]}"
    say 'Rl2;-a1 P1c10' tamerlane edit -i
    contains "$output" 'cannot stand on l2'
    contains "${lines[-1]}" 'e1P1'
}

@test "the fault of a game or a position is told as its own" {
    echo '1. e4 e4 *' >bad.pgn
    say 'load bad.pgn' analyze play --side both
    contains "$output" 'Not loaded: illegal move 1... e4'
    say 'load bad.pgn' pgn view startpos
    contains "$output" 'Not loaded: illegal move 1... e4'
    say 'clear;undo' tamerlane edit -i
    contains "$output" 'Not valid: White has no royal piece'
}

@test "the viewer does not save PGN over other records" {
    echo '1. e4 *' | pgn json | jq -c '.mine = 1' | tee before >games.jsonl
    expect 2 pgn view -o games.jsonl games.jsonl <<<d4
    contains "$output" '(1. d4)'
    cmp before games.jsonl
}

@test "an engine that has failed, or a position that is not valid, shows in the exit status" {
    expect 2 analyze play --engine "$SCRIPTED crash-once crashed" <<<e4
    contains "$stderr" 'before it gave a move'
    expect 2 analyze play --engine false </dev/null
    contains "$output" 'type retry'
    rm crashed
    expect 2 pgn view --engine "$SCRIPTED crash-once crashed" startpos <<<hint
    expect 1 fen edit -i <<<-e8
    contains "$stderr" 'Black has no king'
    contains "$output" 'White has 16 pieces, worth 39; Black has 15 pieces, worth 39.'
    contains "${lines[-1]}" 'rnbq1bnr/'
}

@test "a script is told of a game that it did not save, and leaves no file" {
    say 'e4;quit' analyze play --side both
    contains "$stderr" 'the game was not saved'
    [[ ! -e state ]]
    say 'e4;save game.pgn;quit' analyze play --side both
    same "$stderr" ''
}

@test "many games at once lose no move of their file" {
    for first in a3 b3 c3 d3 e3 f3; do
        analyze play --side both -o games.pgn <<<"$first"$'\nNf6\nNh3\nNg8' >/dev/null 3>&- &
    done
    wait
    same "$(pgn json games.pgn | jq -r '[.moves[0].san, .moves[3].san] | join("")' | sort | xargs)" \
        'a3Ng8 b3Ng8 c3Ng8 d3Ng8 e3Ng8 f3Ng8'
}

@test "the viewer keeps the text after the games of every file, in its place" {
    printf '1. e4 *\n\nAfter one\n' >one.pgn
    printf '[Event "Two"]\n\n1. d4 *\n\nAfter two\n' >two.pgn
    say 'save all.pgn' pgn view one.pgn two.pgn startpos
    [[ $(<all.pgn) == '1. e4 *'*'After one'*'1. d4 *'*'After two'*'[Event'* ]] || fail "$(<all.pgn)"
}

@test "a style that is turned back leaves the other games their own" {
    say 'style;style' tamerlane play
    contains "$output" $'board-style: checkered\nboard-style: usual'
}

@test "a new array is set up at once, but not in the middle of a game" {
    say 'setup third;fen;b2c4;setup feminine;fen' tamerlane play --side both
    contains "$output" "$(tamerlane new --setup third)"
    same "${lines[-1]}" "$(tamerlane new --setup third | tamerlane apply --moves b2c4)"
}
