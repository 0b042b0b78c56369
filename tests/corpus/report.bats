#!/usr/bin/env bats
# Phases and reports beside Lichess's own figures, on the games in $DATA/games.

load ../helpers

EXPORT=$DATA/games/lichess-analysed.jsonl

@test "the phases start where Lichess has them" {
    analyze --from-evals "$EXPORT" | jq -c 'select(.division) | (.moves | length) as $plies |
        .summary.division == ({ middlegame: .division.middle, endgame: .division.end } |
            with_entries(select(.value != null and .value < $plies)))' | sort | uniq -c >counts
    same "$(xargs <counts)" '80 true'
}

@test "every player's errors add up to Lichess's counts" {
    same "$(analyze report "$EXPORT" | jq -c '[.player, .games, .inaccuracies, .mistakes, .blunders]' | sort)" \
        "$(jq -sc '[.[].players[]] | group_by(.user.name)[] | [.[0].user.name, length] +
            (map(.analysis | [.inaccuracy, .mistake, .blunder]) | transpose | map(add))' "$EXPORT" | sort)"
}
