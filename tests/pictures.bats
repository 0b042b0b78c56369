#!/usr/bin/env bats
# Diagrams as SVG, and themes.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

svg() {
    fen show --format svg "$@"
}

# The men of a picture as "KIND X Y", White's first.
men() {
    sed -n 's/^<use xlink:href="#chess-\([a-z]*\)" transform="translate(\(.*\))".*/\1 \2/p' | paste -sd, -
}

settings() {
    mkdir -p config/tabiya
    cat >config/tabiya/config.yaml
}

@test "a picture has each man on its square, either way up" {
    same "$(svg --no-coordinates '7k/8/8/8/8/8/1P6/K7 w' | men)" 'king 0 700,pawn 100 600,king 700 0'
    same "$(svg --no-coordinates --flip '7k/8/8/8/8/8/1P6/K7 w' | men)" 'king 700 0,pawn 600 100,king 0 700'
    expect 0 svg --size 200 startpos
    contains "$output" 'width="200" height="200"'
    contains "$output" $'<title>White to move\n'"$START</title>"
    same "$(grep -o '>[a-h1-8]</text>' <<<"$output" | cut -c2 | paste -sd '\0' -)" abcdefgh12345678
    lacks "$(svg --no-coordinates startpos)" '<text'
}

@test "arrows and highlights come from options, from a game's comment and from an analysis" {
    expect 0 svg --no-coordinates --arrow e2e4 --arrow Ra1-b2 --highlight Bh8 startpos
    contains "$output" 'translate(450 650) rotate(-90.0)" d="M24-8H158'
    [[ $output =~ 'translate(50 750) rotate(-45.0)'[^\>]*'#c42b24' ]]
    [[ $output =~ '<rect x="704" y="4"'[^\>]*'#1f5fbf' ]]
    expect 0 svg --no-coordinates <<<'1. e4 f5 2. Qh5+ { [%cal Gg7g6,junk] } *'
    contains "$output" 'translate(650 150) rotate(90.0)'
    contains "$output" '<path d="M700 300h100v100h-100z" fill="#e6d24a"'
    contains "$output" '<circle cx="450" cy="50" r="47"'
    contains "$(svg --no-coordinates <<<"{\"fen\":\"$START\",\"best\":\"d2d4\"}")" 'translate(350 650) rotate(-90.0)'
}

@test "a bad mark, or one without a picture, is wrong usage" {
    expect 2 svg --arrow e2e9 startpos
    contains "$stderr" "--arrow: 'e2e9' is not two squares"
    expect 2 fen show --highlight e4 startpos
    contains "$stderr" '--highlight needs --format svg'
}

@test "several positions make one sheet, or a picture in each record" {
    printf '%s\n' "$START" nonsense "$KIWIPETE" "$START" >positions
    expect 1 fen show --columns 2 -o sheet.svg positions
    same "$(grep -c '<svg' sheet.svg) $(grep -c '<title>' sheet.svg)" '1 3'
    contains "$(<sheet.svg)" 'viewBox="0 0 1816 1816"'
    contains "$(<sheet.svg)" 'translate(0 928)'
    same "$(svg --json "$KIWIPETE" | jq -j .diagram)" "$(svg "$KIWIPETE")"
}

@test "each theme has two looks of its own" {
    local theme mode
    for theme in matte aero neon brutal; do
        for mode in light dark; do
            svg --theme $theme --theme-mode $mode startpos 2>>warnings | cksum
        done
    done | sort -u >sums
    same "$(wc -l <sums | xargs) $(<warnings)" '8 '
    same "$(TABIYA_THEME=neon svg startpos)" "$(svg --theme neon startpos)"
}

@test "a user's theme changes only what it gives" {
    analyze config set themes.club.base aero
    analyze config set themes.club.light.dark-square '#6f9460'
    analyze config set theme club
    same "$(svg startpos)" "$(svg --theme aero startpos | sed 's/#6394c0/#6f9460/')"
    same "$(analyze config show --json | jq -c '[.theme, .themes.club.base]')" '["club","aero"]'
    expect 2 svg --theme pub startpos
    same "$stderr" "fen: unknown theme 'pub'; there are matte, aero, neon, brutal, club"
}

@test "a wrong theme is an error with its line, and a faint one draws a warning" {
    settings <<<$'themes:\n  x:\n    dark:\n      text: #ffffff'
    expect 2 svg startpos
    contains "$stderr" "config.yaml:4: 'text' takes a colour in quotes"
    settings <<<$'themes:\n  x:\n    font: "</style>"'
    expect 2 svg startpos
    contains "$stderr" "config.yaml:3: unknown font '</style>'; there are sans, serif and mono"
    settings <<<$'themes:\n  x:\n    base: x'
    expect 2 svg --theme x startpos
    contains "$stderr" "config.yaml:3: unknown base 'x'"
    settings <<<$'themes:\n  matte:\n    dark: { muted: "#333" }'
    expect 0 svg startpos
    contains "$stderr" "warning: theme 'matte', dark: muted on background has a contrast of 1.40, and needs 4.5"
}

@test "checkers and Tamerlane chess are drawn with their own pieces, each of which has a shape" {
    local picture shape
    tamerlane edit --put Hc5,Ad5,P1c10,p3f6 startpos | tamerlane show --arrow b2c4 --highlight l2 -o tamerlane.svg
    echo '1. 11-15 22-18 *' | checkers show -o checkers.svg
    same "$(grep -c '<use xlink:href="#checkers-man" transform' checkers.svg)" 24
    same "$(grep -c 'href="#tam-camel".*scale' tamerlane.svg)" 2
    contains "$(<tamerlane.svg)" '>z9</text>'
    for picture in tamerlane.svg checkers.svg; do
        while read -r shape; do
            contains "$(<"$picture")" "<g id=\"$shape\">"
        done < <(sed -n 's/.*<use xlink:href="#\([^"]*\)".*/\1/p' "$picture" | sort -u)
    done
    [[ $(tamerlane show --format svg startpos) != "$(tamerlane show --format svg --board-style checkered startpos)" ]]
    expect 2 checkers show --arrow 11-15 startpos
}

@test "a best move of several hops has an arrow for each" {
    expect 0 checkers show --format svg <<<'{"fen":"B:W6,7,14,15:B2","best":"2x11x18"}'
    same "$(grep -c 'rotate(' <<<"$output")" 2
}
