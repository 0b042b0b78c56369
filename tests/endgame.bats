#!/usr/bin/env bats
# The endgame tables of chess: their contents, their files, and their use in analysis.
# shellcheck disable=SC2154,SC2030,SC2031 # bats sets $stderr, and each test has its own variables

load helpers

CASES=$ROOT/tests/cases/endgames
BISHOP_AND_KNIGHT='8/8/8/4k3/8/8/8/KBN5 w'

setup_file() {
    export ALL=$BATS_FILE_TMPDIR/all
    analyze endgame build --quiet --tables "$ALL"
}

probe() {
    analyze endgame probe --tables "$ALL" "$@"
}

# The result and the distance of each position on the input.
results() {
    probe --json | jq -r '[.wdl, .dtm // 0] | @tsv'
}

@test "all 35 tables have the longest mates of the reference, within 40 MB" {
    same "$(analyze endgame list --json --tables "$ALL" |
        jq -r '[.ending, .white.longest_win, .black.longest_loss, .black.longest_win, .white.longest_loss] | @tsv' | sort)" \
        "$(tail -n +2 "$CASES/longest-mates.tsv" | cut -f1,5- | sort)"
    analyze endgame list --json --tables "$ALL" | probe | jq -es 'all((.dtm // 0) == .longest_win)'
    (($(cat "$ALL"/*.table | wc -c) < 40000000))
    contains "$(analyze endgame list --tables "$ALL")" 'KRK     100.0%  16 ( 31)'
}

@test "the counts are those of all legal positions" {
    same "$(analyze endgame list --json --tables "$ALL" |
        jq -c 'select(.ending == "KQK" or .ending == "KPK") | [.white.positions, .white.wins, .black.positions, .black.losses]')" \
        $'[144508,144508,223944,200896]\n[163328,124960,168024,97604]'
}

@test "the reference's distances hold in either colour and mirrored, en passant included" {
    local wanted
    wanted=$(cut -f2,3 "$CASES/distances.tsv")
    same "$(cut -f1 "$CASES/distances.tsv" | results)" "$wanted"
    same "$(cut -f1 "$CASES/distances.tsv" | fen edit --swap-colors | results)" "$wanted"
    same "$(cut -f1 "$CASES/distances.tsv" | fen edit --mirror | results)" "$wanted"
    expect 0 analyze endgame verify --tables "$ALL" KPK KRK kpvkp
}

@test "the files are the same for any jobs and on the portable path" {
    TABIYA_CPU=portable analyze endgame build -j3 --tables other KPK KNvKR
    local file
    for file in other/*.table; do
        cmp "$file" "$ALL/${file#*/}"
    done
    same "$(analyze endgame list --json --tables other | jq -r .ending | xargs)" 'KQK KRK KBK KNK KPK KRKN'
}

@test "a probe ranks every move, and its best line mates" {
    same "$(probe "$BISHOP_AND_KNIGHT")" "$BISHOP_AND_KNIGHT - - wdl win; dtm 59; bm Ne2;"
    probe --json --lines 99 "$BISHOP_AND_KNIGHT" >found
    same "$(jq -r '.lines[].pv[0]' found | sort)" "$(fen moves "$BISHOP_AND_KNIGHT" | sort)"
    jq -e '[.lines[].dtm // 999] | . == sort' found
    same "$(jq -c '[.eval, .best == .lines[0].pv[0], (.lines[0].pv | length)]' found)" '[{"mate":30},true,59]'
    same "$(fen apply --moves "$(jq -r '.lines[0].pv | join(" ")' found)" "$BISHOP_AND_KNIGHT" | probe --json |
        jq -c '[.wdl, .dtm, .status, .lines]')" '["loss",0,"checkmate",[]]'
    same "$(probe --json '8/8/8/4K3/8/8/8/kbn5 w' | jq -c '[.wdl, .eval.mate < 0]')" '["loss",true]'
    same "$(probe --lines 2 "$BISHOP_AND_KNIGHT" | probe)" "$(probe "$BISHOP_AND_KNIGHT")"
    contains "$(on_terminal analyze endgame probe --tables "$ALL" "$BISHOP_AND_KNIGHT")" 'Win in 30'
}

@test "draws have no distance, and are held by taking a piece" {
    same "$(probe '7k/5Q2/6K1/8/8/8/8/8 b')" '7k/5Q2/6K1/8/8/8/8/8 b - - wdl draw; status "stalemate";'
    same "$(probe --json '8/8/8/4k3/8/8/8/K7 w' | jq -c '[.wdl, .status]')" '["draw","insufficient-material"]'
    same "$(probe --json '8/8/3k4/8/2R5/8/1n6/6K1 b' | jq -c '[.wdl, .best, has("dtm")]')" '["draw","b2c4",false]'
}

@test "the fifty-move rule is named when it could spoil the win" {
    risk() { probe --json "$1" | jq '.fifty_move_risk // false'; }
    same "$(risk "$BISHOP_AND_KNIGHT - - 41 80")" false
    same "$(risk "$BISHOP_AND_KNIGHT - - 42 80")" true
    # A pawn's move starts the count again: at once, or only after some moves of the king.
    same "$(risk '8/8/8/8/8/k7/6P1/6K1 w - - 99 80')" false
    same "$(risk '8/8/8/8/8/k7/6P1/6K1 b - - 97 80')" false
    same "$(risk '8/8/8/8/8/k7/6P1/6K1 b - - 99 80')" true
    same "$(risk '4k3/8/8/8/8/8/4P3/4K3 w - - 98 80')" true
    same "$(risk '4k3/8/8/8/8/8/4P3/4K3 w - - 80 80')" false
    # A slower d3 would win here, but the quickest move, which is the one given, only draws.
    same "$(risk '8/1k6/8/8/8/4K3/3P4/8 w - - 99 80')" true
    contains "$(on_terminal analyze endgame probe --tables "$ALL" "$BISHOP_AND_KNIGHT - - 90 80")" 'fifty-move rule could'
    same "$(probe "$BISHOP_AND_KNIGHT - - 90 80" | fen edit --swap-colors | grep -c fifty)" 0
}

@test "a probe builds what it needs, and refuses with the reason what no table holds" {
    printf '%s\n' '4k3/8/8/8/8/8/8/R3K3 w Q -' '4k3/8/8/8/8/8/4P3/4K3 w' startpos \
        '4k3/8/8/8/8/8/n7/BN2K3 w' >positions
    expect 1 analyze endgame probe --json positions
    same "$(jq -c '[.wdl, .dtm]' <<<"$output")" "$(probe --json '4k3/8/8/8/8/8/4P3/4K3 w' | jq -c '[.wdl, .dtm]')"
    contains "$stderr" 'positions:1: there are castling rights'
    contains "$stderr" 'positions:3: there are 32 pieces'
    contains "$stderr" 'analyze endgame build KBNKN'
    same "$(analyze endgame list --json | jq -r .ending | xargs)" 'KQK KRK KBK KNK KPK'
    expect 2 analyze endgame build KQQQKR
    contains "$stderr" 'has 6 pieces'
    expect 2 analyze endgame build KXK
    expect 2 analyze endgame build KQK --tables positions/below
    expect 2 analyze endgame
    expect 1 analyze endgame verify --tables nowhere
}

@test "a cut, spoilt or misplaced file is never believed, and is built again" {
    local harm file=tables/chess-KRK.table wanted
    fen new --material KRvK --count 300 --seed 1 >positions
    wanted=$(probe positions)
    analyze endgame build --quiet --tables tables KRK
    for harm in 'spoil 3' 'spoil 80' 'spoil 149' 'spoil 900' cut empty other; do
        case $harm in
        spoil*) spoil $file "${harm#* }" ;;
        cut) head -c 1000 "$ALL/${file#*/}" >$file ;;
        empty) : >$file ;;
        other) cp "$ALL/chess-KQK.table" $file ;;
        esac
        expect 1 analyze endgame verify --tables tables
        contains "$stderr" "$file"
        expect 0 analyze --tables tables --engine builtin --depth 1 positions
        contains "$stderr" 'it is not used'
        expect 0 analyze endgame probe --tables tables positions
        same "$output" "$wanted"
        contains "$stderr" 'it is built again'
        cmp $file "$ALL/${file#*/}"
    done
}

@test "two processes may build at once, after one that was killed" {
    mkdir tables
    echo half >tables/chess-KQKR.table.part
    analyze endgame build --quiet --tables tables KQKR &
    local first=$!
    analyze endgame probe --tables tables '8/8/8/8/2r5/8/2k5/K6Q w' >found
    wait $first
    contains "$(<found)" 'dtm 69'
    same "$(cd tables && echo *)" 'chess-KQK.table chess-KQKR.table chess-KRK.table'
    cmp {tables,"$ALL"}/chess-KQKR.table
}

@test "analyze answers from the tables, unless the fifty-move rule is in the way" {
    export TABIYA_TABLES=$ALL
    same "$(analyze --json --lines 2 "$BISHOP_AND_KNIGHT" | jq -c '[.engine, .wdl, .dtm, .eval, (.lines | length)]')" \
        '["Tabiya tables","win",59,{"mate":30},2]'
    same "$(analyze "$BISHOP_AND_KNIGHT" | analyze)" "$(analyze "$BISHOP_AND_KNIGHT")"
    contains "$(analyze --nodes 1000 "$BISHOP_AND_KNIGHT - - 90 80")" Stockfish
    local last_chance='8/8/8/8/8/k7/6P1/6K1 w - - 99 80'
    contains "$(analyze --nodes 1000 "$last_chance")" 'Tabiya tables'
    contains "$(analyze --nodes 1000 --lines 3 "$last_chance")" Stockfish
    same "$(probe --lines 3 "$BISHOP_AND_KNIGHT" | analyze)" "$(analyze "$BISHOP_AND_KNIGHT")"
    contains "$(analyze --nodes 1000 --tables '' "$BISHOP_AND_KNIGHT")" Stockfish
}

@test "the built-in search proves with the tables what it cannot without" {
    local five='8/8/8/4k3/8/8/r7/KBN5 w'
    same "$(analyze --engine builtin --nodes 2000 --json "$five" | jq '.eval | has("cp")')" true
    export TABIYA_TABLES=$ALL
    same "$(analyze --engine builtin --nodes 2000 --json "$five" | jq -c '[.eval.mate > 20, .best[2:]]')" '[true,"a2"]'
    same "$(analyze --engine builtin:easy --nodes 2000 --json "$five" | jq '.eval | has("cp")')" true
    contains "$(printf 'position fen %s\ngo depth 3\n' "$BISHOP_AND_KNIGHT - - 0 1" | analyze uci)" 'score mate 30'
}

@test "annotation marks the moves that throw away a win and a draw, and no slower mate" {
    printf '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n\n1. Kd2 Kd7 2. e4 Kc8 3. Ke3 Kb7 4. Kf3 *\n' >game.pgn
    local limit
    for limit in --nodes --budget; do
        analyze --tables "$ALL" $limit 100 --json game.pgn >found
        same "$(jq -c '[.moves[].judgement]' found)" '[null,null,"blunder",null,null,"blunder",null]'
        same "$(jq -c '[.moves[].eval | keys[0]]' found)" '["mate","mate","cp","cp","cp","mate","mate"]'
    done
}

@test "a capture into the tables is blamed for their mate only if the game was not lost before" {
    printf '[FEN "%s"]\n\n%s *\n\n' '8/8/6k1/1K6/P3P3/1P6/8/8 b - - 0 1' '1... Kf6 2. e5+ Ke6 3. Kb4 Kd5 4. Ka3 Kxe5' \
        '8/8/4N3/pK6/5p2/4k3/8/8 w - - 0 1' '1. Kxa5' >games.pgn
    analyze --tables "$ALL" --nodes 5000 games.pgn >found.pgn
    last_moves() { pgn json | jq -c '[.tags.AnalysisTables, .moves[-1].judgement, (.moves[-1].eval | keys[0])]' | xargs; }
    same "$(last_moves <found.pgn)" '[4,null,mate] [4,blunder,mate]'
    same "$(analyze --from-evals found.pgn | last_moves)" '[4,null,mate] [4,blunder,mate]'
    lacks "$(grep -v AnalysisTables found.pgn | analyze --from-evals | last_moves)" 'null,null'
    lacks "$(analyze --nodes 100 found.pgn)" AnalysisTables
}

@test "a folder that is none is named once" {
    touch file
    expect 0 analyze --tables file --engine builtin --depth 1 "$BISHOP_AND_KNIGHT"
    same "$stderr" 'analyze: warning: cannot look for tables in file: Not a directory'
    expect 2 analyze endgame list --tables file
}

@test "a cache tells work with tables from work without" {
    printf '[FEN "%s"]\n\n1. Ne2 *\n' "$BISHOP_AND_KNIGHT - - 0 1" >game.pgn
    lacks "$(analyze --cache work --nodes 100 game.pgn)" '[%eval #'
    contains "$(analyze --cache work --nodes 100 --tables "$ALL" game.pgn)" '[%eval #29]'
}
