#!/usr/bin/env bats
# Naming the tactics in positions, lines and games.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

FORK='r3k3/7p/8/3N4/8/8/7P/4K3 w - -'
FORKS='Nc7+ forks the king on e8 and the rook on a8'
PINNED='4k3/8/2n5/1B6/8/8/8/4K3 w - -'

@test "a line given with --moves gets themes, and motifs with ply, squares and a sentence" {
    motifs --json --moves 'Nc7+ Kd7' --moves c7a8 "$FORK" >out
    same "$(jq -c .themes out)" '["fork","short"]'
    same "$(jq -c '.motifs[] | select(.name == "fork")' out)" \
        "{\"name\":\"fork\",\"ply\":1,\"squares\":[\"c7\",\"e8\",\"a8\"],\"text\":\"$FORKS\"}"
    same "$(jq -c '[.motifs[] | select(.name == "materialWon").ply]' out)" '[3]'
}

@test "one move has its motifs, though Lichess would give it no fork" {
    same "$(motifs --json --moves Nc7+ "$FORK" | jq -c '[.themes, [.motifs[].name]]')" \
        '[["oneMove"],["check","fork"]]'
}

@test "EPD in gives EPD out, and a second run changes nothing" {
    echo "$FORK id \"a\"; pv Nc7+ Kd7 Nxa8; pv2 h3;" | motifs >once
    contains "$(<once)" "$FORK id \"a\"; pv Nc7+ Kd7 Nxa8; pv2 h3; themes fork short; motifs "
    contains "$(<once)" "\"fork: $FORKS\""
    contains "$(<once)" 'themes2 defensiveMove oneMove;'
    motifs once | cmp - once
    same "$(motifs --json once | jq -c '[.id, .themes, .lines[1].pv]')" '["a",["fork","short"],["h2h3"]]'
}

@test "a record's pv may be a list or a string, and bm stands in for it" {
    local pv
    for pv in '["d5c7","e8d7","c7a8"]' '"1. Nc7+ Kd7 2. Nxa8"'; do
        same "$(motifs <<<"{\"fen\":\"$FORK\",\"pv\":$pv}" | jq -c '[.themes, .pv]')" "[[\"fork\",\"short\"],$pv]"
    done
    contains "$(motifs "$FORK bm Nc7+ Nb6;")" "$FORKS"
}

@test "an engine's line is cut to its forcing part, unless --whole is given" {
    local late="$FORK ce 20; pv h3 h6 Kf1 h5 Kg1 h4 Nc7+ Kd7 Nxa8;"
    same "$(motifs --json "$late" | jq -c '[.themes, .motifs]')" '[[],[]]'
    same "$(motifs --json --whole "$late" | jq -c '.themes')" '["exposedKing","fork","quietMove","veryLong"]'
}

@test "after analyze, every key is kept and each line gains two" {
    pgn fen --json "$EXAMPLES/opera.pgn" | jq -c '.mine = {"a": [1]}' |
        analyze --nodes 2000 --lines 3 >analysed
    motifs analysed >named
    same "$(jq -Sc 'del(.themes, .motifs, .lines[].themes, .lines[].motifs)' named)" "$(jq -Sc . analysed)"
    same "$(jq -s 'all(.[], .[].lines[]; has("themes") and has("motifs"))' named)" true
    same "$(jq -s 'map(select(.lines[0]) | .themes == .lines[0].themes and .motifs == .lines[0].motifs) | all' named)" true
    same "$(jq -c 'select(.ply == 32) | .themes | index("operaMate") != null' named)" true
    motifs -j3 named | cmp - named
}

@test "a bare position says what stands on the board" {
    same "$(motifs --json "$PINNED" | jq -c '[.themes, [.motifs[] | [.name, .ply]]]')" \
        '[[],[["pin",0],["hanging",0]]]'
    same "$(motifs startpos)" "${START% 0 1}"
}

@test "--each-move lists every legal move, and --only picks among them" {
    same "$(motifs --each-move --json "$FORK" | jq -r '.each_move[].uci')" "$(fen moves "$FORK")"
    same "$(motifs --each-move --only fork --json "$FORK" | jq -c '[.each_move[].san]')" '["Nc7+"]'
    contains "$(motifs --each-move --only fork "$FORK")" "$FORK sm Nc7+; motifs "
    same "$(motifs --each-move --only fork --explain startpos "$FORK" startpos | head -n 1)" "$FORK 0 1"
    same "$(motifs --each-move --count --json "$FORK" | jq -c '[.records, .motifs.check]')" '[15,2]'
}

@test "a game gets comments with arrows, once, and keeps its own" {
    motifs --width 0 "$EXAMPLES/opera.pgn" >once.pgn
    contains "$(<once.pgn)" '3. d4 Bg4 { Bg4 pins the knight on f3 to the queen on d1. [%cal Gg4d1] }'
    contains "$(<once.pgn)" 'Qb8+ offers the queen on b8 as a sacrifice. [%cal Rd7b8] } { The queen draws'
    motifs --width 0 once.pgn | cmp - once.pgn
    same "$(pgn-extract -s -r once.pgn 2>&1 | grep -v '^Games')" ''
}

@test "a game in JSON gets motifs on every move, and the name of its mate" {
    pgn json "$EXAMPLES/opera.pgn" | jq -c '.mine = 1 | .moves[5].felt = "good"' | motifs >once
    same "$(jq -c '[.mine, .themes, .moves[0].motifs]' once)" '[1,["mate","operaMate"],[]]'
    same "$(jq -c '.moves[5] | [.felt, .motifs[0].name, .motifs[0].ply]' once)" '["good","relativePin",6]'
    motifs once | cmp - once
}

@test "--only keeps games and positions by their motifs" {
    { cat "$EXAMPLES/opera.pgn" && echo '1. e4 e5 *'; } >games.pgn
    same "$(motifs --only operaMate games.pgn | grep -c '^\[Event')" 1
    same "$(motifs --only fork games.pgn)" ''
    same "$(motifs --json --only skewer,PIN startpos "$PINNED" | jq -r .fen)" "$PINNED 0 1"
    expect 2 motifs --only frok startpos
    contains "$stderr" "no theme or motif is called 'frok'"
}

@test "--list gives each name a meaning, and the manual has them all" {
    contains "$(motifs --list | grep '^smotheredMate ')" 'A knight mates'
    same "$(motifs --list --json | jq -s 'all(.meaning | endswith("."))')" true
    local name
    for name in $(motifs --list --json | jq -r .name); do
        grep -qw "$name" "$ROOT/man/motifs.1" || fail "$name is not in the manual"
    done
}

@test "on a terminal it explains in words, and passes no control character on" {
    run on_terminal motifs --moves 'Nc7+ Kd7 Nxa8' "$FORK id \"a"$'\e'"[2Jb\";"
    contains "$output" '1. Nc7+ Kd7 2. Nxa8'
    contains "$output" "$FORKS."
    lacks "$output" $'\e[2J'
    contains "$(motifs --explain startpos)" 'No tactics.'
}

@test "a bad line is refused with its place and cause, and the rest go on" {
    cat >in <<EOF
{"fen":"$FORK","lines":[{"pv":["d5c7"]},{"pv":["d5d6"]}]}
{"fen":"$FORK","pv":[1]}
{"fen":"$FORK","lines":[{}]}
{"fen":"$FORK","pv":[]}
EOF
    expect 1 motifs in
    same "$(jq -c .motifs <<<"$output")" '[]'
    contains "$stderr" 'motifs: in:1: variation 2: illegal move 1. d5d6'
    contains "$stderr" "motifs: in:2: 'pv' must be a list of moves"
    contains "$stderr" "motifs: in:3: variation 1: 'pv' must be"
}

@test "options that cannot work together are wrong usage" {
    expect 2 motifs --moves e4 --each-move startpos
    expect 2 motifs --depth 5 startpos
    contains "$stderr" '--depth needs --engine'
    expect 2 motifs --only zugzwang startpos
    contains "$stderr" 'only with --engine'
}

@test "--engine adds zugzwang, where the opponent would rather pass" {
    local engine=(--json --engine stockfish --nodes 20000)
    local squeeze='8/8/8/1K1p4/3Pk3/8/8/8 w - -'
    same "$(motifs "${engine[@]}" --moves Kc5 "$squeeze" | jq '.themes | index("zugzwang") != null')" true
    same "$(motifs "${engine[@]}" --moves Ka4 "$squeeze" | jq '.themes | index("zugzwang")')" null
    same "$(TABIYA_ENGINE=stockfish motifs --json --moves Kc5 "$squeeze" | jq '.themes | index("zugzwang")')" null
}

@test "the lines of EPD are still found once it has become JSON" {
    local record
    for record in "$FORK bm Nc7+ Nb6;" "$FORK ce 300; pv Nc7+ Kd7 Nxa8 Kc6 h4;" \
        "$FORK ce 300; pv Nc7+ Kd7 Nxa8 Kc6; ce2 0; pv2 h3 h6;"; do
        motifs --json "$record" >once
        contains "$(<once)" "$FORKS"
        motifs once | cmp - once
        fen check --json "$record" | motifs | cmp - once
    done
    for record in '"best":"d5c7"' '"bm":"Nc7+ Nb6"' '"bm":["d5c7","d5b6"]' '"best":true,"bm":"Nc7+"'; do
        contains "$(motifs <<<"{\"fen\":\"$FORK\",$record}")" "$FORKS"
    done
}

@test "--moves records its line in place of the others, so a second run gives the same" {
    local form moves old="$FORK ce 900; pv h4; pv2 h3;"
    for form in --quiet --json; do
        for moves in 'Nc7+ Kd7 Nxa8' 'h3 h6 Kf1 h5 Kg1 h4 Kh1 Ra7 Kg1 Ra8 Nc7+ Kd7 Nxa8'; do
            motifs "$form" "$old" | motifs --moves "$moves" >once
            contains "$(<once)" "$FORKS"
            motifs once | cmp - once
        done
    done
    same "$(motifs --moves Kd1 "$old")" "$FORK pv Kd1; themes defensiveMove oneMove;"
    same "$(motifs --json "$old" | motifs --moves Kd1 | jq -c '[.pv, .lines]')" '[["e1d1"],null]'
}

@test "neither half of an even trade wins anything" {
    lacks "$(motifs <<<'1. e4 c6 2. Nf3 d5 3. Bd3 Bg4 4. O-O Nf6 5. h3 dxe4 6. hxg4 exd3 7. cxd3 *')" wins
}

@test "a piece given for a mate is a sacrifice, unless the move is marked as a mistake" {
    local fen='2r1kb1r/pp3ppp/2n1b3/1q1N2B1/1P2Q3/8/P4PPP/3RK1NR w Kk - 0 1'
    local rest='Rxc7 Qxc6+ Bd7 Qe4+ Qe5 Qxe5+ Be6 Rd8#' mark
    contains "$(motifs --explain -m "Nc7+ $rest" "$fen")" 'Nc7+ offers the knight'
    contains "$(motifs --width 0 <<<"[FEN \"$fen\"] 1. Nc7+ $rest 1-0")" 'Nc7+ offers the knight'
    for mark in '?' '??'; do
        contains "$(motifs --width 0 <<<"[FEN \"$fen\"] 1. Nc7+$mark $rest 1-0")" 'Nc7+ leaves the knight'
    done
}

@test "the side that is mated has neither defended nor prepared anything" {
    same "$(motifs --json -m 'f3 e5 g4 Qh4#' startpos | jq -c .themes)" '["short"]'
}

@test "a changed position loses the lines and results of the old one" {
    local record="$FORK bm Nc7+; pv Nc7+ Kd7; c0 \"mine\";" kept='{"epd":{"c0":"mine"}}'
    same "$(motifs --json --each-move "$record" | motifs -m Nb6 | fen apply --moves h3 | jq -c 'del(.fen)')" "$kept"
    same "$(motifs "$record" | fen apply --json --moves h3 | jq -c 'del(.fen)')" "$kept"
}

@test "no arrow is drawn twice" {
    motifs --width 0 <<<'[FEN "6nr/6pp/1k6/4N1q1/2B5/8/8/1K6 w - - 0 1"] 1. Nf7 *' >out
    contains "$(<out)" 'traps the rook on h8. [%cal Gf7g5,Gf7h8]'
}
