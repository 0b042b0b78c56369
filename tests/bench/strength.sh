#!/usr/bin/env bash
# The built-in chess engine against its peers. This takes over an hour on one core, so `make bench`
# runs it only when it is named: ONLY=strength. GAMES sets the games for each opponent.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

# against NAME COMMAND TARGET: the score in percent, leaving out what the opponent forfeits.
against() {
    if ! command -v "${2%% *}" >/dev/null; then
        skip "builtin: against $1" "no ${2%% *}"
        return
    fi
    analyze match --tc 2+0.02 --adjudicate --games "${GAMES:-400}" --book "$DATA/epd/openings.epd" \
        --json builtin "$2" >"$WORK/score" 2>"$WORK/forfeits" || (($? == 1))
    report "builtin: percent against $1" "$(jq '100 * .without_forfeits.score' "$WORK/score")" '>=' "$3"
    report "builtin: its forfeits against $1" "$(jq '[.engines[0].forfeits[]] | add' "$WORK/score")" '<=' 0
}

if [[ ! -r $DATA/epd/wac.epd ]]; then
    skip 'builtin: strength' 'DATA has no epd/wac.epd'
    exit
fi
report 'builtin: Win At Chess at 1 s, of 300' \
    "$(analyze suite --engine builtin --movetime 1000 --pass 0 "$DATA/epd/wac.epd" | grep -c '^ok')" '>=' 290
against 'GNU Chess' 'gnuchess --uci' 70
against Glaurung glaurung 60
