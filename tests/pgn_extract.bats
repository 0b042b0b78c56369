#!/usr/bin/env bats
# Each row of tabiya(7)'s table from pgn-extract's flags to ours, run on both sides.

load helpers

# Lines of "THEIRS|OURS" from a subsection of the table.
rows() {
    sed -n "/^\.Ss $1/,/^\.El/"'s/^\.It "\(.*\)" Ta "\(.*\)"$/\1|\2/p' "$ROOT/man/tabiya.7"
}

# game ECO RESULT MOVES [TAG]
game() {
    printf '[Event "?"]\n[Site "?"]\n[Date "1700.01.01"]\n[Round "?"]\n[White "a"]\n[Black "b"]\n'
    printf '[Result "%s"]\n[ECO "%s"]\n%b\n%s\n\n' "$2" "$1" "${4:+$4\n}" "$3"
}

# A rook goes round the board and the other king to and fro, for more than fifty moves.
wandering() {
    local square moves='' king=(Kg8 Kh8) count=0
    for square in {b..f}1 {f..a}2 {a..f}3 {f..a}4 {a..f}5 {f..a}6 a{5..1} b{1..6} c{6..1} d{1..6}; do
        moves+=" R$square ${king[count++ % 2]}"
    done
    echo "$moves"
}

furnish() {
    {
        pgn opening "$EXAMPLES/games.pgn" | pgn fmt --drop-tags Opening
        game B20 '*' '1. e4 (1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5) c5 *' '[WhiteElo "2700"]'
        game B20 '*' '1. e4 c5 {Again} *' '[WhiteElo "2500"]'
        game A05 '*' '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *'
        game A05 '*' '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. e4 *'
        game B01 '*' '1. e4 d5 2. exd5 c6 3. dxc6 a6 4. cxb7 a5 5. bxa8=N *'
        game B01 '*' '1. e4 d5 2. exd5 c6 3. dxc6 a6 4. cxb7 a5 5. bxa8=Q *'
        game A00 '*' '1. f3 e5 2. g4 Qh4# *'
        game Z00 1/2-1/2 '1. Qf7 1/2-1/2' '[SetUp "1"]\n[FEN "7k/8/8/8/8/8/8/K4Q2 w - - 0 1"]'
        game Z00 '*' "$(wandering) *" '[SetUp "1"]\n[FEN "7k/8/8/8/8/8/8/R6K w - - 0 1"]'
        game C20 '*' '1. e4 e5 2. Ke3 *'
    } >games.pgn
    expect 1 pgn fmt -o plain games.pgn
    mkdir given
    cp "$EXAMPLES/opera.pgn" given/old.pgn
    echo 'WhiteElo >= "2600"' >given/criteria
    echo 'e4 e5 Nf3 Nc6' >given/lines
    echo 'R K' >given/endings
    printf '[ECO "C20"]\n[Opening "Open game"]\n\n1. e4 e5 *\n' >given/eco.pgn
}

# The tags in any order, and the words of the moves however they are wrapped.
words() {
    local text
    text=$(<"$1")
    grep '^\[' <<<"$text" | sort
    grep -v '^\[' <<<"$text" | sed 's/[(){}]/ & /g' | tr -s ' \n' '\n' | grep .
}

# What is compared of the output in $2, for the flags in $1: all but the page's differences.
essence() {
    case $1 in
    -r) grep -ow Ke3 "${2%/*}/messages" | uniq ;;
    --notags) words "$2" | grep -Ev '^\[(FEN|SetUp) ' ;;
    -Wxolalg) words "$2" | tr -d = ;;
    -d*) words <(pgn fmt -q --no-comments --keep-tags WhiteElo "${2%/*}/out.pgn") ;;
    -w*) words "$2" && awk '!/^\[/ && length > 60' "$2" ;;
    --plylimit*) words "$2" | grep -Evx '1-0|\*' ;;
    -Wuci) grep -v '^\[' "$2" | sed 's/([^)]*)//' | grep -oi '[a-h][1-8][a-h][1-8][qn]\?' | tr QN qn ;;
    -Wepd) grep . "$2" | cut -d' ' -f1-3 ;;
    -F) grep -v '^\[' "$2" | tr '\n' ' ' | grep -o '[^ "]*/[^ ]*/[^ ]* [wb] [^ ]*' ;;
    --json) grep -Eo '"(move|san)" ?: ?"[^"]*"' "$2" | cut -d'"' -f4 | grep -Fx -e Rd8# -e Be7# -e Bxe7# ;;
    -#* | -E*) for part in "${2%/*}"/*.pgn; do [[ -e given/${part##*/} ]] || words "$part" | cksum; done | sort ;;
    *out.pgn) words "${2%/*}/out.pgn" ;;
    *) words "$2" ;;
    esac
}

# Unless the flags only say where the games go, they must also make a difference.
agree() {
    local theirs ours count=0
    while IFS='|' read -r theirs ours; do
        rm -rf theirs ours && cp -R given theirs && cp -R given ours
        (cd theirs && eval "pgn-extract -s --quiet $theirs ../games.pgn" >output 2>messages)
        (cd ours && eval "pgn $ours ../games.pgn" >output 2>messages) || (($? == 1))
        essence "$theirs" theirs/output >wanted || true
        essence "$theirs" ours/output >got || true
        diff wanted got >differences || fail "$theirs is not $ours" "$(head differences)"
        [[ -s got ]] || fail "$ours gives nothing"
        [[ $theirs == -[oaw]\ * ]] || ! cmp -s plain ours/output || fail "$ours does nothing"
        count=$((count + 1))
    done < <(rows "$1")
    ((count >= 5))
}

@test "pgn-extract's flags for rewriting" {
    furnish
    agree Rewriting
}

@test "pgn-extract's flags for choosing" {
    furnish
    agree Choosing
}

@test "pgn-extract's flags for duplicates and splitting" {
    furnish
    agree Duplicates
}
