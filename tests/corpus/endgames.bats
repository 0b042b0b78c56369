#!/usr/bin/env bats
# The tables of chess against $DATA/endgames, and against their own moves.

load ../helpers

@test "all 7,400 distances match, and every entry agrees with its best move" {
    analyze endgame build
    same "$(cut -f1 "$DATA/endgames/dtm-sample.tsv" | analyze endgame probe --json | jq -r '[.wdl, .dtm // 0] | @tsv')" \
        "$(cut -f2,3 "$DATA/endgames/dtm-sample.tsv")"
    analyze endgame verify
}

@test "KBNKN builds, verifies, and has a longest win of 213 plies" {
    analyze endgame build KBNKN
    analyze endgame verify KBNKN
    same "$(analyze endgame list --json | analyze endgame probe | jq -c 'select(.ending == "KBNKN") | [.longest_win, .dtm]')" \
        '[213,213]'
}
