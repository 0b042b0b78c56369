#include "pgn/verbs.h"

int main(int argc, char **argv)
{
    static const struct cli_verb *const verbs[] = {
        &pgn_check_verb,      &pgn_fmt_verb,    &pgn_json_verb,  &pgn_fen_verb,
        &pgn_filter_verb,     &pgn_dedupe_verb, &pgn_split_verb, &pgn_sort_verb,
        &pgn_merge_verb,      &pgn_stats_verb,  &pgn_table_verb, &pgn_opening_verb,
        &pgn_interleave_verb, &pgn_html_verb,   &pgn_view_verb,  NULL,
    };
    static const struct cli_program program = {
        .name = "pgn",
        .summary = "check, convert, search and tidy chess games",
        .examples = "pgn check games.pgn\n"
                    "pgn filter --player carlsen --lost --eco B20-B99 big.pgn.zst | pgn dedupe\n"
                    "pgn fen --json game.pgn | analyze --lines 3\n",
        .verbs = verbs,
    };
    return cli_main(&program, argc, argv);
}
