#!/usr/bin/env bats
# The real screen, in tmux at 80 by 24.

load helpers

SCRIPTED="'$ROOT/tests/tools/scripted_engine.sh'"

mux() {
    tmux -u -f /dev/null -S "$BATS_TEST_TMPDIR/tmux" "$@"
}

teardown() {
    mux kill-server 2>/dev/null || true
}

# open COMMAND: runs it from a shell, which then records the terminal's settings.
open() {
    command -v tmux >/dev/null || skip 'no tmux'
    printf 'stty -g >before\ntrap : INT\n%s\necho $? >status\nstty -g >after\nexec sleep 600\n' "$1" >script
    LC_ALL=C.UTF-8 mux new-session -d -x 80 -y 24 'bash script' 3>&-
    shows 'help  quit'
}

screen_has() {
    [[ $(mux capture-pane -p) == *"$1"* ]]
}

shows() {
    eventually screen_has "$1" || fail "$(mux capture-pane -p)"
}

enter() {
    mux send-keys -l "$1"
    mux send-keys Enter
}

# mouse BUTTON M|m SQUARE: on a chess board of 5 by 2 squares with White at the bottom.
mouse() {
    local files=abcdefgh before
    before=${files%%"${3:0:1}"*}
    mux send-keys -l "$(printf '\033[<%d;%d;%d%s' "$1" $((6 + 5 * ${#before})) $((19 - 2 * ${3:1})) "$2")"
}

click() {
    mouse 0 M "$1"
    mouse 0 m "$1"
}

@test "a game against Stockfish by keys and mouse, with a pending level, ends in its file" {
    open 'analyze play --think 20 --level maximum -o game.pgn'
    shows 'Elo '
    enter f3
    shows 'White to move'
    eventually grep -q '1\. f3 [a-zA-Z]' game.pgn
    enter 'level 2000'
    shows '2000 pending'
    enter 'level intermediate'
    shows 'intermediate pending'
    enter 'level casual'
    shows 'casual pending'
    click g2
    click g4
    shows 'Elo 1600'
    eventually grep -q '2\. g4 [a-zA-Z]' game.pgn
    enter resign
    enter quit
    eventually test -s after
    same "$(<status)" 0
    same "$(pgn json game.pgn | jq -c '[.result, .moves[0].san, .moves[2].san]')" '["0-1","f3","g4"]'
}

@test "backspace rubs out a whole character, however many bytes it has" {
    open 'analyze play --side both'
    mux send-keys -l 'e♞é'
    mux send-keys BSpace BSpace
    enter 4
    shows '1. e4'
}

@test "moves are dragged and steered, and an illegal one says why" {
    open 'analyze play --side both'
    mouse 0 M e2
    mouse 32 M e3
    mouse 0 m e4
    shows '1. e4'
    shows "King's Pawn"
    # The first key shows the cursor where the mouse last was.
    mux send-keys Up Up Up Up Enter Down Down Enter
    shows 'e5'
    click e1
    click e3
    shows 'the king on e1 cannot go to e3'
}

@test "a piece that is held can be dragged, or let go by another click" {
    open 'analyze play --side both'
    click d2
    click d2
    click d4
    click e2
    mouse 0 M e2
    mouse 32 M e3
    mouse 0 m e4
    shows '1. e4'
}

@test "the engine moves while its game is viewed, and the lines leave with the view" {
    open 'analyze play --engine builtin --think 10 -o game.pgn'
    mux send-keys e4 Enter view Enter
    eventually grep -q '1\. e4 [a-zA-Z]' game.pgn
    shows ', depth '
    enter quit
    shows 'resign'
    ! screen_has ', depth ' || fail 'the lines stayed'
}

@test "a promotion asks, can be cancelled, and may be to a knight" {
    open "analyze play --side both '7k/P7/8/8/8/8/7p/K7 w - -'"
    click a7
    click a8
    shows '4 knight'
    mux send-keys Escape
    shows 'White to move'
    enter a8
    shows 'Which?'
    mux send-keys n
    shows 'a8=N'
    shows 'Black to move'
}

@test "a king castles onto its rook in Chess960, and may be dropped there in chess" {
    open "analyze play --side both '4k3/8/8/8/8/8/8/1R3KR1 w GB -'"
    click f1
    click g1
    shows $'1. O-O\n'
    enter "load $KIWIPETE"
    mouse 0 M e1
    mouse 0 m a1
    shows '1. O-O-O'
}

@test "a jump is clicked hop by hop, or by its ends" {
    open 'checkers play --side both -o game.pdn B:W6,7,14,15,32:B2,12'
    shows 'must capture'
    click d8
    click f6
    shows 'The jump goes on from 11'
    click h4
    shows 'The jump goes on from 11'
    click d4
    eventually grep -qs '2x11x18' game.pdn
    enter undo
    click d8
    click d4
    shows '2x9x18'
    shows '2x11x18'
    shows '12 ●'
}

@test "a live line is given by a click, also in a game" {
    open "analyze play --side both --engine builtin --lines 1 '6k1/5ppp/8/8/8/8/8/R3K3 w - -'"
    shows '1. Ra8#'
    mux send-keys -l $'\033[<0;50;15M'
    shows $'\n #1 1. Ra8#'
}

@test "a long comment is cut short, and given whole when asked for" {
    echo "{$(seq -s ' ' 100 300)} 1. e4 *" >game.pgn
    open 'pgn view game.pgn'
    shows '... notes'
    enter notes
    shows ' 300'
}

@test "a game or an analysis that no file has is kept on leaving" {
    open $'analyze play --side both\npgn view'
    enter d4
    enter quit
    shows 'forward'
    enter c4
    shows '1.c4'
    mux send-keys C-c
    shows 'your analysis was not saved'
    shows 'the game was not saved'
    same "$(pgn json state/tabiya/unsaved-chess.pgn | jq -r '.moves[].san')" $'d4\nc4'
}

@test "a new game in mid-thought gets no stale move" {
    open "analyze play --engine \"$SCRIPTED needs-stop\" --think 1000000 --engine-log log"
    enter e4
    eventually grep -q '> go' log
    shows 'Thinking'
    enter new
    eventually grep -q '< bestmove' log
    enter fen
    shows "$START"
}

@test "a flag falls by itself" {
    open 'analyze play --side both --clock 0:00.3'
    enter e4
    shows 'Time forfeit: White wins'
}

@test "it follows a resize, down to a window that is too small and back" {
    open 'analyze play --side both'
    shows 'a    b    c'
    mux resize-window -x 120 -y 40
    shows 'a        b        c'
    shows '▟'
    mux resize-window -x 24 -y 10
    shows 'too small'
    mux resize-window -x 60 -y 15
    shows 'a  b  c'
    enter e4
    shows '1. e4'
}

terminal_state() {
    mux display-message -p '#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}'
}

is_restored() {
    [[ $(terminal_state) == '0 0 1 1' ]]
}

@test "Ctrl-C restores the terminal and keeps the game" {
    open 'analyze play --side both -o game.pgn'
    enter d4
    shows '1. d4'
    contains "$(terminal_state)" '1 1 '
    mux send-keys C-c
    eventually test -s after
    same "$(<status)" 130
    cmp before after
    eventually is_restored
    contains "$(<game.pgn)" '1. d4 *'
}

@test "suspending gives the terminal back and stops the clocks, and resuming draws it again" {
    open $'set -m\nanalyze play --side both --clock 1+0 -o game.pgn\nstty -g >suspended\nread -r\nfg'
    local started=$SECONDS
    enter d4
    shows '1. d4'
    mux send-keys C-z
    eventually test -s suspended
    cmp before suspended
    eventually is_restored
    sleep 3
    mux send-keys Enter
    shows '1. d4'
    enter d5
    eventually grep -q d5 game.pgn
    # Whole seconds may hide one, and the pause was three.
    pgn json game.pgn | jq -e "60 - .moves[1].clock < $SECONDS - $started - 1.5"
}

@test "checkers and Tamerlane chess are played to their ends" {
    open 'checkers play B:W18:B14'
    enter 14x23
    shows 'Black wins'
    mux kill-server
    rm -f tmux
    tamerlane edit --clear --put Ka9,kk1,ra1 --swaps - startpos >position
    open 'tamerlane play position'
    shows 'z   a   b'
    enter a9z9
    shows 'Citadel: a draw'
}

@test "a piped game is stepped through, with its variations, and a paste adds another" {
    echo '1. e4 {Best by test} e5 (1... c5 2. Nf3) 2. Nf3 *' >game.pgn
    open 'pgn fmt game.pgn | pgn view'
    mux send-keys Right
    shows 'Best by test'
    mux send-keys Right Down End
    shows '2.Nf3 (in a variation)'
    mux send-keys Up
    shows '1...e5  White to move'
    mux set-buffer "$KIWIPETE"
    mux paste-buffer -p
    shows 'Game 2 of 2'
    mux set-buffer $'[White "Pasted"]\n\n1. d4 ; to the end of the line\nd5 *\n'
    mux paste-buffer -p
    shows 'Game 3 of 3: Pasted'
    shows '1.d4 d5'
}

@test "the numbers of a checkers board are in full black or white" {
    open 'COLORTERM=truecolor checkers view B:W32:B1'
    local inks
    inks=$(mux capture-pane -p -e | grep -o '38;2;[0-9;]*m\(.\[48;[0-9;]*m\)\{0,1\}1[3-9]' | cut -dm -f1 | sort -u)
    [[ $inks =~ ^38\;2\;(0\;0\;0|255\;255\;255)$ ]] || fail "$inks"
}

@test "the editor places by mouse, and a theme is remembered" {
    open 'fen edit --interactive -o position.fen'
    enter Q
    click d3
    mouse 0 M d3
    mouse 32 M d4
    mouse 0 m d4
    mouse 2 M a1
    shows "/1NBQKBNR w Kkq"
    enter 'theme neon'
    enter quit
    eventually test -s after
    same "$(<position.fen)" 'rnbqkbnr/pppppppp/8/8/3Q4/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1'
    contains "$(<config/tabiya/config.yaml)" 'theme: neon'
}

@test "the trainer gives a wrong move back, and a solution is stepped through" {
    open 'analyze endgame train KRK --progress kept'
    enter 'puzzle 9'
    shows 'puzzle 9 of 24'
    local position
    cp kept copy
    position=$(echo fen | analyze endgame train --progress copy | tail -1)
    enter "$(analyze endgame probe --json --lines 99 "$position" | jq -r '.lines[-1].san[0]')"
    shows 'Not the best move'
    enter giveup
    shows 'Given up'
    mux send-keys PageDown End PageDown
    shows 'This is the last move'
}
