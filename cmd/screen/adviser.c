#include "screen/adviser.h"

#include "base/hash.h"
#include "chess/rules.h"
#include "motifs/report.h"
#include "motifs/words.h"

void adviser_rest(struct adviser *adviser)
{
    if (adviser->background && adviser->subject)
        background_cancel(adviser->background);
    adviser->subject = 0;
    adviser->news.state = BACKGROUND_IDLE;
    adviser->news.count = 0;
}

void adviser_follow(struct adviser *adviser, const struct scene *scene, int lines, int64_t think_ms)
{
    struct game_ending ending = { .outcome = GAME_DRAWN };
    if (scene->valid)
        ending = game_ending_after(adviser->rules, scene->start, scene->moves, scene->move_count,
                                   &adviser->pos);
    if (!adviser->background)
        adviser->background = background_new(adviser->wake_fd);
    if (!adviser->background || (ending.outcome != GAME_PLAYING && !ending.by_claim)) {
        adviser_rest(adviser);
        return;
    }
    const uint64_t subject =
        hash_add(hash_add(adviser->rules->key(&adviser->pos), (uint64_t)scene->move_count),
                 (uint64_t)(think_ms * BACKGROUND_MOST_LINES + lines)) |
        1;
    if (subject != adviser->subject) {
        const struct analysis_request request = { .start = scene->start,
                                                  .moves = scene->moves,
                                                  .move_count = scene->move_count,
                                                  .limit.movetime_ms = think_ms,
                                                  .lines = lines };
        background_ask(adviser->background, &adviser->config, &request);
        adviser->subject = subject;
    }
    background_read(adviser->background, &adviser->news);
}

bool adviser_is_about(const struct adviser *adviser, const struct scene *scene)
{
    struct game_position pos;
    game_ending_after(adviser->rules, scene->start, scene->moves, scene->move_count, &pos);
    return adviser->subject && adviser->rules->key(&pos) == adviser->rules->key(&adviser->pos);
}

void adviser_release(struct adviser *adviser)
{
    background_free(adviser->background);
    adviser->background = NULL;
}

void adviser_add_line(struct buffer *out, const struct adviser *adviser, int index)
{
    enum { MOST_PLIES = 16 };
    const struct game_rules *rules = adviser->rules;
    const struct analysis_line *line = &adviser->news.lines[index];
    score_add_signed(
        out, score_flipped_if(line->score, game_is_blacks_ply(rules, rules->ply(&adviser->pos))));
    buffer_add_char(out, ' ');
    game_add_line(out, rules, &adviser->pos, line->moves,
                  line->length < MOST_PLIES ? line->length : MOST_PLIES, GAME_NOTATION_SHORT, true);
}

void adviser_add_motif(struct buffer *out, const struct adviser *adviser, int index)
{
    const struct analysis_line *line = &adviser->news.lines[index];
    struct motif_report report = { 0 };
    struct error ignored;
    if (adviser->rules == chess_rules() &&
        motif_line_start(&report.line, chess_of(&adviser->pos), CHESS_NO_MOVE, &ignored) ==
            STATUS_OK &&
        motif_line_add_all(&report.line, line->moves, line->length, &ignored) == STATUS_OK)
        motif_report_variation(&report, line->score);
    for (size_t i = 0; i < report.motifs.count; i++) {
        if (report.motifs.items[i].ply % 2 == 1 &&
            motif_is_worth_telling(report.motifs.items, report.motifs.count, i)) {
            motif_add_sentence(out, &report.line, &report.motifs.items[i]);
            break;
        }
    }
    motif_report_release(&report);
}
