#!/usr/bin/env bats
# The built-in engine in process: as the default, its levels and options, and its trainer.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

# The nodes of a fixed run. A change in how the search or the evaluation behaves records the new one.
SIGNATURE=154715

signature() {
    local fen
    for fen in "$START" "$KIWIPETE" '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1' \
        'bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9'; do
        printf 'position fen %s\ngo depth 10\n' "$fen"
    done | analyze uci | awk '$1 == "info" { nodes = $10 } $1 == "bestmove" { sum += nodes } END { print sum }'
}

@test "the search has its signature on both CPU paths" {
    same "$(signature)" "$SIGNATURE"
    same "$(TABIYA_CPU=portable signature)" "$SIGNATURE"
}

@test "it annotates a game, the same for any number of jobs, and says who it is" {
    cat "$EXAMPLES/opera.pgn" "$EXAMPLES/opera.pgn" >games.pgn
    expect 0 analyze --engine builtin --nodes 8000 -j1 games.pgn
    contains "$output" '[AnalysisEngine "Tabiya '
    contains "$output" 'Qb8+'
    contains "$output" '[%eval #1]'
    same "$(analyze --engine builtin --nodes 8000 -j2 games.pgn)" "$output"
}

# Runs a command where the folders that packages put Stockfish in look empty.
without_stockfish() {
    # shellcheck disable=SC2016 # for the inner shell
    unshare -rm sh -c 'mount -t tmpfs none "$1" && shift && exec "$@"' sh "$(dirname "$(command -v stockfish)")" "$@"
}

@test "with no Stockfish it is the default, and one line says so" {
    [[ $(command -v stockfish) == /usr/games/* && -z ${STOCKFISH_PATH:-} ]] || skip 'Stockfish cannot be hidden'
    without_stockfish true || skip 'no mount namespaces'
    expect 0 without_stockfish analyze --nodes 2000 "$EXAMPLES/opera.pgn"
    same "$stderr" 'analyze: no Stockfish was found, so the built-in engine is used'
    contains "$output" '[AnalysisEngine "Tabiya '
    expect 2 without_stockfish analyze --engine stockfish startpos
}

@test "it gives ranked lines, mates and Chess960 castling" {
    expect 0 analyze --engine builtin --depth 6 --lines 3 --json 'kbK5/pp6/1P6/8/8/8/8/R7 w - -'
    same "$(jq -c '[.best, .eval, .lines[0].san[-1][-1:], (.lines | length)]' <<<"$output")" '["a1a6",{"mate":2},"#",3]'
    expect 0 analyze --engine builtin --depth 4 --json '2rkr3/2p1p3/8/8/8/8/8/RK6 w A -'
    same "$(jq -r '.best' <<<"$output")" b1a1
}

@test "a level sets the depth, and noise varies the move with the seed" {
    local level seed
    for level in easy:2 medium:3 hard:4; do
        expect 0 analyze --level "${level%:*}" --json startpos
        same "$(jq -r '[.lines[0].depth, (.engine | split(" ")[-1])] | join(" ")' <<<"$output")" "${level#*:} ${level%:*}"
    done
    choices() {
        for seed in 1 2 3 4 5 6 7 8; do analyze "$@" --seed "$seed" --json startpos; done | jq -r .best | sort -u | wc -l
    }
    (($(choices --engine builtin:easy) > 2 && $(choices --depth 5 --noise 100) > 2))
    (($(choices --level hard) == 1 && $(choices --level easy --noise 0) == 1))
    same "$(analyze --level easy --seed 3 startpos)" "$(analyze --level easy --seed 3 startpos)"
}

@test "a profile makes a level of one's own" {
    printf 'engines:\n  club:\n    command: builtin\n    options: {Depth: 5, Noise: 20}\n' >config.yaml
    expect 0 analyze --config config.yaml --engine club --json startpos
    same "$(jq '.lines[0].depth' <<<"$output")" 5
}

@test "a bad option or level is named" {
    expect 2 analyze --engine 'builtin Speed=1' startpos
    contains "$stderr" "no option 'Speed'; it has Hash,"
    expect 2 analyze --engine builtin:brutal startpos
    contains "$stderr" "'easy' 'medium' 'hard', not 'brutal'"
    expect 2 analyze --engine builtin --option Noise=5000 startpos
    contains "$stderr" 'from -1 to 1000'
    expect 2 analyze --engine stockfish --noise 10 startpos
    contains "$stderr" 'are for the built-in engine'
}

@test "the trainer writes a network that the build accepts, and a damaged one is refused" {
    analyze --engine builtin --nodes 1000 "$EXAMPLES/opera.pgn" >taught.pgn
    "$BUILD/dev/train-chess" -q --epochs 2 -o network.bin taught.pgn
    TABIYA_CPU=portable "$BUILD/dev/train-chess" -q --epochs 2 -o portable.bin taught.pgn
    cmp network.bin portable.bin
    "$BUILD/dev/network_source" weights <network.bin | grep -q 'struct pair_network weights'
    printf 'flaw' | dd of=network.bin bs=1 seek=5000 conv=notrunc 2>/dev/null
    expect 1 "$BUILD/dev/network_source" weights <network.bin
    expect 2 "$BUILD/dev/train-chess" -o none.bin "$EXAMPLES/opera.pgn"
    [[ ! -e none.bin ]]
}
