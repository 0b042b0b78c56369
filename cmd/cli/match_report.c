#include "cli/match_report.h"

#include <inttypes.h>

#include "cli/report.h"

static const struct {
    const char *key;
    const char *words;
} forfeit_kinds[FORFEIT_KINDS] = {
    { "time", "on time" },
    { "illegal_move", "by an illegal move" },
    { "failure", "by a crash or a hang" },
};

static const char *const verdicts[] = {
    [SPRT_UNDECIDED] = "undecided", [SPRT_LOWER] = "H0", [SPRT_HIGHER] = "H1"
};

void match_report_count(struct match_report *report, const struct match_game *game)
{
    standing_add(&report->all, game->number, game->halves);
    if (duel_is_forfeit(game->duel.end))
        report->forfeits[game->duel.culprit != game->first_side][game->duel.end - DUEL_BY_TIME]++;
    else
        standing_add(&report->played, game->number, game->halves);
}

static void add_results(struct buffer *out, const struct standing *standing)
{
    buffer_printf(out, "+%" PRId64 " =%" PRId64 " -%" PRId64, standing->games[HALVES_WIN],
                  standing->games[HALVES_DRAW], standing->games[HALVES_LOSS]);
}

void match_report_add_game(struct buffer *out, const struct match_report *report,
                           const struct match_game *game)
{
    const struct match *match = report->match;
    buffer_printf(out, "Game %" PRId64 ": %s - %s %s (", game->number + 1,
                  match->names[game->first_side], match->names[!game->first_side],
                  pgn_result_name(game->duel.game.result));
    for (const char *c = game->duel.reason; *c; c++)
        buffer_add_char(out, (char)(*c == '-' ? ' ' : *c));
    buffer_add(out, ")  ");
    add_results(out, &report->all);
    if (report->sprt)
        buffer_printf(out, "  LLR %.2f", sprt_ratio(report->sprt, &report->all));
    buffer_add_char(out, '\n');
}

static void add_standing(struct buffer *out, const char *label, const struct standing *standing)
{
    const int64_t games = standing_games(standing);
    struct elo_estimate elo;
    buffer_printf(out, "%s: %" PRId64 " game%s", label, games, cli_plural((uint64_t)games));
    if (games > 0) {
        buffer_add(out, ", ");
        add_results(out, standing);
        buffer_printf(out, ", %.1f%%", 100 * standing_score(standing));
    }
    if (standing_elo(standing, &elo))
        buffer_printf(out, ", Elo %+.0f +/- %.0f", elo.difference, elo.error);
    buffer_add_char(out, '\n');
}

void match_report_add_text(struct buffer *out, const struct match_report *report)
{
    const struct match *match = report->match;
    buffer_printf(out, "%s%s against %s\n", standing_games(&report->all) > 0 ? "\n" : "",
                  match->names[0], match->names[1]);
    add_standing(out, "Score", &report->all);
    if (match_report_has_forfeits(report))
        add_standing(out, "Without forfeits", &report->played);
    for (int engine = 0; engine < 2; engine++)
        for (int kind = 0; kind < FORFEIT_KINDS; kind++)
            if (report->forfeits[engine][kind] > 0)
                buffer_printf(out, "%s forfeited %" PRId64 " %s\n", match->names[engine],
                              report->forfeits[engine][kind], forfeit_kinds[kind].words);
    const struct sprt *sprt = report->sprt;
    if (!sprt)
        return;
    const enum sprt_verdict verdict = sprt_verdict(sprt, &report->all);
    buffer_printf(out, "SPRT of %g against %g Elo: LLR %.2f of +/- %.2f, %s%s\n", sprt->elo[0],
                  sprt->elo[1], sprt_ratio(sprt, &report->all), sprt_bound(sprt), verdicts[verdict],
                  verdict == SPRT_UNDECIDED ? "" : " accepted");
}

static void put_standing(struct buffer *out, const struct standing *standing)
{
    struct elo_estimate elo;
    json_put_int(out, "games", standing_games(standing));
    json_put_int(out, "wins", standing->games[HALVES_WIN]);
    json_put_int(out, "draws", standing->games[HALVES_DRAW]);
    json_put_int(out, "losses", standing->games[HALVES_LOSS]);
    for (int halves = 0; halves < HALVES_OF_PAIR; halves++)
        buffer_printf(out, "%s%" PRId64, halves == 0 ? ",\"pairs\":[" : ",",
                      standing->pairs[halves]);
    buffer_add_char(out, ']');
    if (standing_games(standing) > 0)
        buffer_printf(out, ",\"score\":%.4f", standing_score(standing));
    if (standing_elo(standing, &elo))
        buffer_printf(out, ",\"elo\":%.1f,\"elo_error\":%.1f", elo.difference, elo.error);
}

void match_report_add_json(struct buffer *out, const struct match_report *report)
{
    buffer_add(out, "{\"engines\":[");
    for (int engine = 0; engine < 2; engine++) {
        buffer_add(out, engine == 0 ? "{" : ",{");
        json_put_string(out, "name", report->match->names[engine]);
        buffer_add(out, ",\"forfeits\":{");
        for (int kind = 0; kind < FORFEIT_KINDS; kind++)
            json_put_int(out, forfeit_kinds[kind].key, report->forfeits[engine][kind]);
        buffer_add(out, "}}");
    }
    buffer_add_char(out, ']');
    put_standing(out, &report->all);
    buffer_add(out, ",\"without_forfeits\":{");
    put_standing(out, &report->played);
    buffer_add_char(out, '}');
    const struct sprt *sprt = report->sprt;
    if (sprt)
        buffer_printf(
            out,
            ",\"sprt\":{\"elo0\":%g,\"elo1\":%g,\"llr\":%.3f,\"bound\":%.3f,\"verdict\":\"%s\"}",
            sprt->elo[0], sprt->elo[1], sprt_ratio(sprt, &report->all), sprt_bound(sprt),
            verdicts[sprt_verdict(sprt, &report->all)]);
    buffer_add(out, "}\n");
}
