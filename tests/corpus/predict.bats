#!/usr/bin/env bats
# The model of human moves on games that it has not learnt from.

load ../helpers

VALID=$DATA/games/lichess-valid.pgn.gz

all() {
    analyze predict --score --json --quiet "$@" | jq -c 'select(.band == "all")'
}

@test "half of all moves are predicted, and each decile is calibrated within 3 points" {
    all "$VALID" | jq -e '.top1 >= 0.5 and all(.calibration[]; (.p - .played | fabs) <= 0.03)'
}

@test "the true rating gives a lower log loss than one 800 points off" {
    gzip -dc "$VALID" | awk '/^\[Event / && ++games > 1000 { exit } 1' >games.pgn
    local shift truth
    truth=$(all games.pgn | jq .log_loss)
    for shift in -800 800; do
        awk -F'"' -v OFS='"' -v shift=$shift '/^\[(White|Black)Elo / { $2 = $2 + shift < 1 ? 1 : $2 + shift } 1' games.pgn |
            all | jq -e ".log_loss > $truth"
    done
}
