/* What an earlier run has left in a record, and a later one reads: verdicts, clocks and lines. */
#include "annotate/annotate.h"
#include "annotate/human_notes.h"
#include "annotate/scorecard.h"
#include "annotate/stated.h"
#include "chess/rules.h"
#include "motifs/given.h"
#include "pgn/dialect.h"
#include "pgn/shelf.h"
#include "play/contest_record.h"
#include "promises.h"
#include "render/page.h"

static void try_summary(struct pgn_game *game)
{
    struct review review = { 0 };
    struct summary summary;
    struct buffer *json = fuzz_buffer();
    struct error err;
    if (fuzz_accepted(stated_read(&summary, &review, game, &err), &err)) {
        summary_add_json(json, &summary);
        fuzz_require_json(buffer_text(json));
    }
    review_release(&review);
}

static void try_scorecards(struct pgn_game *game)
{
    struct scorecard cards[COLORS];
    int ratings[COLORS];
    struct error err;
    predict_read_ratings(game, PREDICT_USUAL_RATING, ratings);
    REQUIRE(ratings[WHITE] > 0 && ratings[BLACK] > 0);
    if (!fuzz_accepted(scorecard_of_game(cards, game, &err), &err))
        return;
    for (const struct scorecard *card = cards; card < cards + COLORS; card++)
        if (card->all.games > 0)
            REQUIRE(scorecard_accuracy(&card->all) >= 0 && scorecard_accuracy(&card->all) <= 1000 &&
                    scorecard_acpl(&card->all) >= 0);
}

/* No comment or tag can open a script. */
static void try_page(struct pgn_game *game)
{
    static const struct settings none;
    static struct page_style style;
    struct buffer *page = fuzz_buffer();
    struct error err;
    if (style.pgn.width == 0)
        REQUIRE_OK(render_theme_load(&style.theme, "matte", &none, &err), err);
    style.pgn.width = PGN_EXPORT_WIDTH;
    page_add_game(page, &style, &(struct page_game){ .game = game, .summary = text_of("") },
                  fuzz_buffer());
    REQUIRE(!text_find(buffer_text(page), text_of("<script>")));
}

static void judge_again(struct pgn_game *game)
{
    struct review review = { 0 };
    struct error err;
    if (fuzz_accepted(review_from_evals(&review, game, &err), &err) && review_has_scores(&review)) {
        const size_t old_nodes = game->node_count;
        human_notes_recall(&review, game);
        annotate_verdicts(game, &review);
        annotate_list_lines(game, old_nodes);
        human_notes_remove(game, &review, false);
    }
    review_release(&review);
}

static void play_on(struct pgn_game *game)
{
    static struct contest contest;
    struct contest_terms terms = { .engine_side = 1 };
    contest_read_terms(&terms, game);
    contest_begin(&contest, &terms);
    contest_take_up(&contest, game);
    contest_record(&contest, game);
}

static void try_game(struct text input, unsigned dial)
{
    /* Those from `try_summary` on are for chess alone. */
    static void (*const uses[])(struct pgn_game *) = { judge_again, play_on, try_summary,
                                                       try_scorecards, try_page };
    const unsigned use = dial % 8 % COUNT_OF(uses);
    struct shelf shelf = { .reading.rules = pgn_rules_at(use < 2 ? (int)(dial / 32 % 3) : 0) };
    struct pgn_game game = { 0 };
    struct error err;
    REQUIRE_OK(shelf_add_text(&shelf, input, &err), err);
    if (shelf.count > 0 && fuzz_accepted(shelf_read(&shelf, 0, &game, &err), &err)) {
        uses[use](&game);
        require_sound_game(&game, dial / 8);
    }
    pgn_game_release(&game);
    shelf_release(&shelf);
}

/* The input is a position's JSON record, or else its EPD operations. */
static void try_lines(struct text input)
{
    struct cli_board board = { .rules = chess_rules(), .operations = input };
    struct motif_line line = { 0 };
    struct given_line given;
    struct error err;
    chess_rules()->start(&board.pos);
    if (json_parse(&board.object, input, &err) != STATUS_OK)
        board.object = (struct json){ 0 };
    for (struct given_cursor cursor = given_lines(&board); given_next(&cursor, &given);) {
        REQUIRE((size_t)given.rank <= input.size && abs(given.score.value) <= SCORE_MAX_VALUE);
        fuzz_accepted(given_read(&line, &board, &given, fuzz_buffer(), &err), &err);
    }
    motif_line_release(&line);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    if (dial < 192)
        try_game(input, dial);
    else
        try_lines(fuzz_repaired(input));
}
