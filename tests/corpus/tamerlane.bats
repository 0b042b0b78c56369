#!/usr/bin/env bats
# Tamerlane chess beside the slow, plain implementation in $DATA/../tools.

load ../helpers

@test "random games from sparse positions agree with the oracle, move for move" {
    command -v python3 >/dev/null || skip 'the oracle needs Python'
    for setup in masculine feminine third; do
        tamerlane new --sparse --setup $setup --count "${GAMES:-100}" --seed ${#setup}
    done | python3 -B "$ROOT/tests/tools/tamerlane_referee.py" "$DATA/../tools" >records
    tamerlane moves records >listed
    same "$(jq -c 'select([.legal[].uci] != .expected)' listed)" ''
    same "$(jq -r '.legal[].kind' listed | sort -u | xargs)" \
        'capture citadel jump promotion quiet restart swap'
    same "$(jq -c .came_by records | tamerlane check | jq -r .fen)" "$(jq -r .fen records)"
}
