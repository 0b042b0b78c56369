#!/usr/bin/env bats
# Reading games as people have them, and the rulings on what does not fit.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; glyphs are written $6

load helpers

moves() {
    pgn fmt --width 0 --keep-tags none "$@" | grep . | grep -v '^\[.* "[?.*]*"\]$'
}

# Each line of standard input is "written|read", with escapes.
each_reads_as() {
    local written wanted
    while IFS='|' read -r written wanted; do
        same "$(printf '%b\n' "$written" | moves -q)" "$(printf %b "$wanted")"
    done
}

@test "every encoding and line end reads as the clean file does" {
    printf '[White "Müller – “Šach”"]\n\n1. e4 {très\nbien} e5\n2. Nf3 ½-½\n\n[White "b"]\n\n1. d4 *\n' >clean.pgn
    pgn fmt clean.pgn >wanted
    local encoding
    for encoding in UTF-16 UTF-16LE UTF-16BE WINDOWS-1252; do
        iconv -f UTF-8 -t "$encoding" clean.pgn | pgn fmt 2>&1 | cmp - wanted
        sed $'s/$/\r/' clean.pgn | iconv -f UTF-8 -t "$encoding" | gzip | pgn fmt 2>&1 | cmp - wanted
    done
    tr '\n' '\r' <clean.pgn | pgn fmt 2>&1 | cmp - wanted
    { sed 's/^/  /; s/$/ \t/' clean.pgn && printf '\032'; } | pgn fmt 2>&1 | cmp - wanted
    { printf '\357\273\277%s' "$(<clean.pgn)" && printf '\357\273\277' && cat clean.pgn; } |
        pgn fmt 2>&1 | cmp - <(cat wanted wanted)
}

@test "line numbers are right for every line end" {
    local end
    for end in '\n' '\r\n' '\r'; do
        expect 1 pgn check < <(printf "%s$end" '1. e4 *' '' '[A "b"]' '' '1. e4 {a' 'b}' 'e4 *')
        contains "$stderr" 'stdin:7: game 2:'
    done
}

@test "spellings of moves, numbers, glyphs and results" {
    each_reads_as <<'END'
1.e4,d5 2.ed Q:d5 3.nc3 Qd5–a5 1:0|1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 1-0
1. Pe4 e7e5 2. ♘f3 2…♞c6 3. bb5 a6 4. B×c6 dc6: 5. OO 0.5-0.5|1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O 1/2-1/2
1e4 e5 2Nf3 Nf6 3Be2 Be7 4.0–0 Ke8-g8 1 - 0|1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O 1-0
1. e4 a6 2. e5 f5 3. exf6e.p. a5 4. fxg7 a4 5. gxh8/q a3 1/2|1. e4 a6 2. e5 f5 3. exf6 a5 4. fxg7 a4 5. gxh8=Q a3 1/2-1/2
1. e4+= e5 ?! 2. Nf3N Nc6!?± 3. Bb5 +− *|1. e4 $14 e5 $6 2. Nf3 $146 Nc6 $5 $16 3. Bb5 $18 *
1. e4 Z0 2. d4 0000 3. c4 -- *|1. e4 -- 2. d4 -- 3. c4 -- *
1. e4 ($142 1. d4) ({just a thought}) () *|1. e4 (1. d4 $142) { just a thought } *
1. e4 (1. d4 d5 1-0) 1... e5 0-1 {Resigned}|1. e4 (1. d4 d5 { 1-0 }) 1... e5 { Resigned } 0-1
1. e4 ; a } brace\ne5 *|1. e4 ; a } brace\n1... e5 *
END
}

@test "games are found without tags, results or blank lines, and among prose" {
    each_reads_as <<'END'
1. e4 e5\n1. d4 d5\n\n1. c4|1. e4 e5 *\n1. d4 d5 *\n1. c4 *
e4 e5 1-0\nd4 0-1|1. e4 e5 1-0\n1. d4 0-1
1. Round one\n2024 Club games\n1. e4 *\nBe there!\n-----\n1. d4 *|1. e4 *\n1. d4 *
[Event "a"]\n\n1. e4 e5\n\nNext, my best game:\n\n[Event "b"]\n1. d4 *|1. e4 e5 *\n1. d4 *
[Event "a"]\n[Site "x"]\n\n[Event "b"]\n1. d4 *|*\n1. d4 *
[Event "a"] {why} [Site "x"]\n; and\n[Round "1"]\n1. d4 *[Event "b"] 1. c4 *|{ why and } 1. d4 *\n1. c4 *
1. e4\n1... e5 (\n1... c5 1-0\n) *|1. e4 e5 (1... c5 { 1-0 }) *
END
}

@test "tags as people type them" {
    pgn json >game <<'END'
[Event “Curly”]
[ Site  "C:\games\" ]
[White "O\"Kelly \"]"]
[Black "Unclosed"
[Round 3]
[Result "½–½"]

1/2-1/2
END
    same "$(jq -c '.tags | [.Event, .Site, .White, .Black, .Round, .Result]' game)" \
        '["Curly","C:\\games\\","O\"Kelly \"]","Unclosed","3","1/2-1/2"]'
    same "$(pgn fmt game | pgn json | jq .tags.White)" '"O\"Kelly \"]"'
}

@test "other piece letters are read and written, and a failure that they explain says so" {
    local english='1. e4 d5 2. exd5 Nf6 3. Bb5+ c6 4. dxc6 Qd7 5. cxb7 Kd8 6. bxa8=R Rg8 *' language
    same "$(moves --pieces fr <<<"$english")" \
        '1. e4 d5 2. exd5 Cf6 3. Fb5+ c6 4. dxc6 Dd7 5. cxb7 Rd8 6. bxa8=T Tg8 *'
    for language in de fr es it nl figurine; do
        moves --output-pieces "$language" <<<"$english" >foreign.pgn
        same "$(moves --pieces "$language" --output-pieces en foreign.pgn)" "$english"
        [[ $language == figurine ]] && continue
        expect 1 pgn check foreign.pgn
        contains "$stderr" "(--pieces $language)"
    done
    expect 0 pgn check <<<'1. e4 e5 2. Pf3 Pc6 *'
    contains "$stderr" 'if it is a Dutch knight, use --pieces nl'
}

@test "an illegal move in a variation cuts only that, and its text is kept" {
    expect 1 pgn fmt --width 0 <<<$'1. e4 (1. d4 d5\n2. Ke3 {why} (2. c4) e5) (1. c4) e5 *'
    contains "$stderr" 'stdin:2: game 1: illegal move 2. Ke3'
    contains "$output" '1. e4 (1. d4 d5 { Not read: Ke3 (why) (2. c4) e5 }) (1. c4) 1... e5 *'
}

@test "--keep-prefix keeps and marks the legal start" {
    expect 1 pgn fmt --keep-prefix --width 0 <<<$'[Result "1-0"]\n\n1. e4 e5 2. Ke3 Nc6 1-0'
    contains "$output" '[Truncated "illegal move 2. Ke3'
    contains "$output" '1. e4 e5 { Not read: Ke3 Nc6 1-0 } 1-0'
    expect 0 pgn check <<<"$output"
}

@test "an unclosed comment does not swallow the games after it" {
    local ending
    for ending in '1-0' 'e5'; do
        expect 1 pgn fen --final --json <<END
[Event "a"]

1. e4 {oops $ending

[Event "b"]

1. d4 *

[Event "c"]

1. c4 {fine} e5 *
END
        same "$stderr" 'pgn: stdin:3: game 1: a comment opened here is never closed'
        same "$(jq .game <<<"$output" | xargs)" '2 3'
    done
}

@test "doubtful results are warnings, which --quiet hides" {
    local game message
    while IFS='|' read -r game message; do
        expect 0 pgn check <<<"$game"
        contains "$stderr" "game 1: warning: $message"
        same "$(pgn check -q <<<"$game" 2>&1)" 1
    done <<'END'
[Result "1-0"] 1. e4 0-1|the Result tag says 1-0, but the moves end in 0-1
1. f3 e5 2. g4 Qh4# 1-0|the result is 1-0, but Black gives checkmate
[Result "1-0"] 1. e4|the game ends without a result
END
}

@test "broken structure is refused with the cause" {
    local game message
    while IFS='|' read -r game message; do
        expect 1 pgn check <<<"$game"
        contains "$stderr" "$message"
    done <<'END'
1. e4 ) *|')' closes no variation
1. e4 } *|'}' closes no comment
[A "b"] (1. d4) 1. e4 *|a variation comes before any move
1. e4 $256 *|'$256' is not a glyph
1. e4 1-0 e5|moves follow the result
[Event "cut|is not a tag of the form
1. f3 e5 2. g4 Qh4# 3. a3 *|the game has ended in checkmate
1. e4 f5 2. Qh5+ -- *|illegal null move
END
}

@test "a Chess960 array needs no Variant tag, but one side's odd rights are stale" {
    expect 0 pgn json <<<'[FEN "rbbnqkrn/pppppppp/8/8/8/8/PPPPPPPP/RBBNQKRN w KQkq - 0 1"] 1. O-O *'
    same "$(jq -c '[.tags.Variant, .moves[0].uci]' <<<"$output")" '["Chess960","f1g1"]'
    expect 0 pgn json <<<'[FEN "4k3/8/8/8/8/8/8/4K1R1 w K - 0 1"] *'
    same "$(jq -c '[.tags.Variant, .tags.FEN]' <<<"$output")" '[null,"4k3/8/8/8/8/8/8/4K1R1 w - - 0 1"]'
}

@test "UTF-16 and other files may be joined in any order" {
    printf '[White "é"]\n\n1. e4 {\n中文} *\n' >one.pgn
    { iconv -f UTF-8 -t UTF-16 one.pgn && cat one.pgn && printf '\376\377' && iconv -f UTF-8 -t UTF-16BE one.pgn &&
        iconv -f UTF-8 -t UTF-16 one.pgn && printf '\357\273\277' && cat one.pgn; } >joined.pgn
    pgn fmt joined.pgn 2>&1 | cmp - <(pgn fmt one.pgn one.pgn one.pgn one.pgn one.pgn)
}

@test "scores as people type them into a message" {
    each_reads_as <<'END'
1) e4 e5 2) Nf3 =-=|1. e4 e5 2. Nf3 1/2-1/2
1: E4 D5 2: EXD5 NF6 3: BB5+ +:-|1. e4 d5 2. exd5 Nf6 3. Bb5+ 1-0
1. e2 - e4 e5 2. N f3 N c6 3. ♗ c4 Bc5 4. O - O (1-0)|1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0
1. e4 N e5 (!) 2. Nf3 White resigns. 0-1|1. e4 $146 e5 $1 2. Nf3 { White resigns. } 0-1
Game 1: 1. e4 e5\n2. a3 1-0 1. d4 0-1\nNf6 was better|1. e4 e5 2. a3 1-0\n1. d4 0-1
The 1. e4 e5 games\n[pgn]1. c4 1 - 0[/pgn]\n1. d4 *|1. c4 1-0\n1. d4 *
END
    same "$(pgn json <<<$'[Event "wrapped by\r\nmail"]\n[Site "x"]\n\n*' | jq -c .tags)" '{"Event":"wrapped by mail","Site":"x"}'
    same "$(pgn json <<<'1. e4 {[%eval 20,18]} e5 {[%eval 0.20,18]} 2. d4 {[%eval 2]} *' | jq -c '[.moves[].eval.cp]')" '[20,20,200]'
}

@test "signs of a lost line or a lost brace are warnings" {
    local game message
    while IFS='|' read -r game message; do
        expect 0 pgn check <<<"$game"
        same "$stderr" "${message:+pgn: stdin:1: game 1: warning: $message}"
    done <<'END'
1. e4 e5 2. Nf3 Nc6 5. Bc4 Bc5 6. d3 d6 7. a3 a6 8. h3 *|move 3 is numbered 5; moves may be missing
3. a3 a6 *|move 1 is numbered 3; moves may be missing
[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 27. Ra7 (27. Ra8+) Kd8 28. Kd2 *|
1. e4 e5 2. Nf3 {good 2... Nc6 3. Bb5 {Spanish} a6 *|a comment runs over moves to the next one; its '}' may be missing
1. e4 e5 2. Bb5# 1-0|Bb5# is not checkmate
END
    expect 1 pgn check <<<'[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1... Kd7 *'
    contains "$stderr" "the dots say Black, but it is White's turn here"
}

@test "a broken game does not give birth to another" {
    local games
    for games in '{oops\n[A "b"]\n1. d4 d5 0-1' '1. e4 {oops e5 1-0\n\n1. d4 {fine} d5 0-1' '1. e4 {oops e5 1-0\n1. d4 d5 0-1' \
        '[A "a"] 1. e4 {oops 1-0 [A "b"] 1. d4 {fine} d5 0-1' '[A "a"]\n\nWhite to play.\n1. e4 *\n\n[A "b"]\n1. d4 d5 0-1'; do
        expect 1 pgn fen --final < <(printf %b "$games")
        same "$output" "$(fen apply -m 'd4 d5' startpos)"
    done
}

@test "a byte within a letter of UTF-8 is not taken for a curly quote" {
    same "$(pgn json <<<$'[Город "Г"]\n[White "Ä]"]\n\n*' | jq -c .tags)" '{"Город":"Г","White":"Ä]"}'
}

@test "the tags that set a game up are written as other programs know them" {
    expect 0 pgn fmt <<<"[Setup \"1\"] [fen \"$KIWIPETE\"] 1. O-O *"
    same "$(grep -i '^.setup\|^.fen' <<<"$output")" "[SetUp \"1\"]
[FEN \"$KIWIPETE\"]"
}
