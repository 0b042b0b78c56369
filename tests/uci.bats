#!/usr/bin/env bats
# The built-in engine as a UCI process.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

# talk LINE...: what the engine says to them, less its reports.
talk() {
    printf '%s\n' "$@" | analyze uci | grep -v '^info depth'
}

start_engine() {
    mkfifo orders answers
    "$@" <orders >answers 2>&1 3>&- &
    exec {ORDERS}>orders {ANSWERS}<answers
}

say() {
    printf '%s\n' "$@" >&"$ORDERS"
}

# await PATTERN: reads until a line matches, leaving it in $line and all that was read in $heard.
await() {
    heard=
    while IFS= read -r -t 60 line <&"$ANSWERS"; do
        heard+=$line$'\n'
        [[ ! $line =~ $1 ]] || return 0
    done
    fail "never heard '$1' in:" "$heard"
}

@test "it introduces itself, and our own client can use it" {
    expect 0 talk uci isready
    contains "$output" 'id name Tabiya'
    local option
    for option in Hash Threads MultiPV UCI_Chess960; do
        contains "$output" "option name $option type"
    done
    same "${lines[*]: -2}" 'uciok readyok'
    same "$(analyze --engine 'analyze uci' --depth 7 --lines 3 "$KIWIPETE")" \
        "$(analyze --engine builtin --depth 7 --lines 3 "$KIWIPETE")"
}

@test "it answers isready during a search, and stop ends it" {
    start_engine analyze uci
    say 'setoption name Threads value 2' 'position startpos moves e2e4' 'go infinite'
    await '^info depth 5 '
    say 'setoption name Clear Hash' isready
    await '^readyok'
    lacks "$heard" bestmove
    say stop
    await '^bestmove [a-h][78]'
    say 'go depth 90' ucinewgame stop
    await '^bestmove'
    say 'go movetime 1000000' quit
    await '^bestmove'
}

@test "an infinite search keeps even a mate until it is stopped, and a ponder until the hit" {
    start_engine analyze uci
    say 'position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -' 'go infinite'
    await '^info depth 12 .* mate 1 '
    say isready
    await '^readyok'
    lacks "$heard" bestmove
    say stop
    await '^bestmove a1a8$'
    say 'position startpos' 'go ponder wtime 300 btime 300'
    await '^info depth 8 '
    say isready
    await '^readyok'
    lacks "$heard" bestmove
    say ponderhit
    await '^bestmove'
    say 'go ponder depth 12' ponderhit
    await '^bestmove'
    contains "$heard" 'info depth 12 '
    say 'position startpos moves f2f3 e7e5 g2g4 d8h4' 'go ponder wtime 300 btime 300' isready
    await '^readyok'
    lacks "$heard" bestmove
    say stop
    await '^bestmove .none'
    say quit
}

@test "the end of the input waits for a search with a limit, and stops one without" {
    contains "$(printf 'go depth 9' | analyze uci)" 'info depth 9 '
    contains "$(talk go)" bestmove
    contains "$(printf 'position startpos\r\ngo depth 2\r\n' | analyze uci)" bestmove
}

@test "clocks, searchmoves, mate, MultiPV and Chess960 are honoured" {
    contains "$(talk 'position startpos moves e2e4' 'go wtime 9999999 btime 50 winc 99999 movestogo 3')" bestmove
    contains "$(talk 'go wtime -5 btime 0')" bestmove
    contains "$(talk 'go searchmoves h2h4 depth 3')" 'bestmove h2h4'
    contains "$(talk 'position fen kbK5/pp6/1P6/8/8/8/8/R7 w - -' 'go mate 2')" 'bestmove a1a6'
    contains "$(printf 'setoption name multipv value 4\ngo depth 3\n' | analyze uci)" 'depth 3 multipv 4 '
    local castles='position fen 2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q -'
    same "$(talk "$castles" 'go depth 2')" 'bestmove e1c1'
    same "$(talk 'setoption name UCI_Chess960 value true' "$castles" 'go depth 2')" 'bestmove e1a1'
}

@test "go perft divides, and passes the standard suite as an engine under test" {
    expect 0 talk "position fen $KIWIPETE" 'go perft 3'
    contains "$output" 'e1g1: 2059'
    contains "$output" 'Nodes searched: 97862'
    expect 0 perft suite --standard --max-depth 2 --engine 'analyze uci'
}

@test "a finished position has no move" {
    same "$(printf 'position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3\n' | analyze uci)" \
        $'info depth 0 score mate 0\nbestmove (none)'
}

@test "bad input gets an info string, and the engine goes on" {
    local order
    for order in 'position' 'position fen' 'position fen 8/8/8/8/8/8/8/8 w - -' 'position startpos moves e2e5' \
        'position fen 4k3/4R3/8/8/8/8/8/4K3 w - -' 'setoption' 'setoption name Hash value 0' \
        'setoption name Nothing value 1' 'go depth x' 'go depth 1 searchmoves e2e5' 'go perft 999' \
        'go depth 1 sideways' 'go btime 50' $'\e[2J\xff'; do
        expect 0 talk "$order" 'position startpos' 'go depth 1'
        contains "${lines[0]}" 'info string '
        contains "${lines[-1]}" 'bestmove '
        lacks "$output" $'\e'
    done
    same "$(talk 'position startpos moves e2e4 e2e4' 'go depth 1' | tail -1)" 'bestmove 0000'
}

@test "PolyGlot drives it through a whole game" {
    command -v polyglot || skip 'no polyglot'
    start_engine polyglot -noini -ec "$BUILD/bin/analyze uci"
    say xboard 'protover 2'
    await 'done=1'
    say new 'level 0 5 0' 'sd 4' easy
    local plies=0
    while ((plies < 1000)); do
        say go
        await '^move '
        plies=$((plies + 1))
        echo "${line#move }" >>moves
        say force "ping $plies"
        await "^pong $plies\$"
        [[ ! $heard =~ (1-0|0-1|1/2-1/2)\ \{ ]] || break
    done
    say quit
    [[ $heard =~ \{(White\ mates|Black\ mates|Draw|Stalemate) ]] || fail "it ended with: $heard"
    ((plies > 20))
    fen apply --moves "$(<moves)" startpos
}
