#include "screen/adviser.h"

#include "base/hash.h"
#include "chess/rules.h"
#include "motifs/report.h"
#include "motifs/words.h"

void adviser_rest(struct adviser *adviser)
{
    if (adviser->background && adviser->game)
        background_cancel(adviser->background);
    adviser->game = 0;
    adviser->news.state = BACKGROUND_IDLE;
    adviser->news.count = 0;
}

static uint64_t hash_of(const struct adviser *adviser, const struct scene *scene)
{
    uint64_t hash = scene->valid ? adviser->rules->key(scene->start) : 0;
    for (int i = 0; i < scene->move_count; i++)
        hash = hash_add(hash, scene->moves[i]);
    return hash | 1;
}

static void ask(struct adviser *adviser, const struct scene *scene)
{
    const struct game_ending ending = game_ending_after(adviser->rules, scene->start, scene->moves,
                                                        scene->move_count, &adviser->pos);
    const struct analysis_request request = { .start = scene->start,
                                              .moves = scene->moves,
                                              .move_count = scene->move_count,
                                              .limit.movetime_ms = adviser->think_ms,
                                              .lines = adviser->lines };
    if (game_may_go_on(ending))
        background_ask(adviser->background, &adviser->config, &request);
}

void adviser_follow(struct adviser *adviser, const struct scene *scene, int lines, int64_t think_ms)
{
    const uint64_t game = hash_of(adviser, scene);
    if (!adviser->background && !(adviser->background = background_new(adviser->wake_fd)))
        return;
    if (game != adviser->game || lines != adviser->lines || think_ms != adviser->think_ms) {
        adviser_rest(adviser);
        adviser->game = game;
        adviser->lines = lines;
        adviser->think_ms = think_ms;
        if (scene->valid)
            ask(adviser, scene);
    }
    background_read(adviser->background, &adviser->news);
}

bool adviser_is_about(const struct adviser *adviser, const struct scene *scene)
{
    return adviser->game == hash_of(adviser, scene);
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
