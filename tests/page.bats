#!/usr/bin/env bats
# `pgn html`. One run of a headless browser goes through tests/page/scenarios.js for the whole file.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

MARKUP='</script></noscript><img src=x onerror=alert(1)><!--<script> {{title}} &amp;'

make_pages() {
    pgn html -o rules.html rules.pgn
    pgn html -o annotated.html annotated.pgn
    jq -nc --arg text "$MARKUP" '{
        tags: { White: $text, Black: ("long" * 99), Site: "https://example.org/1", Link: "javascript:alert(1)" },
        moves: [{ san: "e4", comment: $text, variations: [[{ san: "d4", comment: $text }]] }] }' >markup.json
    pgn fmt -o markup.first.pgn markup.json
    pgn html --title "$MARKUP" -o markup.html markup.json annotated.pgn
    awk 'BEGIN { for (i = 1; i <= 1000; i++)
        printf "[%s \"Me\"]\n[%s \"Rémy %d\"]\n\n1. e4 1-0\n\n", i % 2 ? "White" : "Black", i % 2 ? "Black" : "White", i }' |
        pgn html -o many.html
    # Each variation replaces the second move of the one before.
    awk 'BEGIN { split("Nf3 Nf6 Ng1 Ng8", move); split("a3 a6", other)
        for (i = 0; i < 500; i++) printf "%s ( %s ", other[i % 2 + 1], move[i % 4 + 1]
        printf "Nf3 "; while (i--) printf ") "; print "*" }' >deep.pgn
    pgn html --theme neon --theme-mode dark -o deep.html deep.pgn
}

# It may resolve no name, and so reaches no host. Only root has to go without the sandbox.
browse() {
    local as_root=
    ((EUID != 0)) || as_root=--no-sandbox
    "$1" --headless $as_root --disable-gpu --disable-quic --no-first-run --disable-sync \
        --disable-background-networking --disable-component-update --disable-dev-shm-usage \
        --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$PWD/profile" \
        --allow-file-access-from-files --virtual-time-budget=600000 --dump-dom "file://$PWD/harness.html"
}

setup_file() {
    local browser
    cd "$BATS_FILE_TMPDIR" || return
    unset "${!TABIYA_@}"
    export XDG_CONFIG_HOME=$PWD/config
    cp "$ROOT"/tests/page/* .
    make_pages
    if browser=$("$ROOT/cmd/dev/browser.sh"); then
        browse "$browser" >results 2>browser.log || cat browser.log >>results
    fi
}

# What a scenario told.
told() {
    sed -n "s/^$1 //p" "$BATS_FILE_TMPDIR/results"
}

passes() {
    [[ -f $BATS_FILE_TMPDIR/results ]] || skip 'no Chromium or Chrome was found'
    [[ $(told "$1") ]] || fail "$(tail -20 "$BATS_FILE_TMPDIR/results")"
    same "$(told "$1")" passed
}

@test "the board shows every position rightly: Chess960, set-ups, null moves and promotions" {
    passes positions
    same "$(told fen | sort)" "$(pgn fen --variations "$ROOT/tests/page/rules.pgn" | sort)"
}

@test "the keys go through moves, variations and errors, and play the game" {
    passes keys
}

@test "taps and swipes on the board, the graph and the summary move through the game" {
    passes pointer
}

@test "marks, clocks, the best move, the graph and the summary are shown" {
    passes annotations
    same "$(told accuracy)" "$(analyze --from-evals "$ROOT/tests/page/annotated.pgn" |
        pgn table --no-header --tags WhiteAccuracy,BlackAccuracy | tr -d '\r' | tr , ' ')"
}

@test "tags, comments and the title stay text, and the PGN comes back out whole" {
    passes text
}

@test "the index of a thousand games sorts, searches and turns the board for their one player" {
    passes index
}

@test "a variation 500 deep can be reached on a phone" {
    passes depth
    same "$(told deepest)" "$(pgn fen --variations "$BATS_FILE_TMPDIR/deep.pgn" | grep ' 501 251$' | grep 5N2)"
}

@test "the page follows the system's mode, unless it is told one" {
    passes looks
}

@test "the page fits phones either way up, a tablet and a laptop" {
    passes sizes
}

@test "the page is the same from JSON and for any number of jobs, and names nothing to load" {
    pgn html -j1 "$ROOT"/tests/page/*.pgn >page
    pgn html -j3 "$ROOT"/tests/page/*.pgn | cmp - page
    pgn json "$ROOT"/tests/page/*.pgn | pgn html | cmp - page
    same "$(grep -Eo '(src=|href=|url\(|@import)[^ >]*' page | grep -v '^href="#')" 'href="data:,"'
}

@test "without scripts there is a diagram and the PGN" {
    expect 0 pgn html <<<'1. e4 { a < b } *'
    contains "$output" '<noscript><svg'
    contains "$output" $'1. e4 { a &lt; b } *\n\n</pre></noscript>'
}

@test "a bad game is left out of a page that is still whole" {
    expect 1 pgn html <<<$'1. e5 *\n\n[White "Ann"]\n\n1. e4 *'
    contains "$stderr" 'game 1: illegal move'
    contains "$output" '<title>Ann – Black</title>'
    same "$(grep -c 'class="game"' <<<"$output") ${lines[-1]}" '1 </html>'
    same "$(pgn html </dev/null | tail -1)" '</html>'
}
