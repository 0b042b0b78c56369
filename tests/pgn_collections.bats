#!/usr/bin/env bats
# pgn filter, dedupe, split, sort, merge and stats.
# shellcheck disable=SC2154,SC2016 # bats sets $stderr; glyphs are written $6

load helpers

write_games() {
    cat >games.pgn <<'END'
[Round "1"] [Event "Oslo Open"] [Date "2017.10.31"] [White "Carlsen, Magnus"] [Black "Müller, K"]
[WhiteElo "2850"] [BlackElo "2500"] [ECO "B90"] [Opening "Sicilian"] [Variation "Najdorf"] [TimeControl "180+2"]
1. e4 c5 2. Nf3 0-1

[Round "2"] [Event "Oslo Open"] [Date "2018.??.??"] [White "Müller, K"] [Black "Carlsen, Magnus"]
[WhiteElo "900"] [BlackElo "2850"] [TimeControl "40/7200:1800"]
1. Nf3 c5 2. e4 d6 0-1

[Round "10"] [Event "a/b"] [Date "2018.03.01"] [White "Ann"] [Black "Bob"] [TimeControl "600"] [Result "0-1"]
1. f3 e5 2. g4 Qh4# 0-1

[Round "4"] [White "Bob"] [Black "CARLSEN"] [FEN "4k3/8/8/8/8/8/r2p4/R3K3 w - - 0 1"]
1. Kd1 Rb2 1/2-1/2
END
}

rounds() {
    pgn "$@" | pgn table --no-header --tags Round | xargs
}

@test "filter: each criterion, and how they combine" {
    write_games
    local words wanted
    while IFS='|' read -r words wanted; do
        echo "filter $words"
        eval "set -- $words"
        same "$(rounds filter "$@" games.pgn)" "$wanted"
    done <<'END'
--player carlsen|1 2 4
--player 'magnus carlsen'|1 2
--player muller --player ann|1 2 10
--player carlsen --won|2
--player carlsen --lost --eco B20-B99|1
--player carlsen --won --drawn|2 4
--black bob --won|10
--white bob|4
--drawn|4
--result 1/2-1/2,1-0|4
--eco B5,A00|2 10
--eco b20-89|2
--opening najdorf|1
--opening sicilian|1 2
--elo 2500-|1
--date 2018|2 10
--date 2017.10..2018.06|1 10
--date 2017-2018|1 2 10
--time-control blitz,classical|1 2
--time-control 600+0|10
--plies 4|2 10
--moves -1|4
--checkmate|10
--stalemate|
--position 'e4 c5 Nf3'|1 2
--position 4k3/8/8/8/8/8/r2p4/R2K4|4
--position '4k3/8/8/8/8/8/r2p4/R2K4 w - -'|
--material KRPvKR|4
--material KRPvKR --fixed-colors|
--material 'KRvKRP*' --fixed-colors|4
--tag Event='oslo open'|1 2
--tag 'Event!=oslo open'|10 4
--tag 'Event~^o.*n$'|1 2
--tag 'WhiteElo<1000'|2
--tag WhiteElo=2700-2900|1
--tag Round=2..9 --tag Date|2
--tag 'Date>2017'|2 10
--invert --player carlsen --lost|2 10 4
--skip 1 --limit 2|2 10
--limit 0|
END
    same "$(pgn filter --count --player bob games.pgn)" 2
}

@test "filter reads no moves of a game that its tags rule out" {
    expect 0 pgn filter --white ann <<<'[White "Bob"] 1. e5 *'
    same "$output$stderr" ''
    expect 1 pgn filter --white bob <<<'[White "Bob"] 1. e5 *'
}

@test "filter --limit stops reading" {
    expect 0 pgn filter --limit 3 --count < <(yes '1. e4 *')
    same "$output" 3
}

@test "filter refuses a criterion that it cannot understand" {
    local option
    for option in --won --eco=Z1 --elo=high --date=31.10.2017 --tag='a b=c' --tag='A~(' --position=e5 \
        --material=KX --time-control=slow --result=2-0 --player=; do
        expect 2 pgn filter "$option" </dev/null
        contains "$stderr" "${option%%=*}"
    done
}

@test "dedupe ranks a person's notes above clocks, and clocks above tags" {
    local note clocks='[Round "clocks"] 1. d4 {[%clk 0:01:00]} d5 {[%eval 0.2] [%clk 0:01:00]} *'
    for note in '{Hm}' '{[%clk 0:01:00] Hm}' '!' '(1. e4)' '{[%cal Gc2c4]}'; do
        same "$(printf '%s\n' "$clocks" "[Round \"mine\"] 1. d4 $note d5 *" | rounds dedupe)" mine
    done
    same "$(printf '%s\n' '[Round "tags"] [Site "x"] 1. d4 d5 *' "$clocks" | rounds dedupe)" clocks
}

@test "dedupe ranks a person's word above a machine's verdicts, and writes either whole" {
    echo '[Round "mine"] 1. e4 e5 2. Qh5 {Hm} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0' >mine.pgn
    sed 's/mine/judged/; s/{Hm}//' mine.pgn | tee bare.pgn | analyze --nodes 3000 --human --motifs >judged.pgn
    same "$(rounds dedupe judged.pgn mine.pgn)" mine
    sed 's/^/[ECO "C20"] [Opening "Open Game"] /; s/e5/& {C20 Open Game}/; s/#/& {White wins by checkmate.}/' bare.pgn >site.pgn
    same "$(rounds dedupe site.pgn mine.pgn)" mine
    pgn dedupe bare.pgn judged.pgn | cmp - <(pgn fmt judged.pgn)
    analyze --nodes 3000 mine.pgn >both.pgn
    pgn dedupe mine.pgn both.pgn judged.pgn | cmp - <(pgn fmt both.pgn)
}

@test "merge keeps the moves that were played as the main line, and counts them" {
    same "$(pgn merge --no-labels <<<'1. e4 e5 2. Nf3 (2. Nf3 Nf6 3. Nxe5) 2... Nc6 3. Bb5 1-0' | grep '^1')" \
        '1. e4 e5 2. Nf3 Nc6 (2... Nf6 3. Nxe5) 3. Bb5 1-0'
    contains "$(pgn merge --plies 1 <<<'[PlyCount "2"] 1. e4 e5 *')" '[PlyCount "1"]'
}

@test "a pattern for a tag goes by letters, not bytes, in any locale" {
    local pattern
    printf '[Round "1"] [White "Šarić, I"] 1. e4 *\n[Round "2"] [White "Иванов"] 1. e4 *\n' >games.pgn
    for pattern in '~šARIĆ' '~^[ŠS]ari' '~^.ari., ' '!~^иванов$' '!~^[а-я]+$' '~^[[:digit:]à-ž]a' '!~^\[?и'; do
        same "$(LC_ALL=C rounds filter --tag "White$pattern" games.pgn)" 1
    done
}

@test "dedupe keeps the richer copy in the place of the first" {
    cat >games.pgn <<'END'
[Round "1"] [White "Müller, K"] 1. e4 e5 *
[Round "2"] [White "Other"] 1. e4 e5 *
[Round "3"] [White "k muller"] 1. e2e4 {rich} e5 *
[Round "4"] [White "Other"] [Site "more tags"] 1. e4 e5 *
[Round "5"] [White "Other"] 1. e4 *
[Round "6"] [White "Other"] 1-0
[Round "7"] [White "Other"] 1-0
END
    same "$(rounds dedupe <games.pgn)" '3 4 5 6 7'
    same "$(rounds dedupe --by moves games.pgn)" '3 5 6 7'
    same "$(rounds dedupe --keep first games.pgn games.pgn)" '1 2 5 6 7'
    same "$(rounds dedupe --duplicates games.pgn)" '3 4'
    head -n 1 games.pgn >known.pgn
    tail -n 1 games.pgn >more.pgn
    same "$(rounds dedupe --known known.pgn --known more.pgn <games.pgn)" '4 5 6'
    same "$(rounds dedupe --known known.pgn --duplicates games.pgn)" '1 3 4'
    expect 2 pgn dedupe --known known.pgn -o known.pgn games.pgn
    contains "$stderr" 'would lose the known games'
}

@test "filter finds repetitions by the whole position, and fifty moves from a FEN's count" {
    cat >games.pgn <<'END'
[Round "1"] 1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. Ke2 Ke7 5. Ke1 Ke8 *
[Round "2"] 1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. Ke2 Ke7 5. Ke1 Ke8 6. Ke2 Ke7 7. d4 *
[Round "3"] [FEN "4k3/1P6/8/8/8/8/8/R3K3 w - - 98 80"] 80. Ra2 Ke7 81. b8=R *
[Round "4"] [FEN "4k3/1P6/8/8/8/8/8/R3K3 w - - 97 80"] 80. Ra2 Ke7 81. b8=Q (81. b8=N) *
END
    same "$(rounds filter --repetition games.pgn)" 2
    same "$(rounds filter --fifty-moves games.pgn)" 3
    same "$(rounds filter --underpromotion games.pgn)" 3
    same "$(rounds filter --underpromotion --repetition games.pgn)" ''
}

@test "only a legal capture en passant keeps a position from counting as repeated" {
    cat >games.pgn <<'END'
[Round "1"] 1. e4 Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 Ng8 5. Ng1 *
[Round "2"] 1. e3 d5 2. a3 d4 3. c4 Nf6 4. Nf3 Ng8 5. Ng1 Nf6 6. Nf3 Ng8 7. Ng1 *
[Round "3"] [FEN "3k4/8/8/8/3p4/8/2P5/3RK3 w - - 0 1"] 1. c4 Ke8 2. Ke2 Kd8 3. Ke1 Ke8 4. Ke2 Kd8 5. Ke1 *
END
    same "$(rounds filter --repetition games.pgn)" '1 3'
}

@test "fmt --plies cuts variations too, and corrects PlyCount" {
    local game='[PlyCount "4"] 1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) d6) 2. Nf3 Nc6 (2... d6) 1-0'
    same "$(pgn fmt --plies 3 --keep-tags PlyCount <<<"$game" | xargs)" \
        '[PlyCount 3] 1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 1-0'
    same "$(pgn fmt --plies 0 --ply-count --keep-tags none <<<"$game" | xargs)" '[PlyCount 0] 1-0'
}

numbered_games() {
    awk 'BEGIN { for (i = 0; i < 30000; i++) printf "[Round \"%d\"]\n[White \"p%d\"]\n1. e4 *\n", i, i * 7919 % 10000 }'
}

@test "dedupe and sort spill to a temporary file, and say when they cannot" {
    numbered_games >games.pgn
    pgn dedupe games.pgn | pgn table --no-header --tags Round | cmp - <(seq 0 9999)
    pgn sort --by White --memory 1 games.pgn >on-disk.pgn
    pgn sort --by White games.pgn | cmp - on-disk.pgn
    pgn table --no-header --tags White,Round on-disk.pgn | tr -d p | sort -c -t, -k1,1n -k2,2n
    same "$(pgn check on-disk.pgn)" 30000
    TMPDIR=/no/such expect 2 pgn sort --memory 1 games.pgn
    contains "$stderr" 'cannot use a temporary file in /no/such'
}

@test "sort orders numbers as numbers, with unknown values last" {
    write_games
    same "$(rounds sort --by Round games.pgn)" '1 2 4 10'
    same "$(rounds sort games.pgn)" '1 10 2 4'
    same "$(rounds sort --by -WhiteElo,-Round games.pgn)" '1 2 10 4'
    same "$(rounds sort --by Plies --reverse games.pgn)" '2 10 1 4'
    same "$(rounds sort --by D <<<$'[Round "a"] [D "+3"] *\n[Round "b"] [D "-14"] *\n[Round "c"] [D "-2"] *')" 'b c a'
}

@test "split by count, into a folder, compressed" {
    write_games
    same "$(pgn split --count 3 --dir a/b --suffix .pgn.gz games.pgn | xargs)" 'a/b/games-001.pgn.gz a/b/games-002.pgn.gz'
    gzip -dc a/b/* | cmp - <(pgn fmt games.pgn)
}

@test "split by tag makes safe, distinct names" {
    printf '[Event "%s"] *\n' '../../x' '-rf $(y)' 'a/b' 'A:B' '?' 'Köln 2.0' '.' 'a/b' >games.pgn
    same "$(pgn split --by Event --dir out games.pgn | xargs)" \
        'out/x.pgn out/rf_y.pgn out/a_b.pgn out/A_B-2.pgn out/unknown.pgn out/Köln_2.0.pgn'
    same "$(pgn check out/a_b.pgn)" 2
}

@test "split replaces a file only with --force, and never an input" {
    write_games
    echo old >Bob.pgn
    expect 2 pgn split --by White games.pgn
    contains "$stderr" 'Bob.pgn exists'
    [[ ! -e Ann.pgn ]]
    expect 0 pgn split --by White --force games.pgn
    expect 2 pgn split --by White --force Bob.pgn
    contains "$stderr" 'Bob.pgn is an input'
}

@test "merge makes one tree for each start, keeping what was written" {
    cat >games.pgn <<'END'
[Event "E"] [White "A"] [Black "B"] 1. e4! {best} {[%clk 0:01:00]} e5 2. Nf3 1-0
[Event "E"] 1. e4! {best} c5 (1... e5 2. f4 {wild}) 2. c3 *
[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra8+ *
[Event "E"] 1. e4 c5 2. Nf3 (2. c3 d5) *
END
    same "$(pgn merge --no-labels --width 0 games.pgn | grep '^1\|^.Event\|^.White')" '[Event "E"]
[White "?"]
1. e4 $1 { best } 1... e5 (1... c5 2. c3 (2. Nf3) 2... d5) 2. Nf3 (2. f4 { wild }) *
[Event "?"]
[White "?"]
1. Ra8+ *'
    contains "$(pgn merge --width 0 games.pgn)" '2. Nf3 { A - B, E, 1-0 }'
    contains "$(pgn merge --plies 2 games.pgn)" '1... e5 (1... c5) *'
}

@test "stats sums results, players and openings, with bars on a terminal only" {
    write_games
    pgn stats --json games.pgn >figures
    same "$(jq -c '[.games, .plies, .years, .results]' figures)" '[4,13,[2017,2018],{"1-0":0,"1/2-1/2":1,"0-1":3,"*":0}]'
    same "$(jq -c '.players[1], .openings[0]' figures)" '{"name":"Carlsen, Magnus","games":2,"won":1,"drawn":0,"lost":1}
{"name":"Sicilian Defense","games":2,"white":0,"drawn":0,"black":2}'
    expect 0 pgn stats --top 1 games.pgn
    contains "$output" 'Bob                                2      1      1      0  75.0%'
    lacks "$output" Carlsen
    lacks "$output" '#'
    LC_ALL=C expect 0 on_terminal pgn stats games.pgn
    contains "$output" '75.0% ###########...'
}

@test "a name is the same with typographic punctuation, and is found without its apostrophe" {
    printf '[White "%s"]\n\n1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 *\n\n' "O'Kelly-Ay" $'O\xe2\x80\x99Kelly\xe2\x80\x93Ay' >names.pgn
    local name
    for name in "o'kelly-ay" $'O\xe2\x80\x99Kelly' okelly kelly; do
        same "$(pgn filter --count --player "$name" names.pgn)" 2
    done
    same "$(pgn filter --count --player okellyay names.pgn)" 0
    same "$(pgn filter --count --opening 'kings indian' names.pgn)" 2
    same "$(pgn dedupe names.pgn | pgn check)" 1
}

@test "sort puts dates in order whatever their separators" {
    same "$(printf '[Date "%s"]\n\n*\n\n' 2024-11-02 2024/10/01 2024.9.5 2024-01-31 | pgn sort |
        pgn table --no-header --tags Date | xargs)" '2024-01-31 2024.9.5 2024/10/01 2024-11-02'
}
