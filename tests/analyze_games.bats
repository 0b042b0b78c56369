#!/usr/bin/env bats
# Annotating games, with real Stockfish.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; glyphs are written $6

load helpers

SCHOLAR='1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'

annotate() {
    analyze --nodes 3000 --width 0 "$@"
}

judge() {
    analyze --from-evals --width 0 | grep -v '^\[' | grep .
}

@test "a game gets evaluations, a verdict with its line, and accuracy" {
    expect 0 annotate <<<"$SCHOLAR"
    same "$stderr" ''
    same "$(grep -o '%eval' <<<"$output" | wc -l | xargs)" 6
    [[ $output =~ Nf6\?\?\ \{\ \(-?[0-9]\.[0-9][0-9]\ →\ Mate\ in\ 1\)\ Checkmate\ is\ now\ unavoidable\.\ ([A-Za-z0-9]+)\ was\ best\. ]]
    contains "$output" "{ [%eval #1] } (3... ${BASH_REMATCH[1]} "
    contains "$output" '4. Qxf7# 1-0'
    contains "$output" '[AnalysisEngine "Stockfish'
    contains "$output" '[BlackAccuracy "'
    contains "$output" '[WhiteACPL "'
}

@test "pgn-extract reads the result without complaint" {
    analyze --nodes 2000 "$EXAMPLES/opera.pgn" >annotated.pgn
    same "$(pgn-extract -s -r annotated.pgn 2>&1 | grep -v '^Games')" ''
}

@test "as JSON, moves have eval, best and judgement, and the game a summary" {
    annotate --json <<<"$SCHOLAR" >game
    same "$(jq -c '.moves[5] | [.eval, .judgement, .nags, .variations[0][0].uci == .best]' game)" \
        '[{"mate":1},"blunder",[4],true]'
    same "$(jq -c '.moves[6] | [.best, .eval]' game)" '["h5f7",null]'
    same "$(jq -c '[.summary.black.blunders, .summary.white.accuracy > .summary.black.accuracy]' game)" '[1,true]'
    same "$(pgn fmt game)" "$(annotate <<<"$SCHOLAR" | pgn fmt)"
}

@test "JSON in gives JSON out, with unknown keys, and a second run changes nothing" {
    pgn json <<<"$SCHOLAR" | jq -c '.mine = [1] | .moves[5].felt = "good"' | annotate >once
    same "$(jq -c '[.mine, .moves[5].felt, .moves[5].judgement]' once)" '[[1],"good","blunder"]'
    annotate once | cmp - once
}

@test "the bytes are the same for any number of jobs, and for a game alone" {
    { echo "$SCHOLAR" && cat "$EXAMPLES/opera.pgn" && echo '1. f3 e5 2. g4 Qh4# 0-1'; } >games.pgn
    annotate -j1 games.pgn >one
    annotate -j3 games.pgn | cmp - one
    contains "$(<one)" "$(annotate "$EXAMPLES/opera.pgn")"
}

@test "each game has one ucinewgame, and is searched from its last move back with its history" {
    annotate -j1 --engine-log log >/dev/null <<<$'1. e4 e5 *\n1. d4 *'
    same "$(sed -n 's/.* > \(ucinewgame\|position.*\|go .*\)$/\1/p' log | grep -v '^go')" 'ucinewgame
position startpos moves e2e4 e7e5
position startpos moves e2e4
position startpos
ucinewgame
position startpos moves d2d4
position startpos'
    same "$(grep -c '> go nodes 3000$' log)" 5
    contains "$(<log)" '> setoption name Threads value 1'
    contains "$(<log)" '< bestmove'
}

@test "a person's comments, clocks, glyphs and variations stay, through two runs" {
    cat >mine.pgn <<'END'
[Annotator "Me"]

{ Intro } 1. e4! $14 { [%clk 0:05:00] } { Best by test. } 1... e5 (1... c5 { [%eval 9.9] }) { So: }
2. Bc4 Nc6 3. Qh5 { Blunder. I think. } 3... Nf6!? { Oops } (3... g6) (3... Qe7) 4. Qxf7# 1-0
END
    annotate mine.pgn >once.pgn
    output=$(<once.pgn)
    contains "$output" '[Annotator "Me"]'
    [[ $output =~ \{\ Intro\ \}\ 1\.\ e4!\ \$14\ \{\ \[%eval\ [0-9.]+\]\ \[%clk\ 0:05:00\]\ \}\ \{\ Best\ by\ test\.\ \} ]]
    contains "$output" '(1... c5 { [%eval 9.9] }) { So: }'
    contains "$output" '{ Blunder. I think. }'
    contains "$output" 'Nf6!? { Oops } { ('
    contains "$output" '(3... g6) (3... Qe7) (3... '
    annotate once.pgn | cmp - once.pgn
}

@test "a second run at another limit gives what a first would" {
    analyze --nodes 500 "$EXAMPLES/opera.pgn" | annotate | cmp - <(annotate "$EXAMPLES/opera.pgn")
}

@test "a person's glyph that agrees with the verdict outlives the verdict" {
    expect 0 judge <<<'1. e4?? { [%eval -5] } *'
    contains "$output" 'Blunder. [%glyph own] }'
    same "$(judge <<<"${output/\%eval -5/%eval 0.2}")" '1. e4?? { [%eval 0.2] } *'
}

@test "Lichess's verdicts go with their glyph and line, in every form" {
    local verdict
    for verdict in '{ (0.15 → -2.00) Blunder. d4 was best. } { [%eval 0.2] }' \
        '{ (0.15 → -2.00) Blunder. Best move was d4. } { [%eval 0.2] }' \
        '{ [%eval 0.2] Blunder. d4 was best. }' \
        '{ (0.15 -> Mate in 3) Checkmate is now unavoidable. d4 was best. [%eval 0.2] }'; do
        same "$(judge <<<"1. e4?? $verdict (1. d4 d5) (1. c4) *")" '1. e4 { [%eval 0.2] } (1. c4) *'
    done
}

@test "a person's words beside a verdict, and a better line they have annotated, stay" {
    same "$(judge <<<'1. e4? { Hm. (0.15 → -1.00) Mistake. d4 was best. Is it? [%eval 0.2] } (1. d4 { Yes }) *')" \
        '1. e4 { Hm. Is it? [%eval 0.2] } (1. d4 { Yes }) *'
}

# Sets $once to the annotated SCHOLAR, $ours to the better line of its blunder, and $best to that move.
annotate_scholar() {
    once=$(annotate <<<"$SCHOLAR")
    [[ $once =~ \(3\.\.\.\ ([A-Za-z0-9]+)[^\)]*\) ]]
    ours=${BASH_REMATCH[0]} best=${BASH_REMATCH[1]}
}

@test "a line that a person puts beside the better one, or in its place, stays" {
    local once ours best theirs edited
    annotate_scholar
    theirs="(3... $best 4. Kf1)"
    for edited in "$ours $theirs" "$theirs $ours" "$theirs"; do
        annotate <<<"${once/"$ours"/$edited}" >twice.pgn
        same "$(<twice.pgn)" "${once/"$ours"/$theirs $ours}"
        annotate twice.pgn | cmp - twice.pgn
        analyze --from-evals --width 0 twice.pgn | cmp - twice.pgn
        pgn json twice.pgn | annotate | pgn fmt | cmp - <(pgn fmt twice.pgn)
    done
}

@test "without the tags, two lines that start with the better move both stay" {
    local once ours best
    annotate_scholar
    pgn fmt --keep-tags roster <<<"${once/"$ours"/$ours (3... $best 4. Kf1)}" | annotate >twice.pgn
    contains "$(<twice.pgn)" "$ours (3... $best 4. Kf1) 4. Qxf7#"
    annotate twice.pgn | cmp - twice.pgn
}

@test "a line that has grown in a merge stays" {
    local once ours best
    annotate_scholar
    pgn merge --no-labels - <<<"$once"$'\n\n'"${SCHOLAR/Nf6 4. Qxf7# 1-0/$(sed 's/(3... //; s/)//' <<<"$ours") -- *}" >merged.pgn
    contains "$(annotate merged.pgn)" "${ours%)} "
    contains "$(annotate merged.pgn)" ' --)'
}

@test "a better line is known by its check, in later releases too, and a longer one is a person's" {
    local game='[AnalysisLines "1201"] 1. e4 { [%eval 0.2] } f6? { (0.20 → 2.00) Mistake. c5 was best. } { [%eval 0.2] }'
    same "$(judge <<<"$game (1... c5 2. Nf3) *")" '1. e4 { [%eval 0.2] } 1... f6 { [%eval 0.2] } *'
    contains "$(judge <<<"$game (1... c5 2. Nf3 d6) *")" '(1... c5 2. Nf3 d6)'
}

@test "a run on one side's moves leaves the other's lines to be replaced later" {
    analyze --nodes 500 "$EXAMPLES/opera.pgn" | annotate --side white | annotate --side black >parts.pgn
    same "$(annotate parts.pgn | grep '^1')" "$(annotate "$EXAMPLES/opera.pgn" | grep '^1')"
}

@test "a better line that a person has given whole is not repeated, and outlives the verdict" {
    annotate <<<'1. f3 e5 2. g4 a6 (2... Qh4#) *' >once.pgn
    contains "$(<once.pgn)" '[%line own] }'
    same "$(grep -o '(2... Qh4#)' once.pgn | xargs)" '(2... Qh4#)'
    annotate once.pgn | cmp - once.pgn
    same "$(judge <<<'1. e4? { (0.15 → -1.00) Mistake. d4 was best. [%line own] } { [%eval 0.2] } (1. d4) *')" \
        '1. e4 { [%eval 0.2] } (1. d4) *'
}

@test "the marks of a person's glyph and line hold when words are typed before them" {
    same "$(judge <<<'1. e4? { (0.15 → -1.00) Mistake. d4 was best. I knew! [%glyph own][%line own] } { [%eval 0.2] } (1. d4) *')" \
        '1. e4? { I knew! } { [%eval 0.2] } (1. d4) *'
}

@test "a coach who writes like Lichess keeps the words, the glyph and the line" {
    contains "$(annotate <<<'1. e4?! {Inaccuracy. d4 was best. Trust me.} (1. d4) *' | annotate | grep '^1')" \
        '1. e4?! { Inaccuracy. d4 was best. Trust me. } { [%eval'
}

@test "--from-evals needs no engine, and keeps the better move of a verdict that stands" {
    export STOCKFISH_PATH=/no/such/engine
    same "$(judge <<<'1. g4?! { (0.15 → -0.50) Inaccuracy. e4 was best. } { [%eval -3.0] } (1. e4 e5) *')" \
        '1. g4?? { (0.15 → -3.00) Blunder. e4 was best. } { [%eval -3.0] } (1. e4 e5) *'
    same "$(judge <<<'1. e4 { [%eval 0.2] } e5 { [%eval 1.4] } *')" \
        '1. e4 { [%eval 0.2] } 1... e5? { (0.20 → 1.40) Mistake. } { [%eval 1.4] } *'
}

@test "--from-evals does not blame the engine's own move" {
    analyze --engine builtin --depth 1 --thresholds 1,2,3 "$EXAMPLES/opera.pgn" >searched.pgn
    contains "$(pgn fmt --width 0 searched.pgn)" '[%played best]'
    analyze --from-evals searched.pgn | cmp - searched.pgn
    pgn fmt --width 0 searched.pgn | sed 's/\[%played best\]//g' | analyze --from-evals >blamed.pgn
    (($(grep -c '?' blamed.pgn) > $(grep -c '?' searched.pgn)))
    analyze --engine builtin --depth 1 --thresholds 1,2,3 searched.pgn | cmp - searched.pgn
}

@test "--from-evals warns of a game without evaluations, and refuses a position" {
    expect 0 analyze --from-evals <<<"$SCHOLAR"
    contains "$stderr" 'game 1: warning: there is no [%eval] to judge by'
    contains "$output" "$SCHOLAR"
    expect 1 analyze --from-evals startpos
}

@test "a bad game passes through as it came, and the rest go on" {
    printf '1. e4 e5 *\n\n[White "x"]\n\n1.e4   e5 2.Ke3 {keep\nme} 1-0\n\n1. d4 *\n' >games.pgn
    expect 1 annotate games.pgn
    same "$stderr" 'analyze: games.pgn:5: game 2: illegal move 2. Ke3: no king of White'"'"'s can go to e3'
    contains "$output" $'\n\n[White "x"]\n\n1.e4   e5 2.Ke3 {keep\nme} 1-0\n\n[Event'
    contains "$output" '1. d4 { [%eval'
}

@test "draws by the rules score nothing, and no finished position reaches the engine" {
    annotate --json --engine-log log >games <<'END'
[FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"]

1. Qg6 1/2-1/2

[FEN "7k/8/8/8/8/8/R7/K7 w - - 0 1"]

1. Rb2 Kg8 2. Ra2 Kh8 3. Rb2 Kg8 4. Ra2 Kh8 1/2-1/2

[FEN "8/8/8/8/8/2k5/1q6/K7 w - - 0 1"]

1/2-1/2

[FEN "7k/8/8/8/8/8/1r6/K7 w - - 0 1"]

1. Kxb2 Kg8 1/2-1/2
END
    same "$(jq -c '.moves[-1].eval' games | xargs)" '{cp:0} {cp:0} null {cp:0}'
    same "$(jq -r 'select(.moves[0].san == "Qg6").moves[0].comment' games | cut -c1-51)" \
        '(Mate in 1 → 0.00) Lost forced checkmate sequence'
    lacks "$(grep '> position' log)" g1g6
    lacks "$(grep '> position' log)" a1b2
}

@test "a game from a position is judged from that position's score, again from its evaluations" {
    annotate >once.pgn <<<$'[FEN "4k3/8/8/8/8/8/PPP5/R3K3 b - - 0 30"]\n\n30... Kd7 *'
    lacks "$(<once.pgn)" 'Kd7?'
    analyze --from-evals --width 0 once.pgn | cmp - once.pgn
}

@test "Chess960 castling and null moves reach the engine as it needs them" {
    annotate -j1 --engine-log log >/dev/null <<'END'
[Variant "Chess960"]
[FEN "rbbnqkrn/pppppppp/8/8/8/8/PPPPPPPP/RBBNQKRN w KQkq - 0 1"]

1. O-O *

1. e4 -- 2. d4 *
END
    contains "$(<log)" 'UCI_Chess960 value true'
    contains "$(<log)" 'KQkq - 0 1 moves f1g1'
    contains "$(<log)" 'UCI_Chess960 value false'
    contains "$(<log)" 'position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2 moves d2d4'
    lacks "$(grep '> position' log)" 0000
}

@test "a game gets its opening's name, unless it has one of its own" {
    annotate --json <<<"$SCHOLAR" >game
    same "$(jq -c '[.tags.ECO, .tags.Opening, .opening]' game)" \
        "[\"C23\",\"Bishop's Opening\",{\"eco\":\"C23\",\"name\":\"Bishop's Opening\",\"ply\":3}]"
    expect 0 annotate <<<$'[Opening "My pet line"]\n\n'"$SCHOLAR"
    contains "$output" $'[Opening "My pet line"]'
    contains "$output" '[ECO "C23"]'
}

@test "accuracy is given for each phase that a side moved in" {
    cat >game.pgn <<'END'
[FEN "rn2k2r/8/8/8/8/8/8/RN2K1NR w - - 0 1"]
[AnalysisStart "0.0"]
[WhiteOpeningAccuracy "1.0"]

1. Rxa8 { [%eval 0.0] } Rxh1 { [%eval 1.0] } 2. Rxb8+ { [%eval 1.0] } *
END
    same "$(analyze --from-evals game.pgn | grep '[eg]Accuracy' | xargs)" \
        '[WhiteAccuracy 100.0] [WhiteMiddlegameAccuracy 100.0] [WhiteEndgameAccuracy 100.0] [BlackEndgameAccuracy 67.2]'
    same "$(analyze --from-evals --json game.pgn | jq -c '.summary | [.division, .black.phases]')" \
        '[{"middlegame":0,"endgame":1},{"endgame":{"accuracy":67.2,"acpl":100,"inaccuracies":1,"mistakes":0,"blunders":0,"moves":1}}]'
}
