/* The record of the games at the desk. Their file is written after every change. */
#include "base/hash.h"
#include "cli/games.h"
#include "io/input.h"
#include "io/lock.h"
#include "io/output.h"
#include "pgn/setup.h"
#include "play/contest_record.h"
#include "predict/engine.h"
#include "screen/keeping.h"
#include "screen/play.h"

/* As in "?" and "????.??.??". */
static bool is_unknown(struct text tag)
{
    for (size_t i = 0; i < tag.size; i++)
        if (tag.data[i] != '?' && tag.data[i] != '.')
            return false;
    return true;
}

static void name_players(struct play *play)
{
    struct pgn_game *record = &play->record;
    const int engine = play->contest.terms.engine_side;
    struct buffer text = { 0 };
    if (engine == CONTEST_NOBODY)
        return;
    buffer_add(&text, play->news.name);
    const struct text named = pgn_tag(record, game_side_name(record->rules, engine));
    /* The model's name has its rating, which may have changed. */
    const bool renamed =
        play->config.open == engine_open_human && text_starts(named, ENGINE_HUMAN_NAME);
    if (text.size > 0 && (is_unknown(named) || renamed))
        pgn_set_tag(record, game_side_name(record->rules, engine),
                    pgn_keep(record, buffer_text(&text)));
    buffer_clear(&text);
    level_add(&text, play->contest.next_level);
    pgn_set_tag(record, "EngineLevel", pgn_keep(record, buffer_text(&text)));
    buffer_release(&text);
}

/* A game without a move is not worth a place of its own. */
static enum status shelve(struct play *play, struct error *err)
{
    if (play->inherited && !play->touched)
        return STATUS_OK;
    contest_record(&play->contest, &play->record);
    name_players(play);
    if (pgn_game_status(&play->record, err) != STATUS_OK)
        return err->code;
    const bool worthy =
        play->contest.count > 0 || play->place < play->shelf.count || play->place == 0;
    return worthy ? shelf_put(&play->shelf, play->place, &play->record, err) : STATUS_OK;
}

/* Another program, or another game at another desk, may have written the file meanwhile. */
static enum status catch_up(struct play *play, struct error *err)
{
    if (!output_is_regular_file(play->activity.output))
        return STATUS_OK;
    struct buffer text = { 0 };
    enum status status = input_read_file(play->activity.output, SHELF_MOST_MIB, &text, err);
    if (status == STATUS_OK && hash_add_text(0, buffer_text(&text)) != play->filed_hash) {
        const size_t filed = play->filed;
        const size_t unfiled = play->shelf.count - filed;
        status = shelf_refile(&play->shelf, buffer_text(&text), filed, &play->place, err);
        if (status == STATUS_OK) {
            play->filed = play->shelf.count - unfiled;
            play->filed_hash = hash_add_text(0, buffer_text(&text));
        }
    }
    buffer_release(&text);
    return status == STATUS_OK ? STATUS_OK
                               : error_prepend(err, "cannot add to %s: ", play->activity.output);
}

enum status play_save(struct desk *desk, const char *path, struct error *err)
{
    struct play *play = play_of(desk);
    struct buffer text = { 0 };
    const bool own = play->activity.output && output_is_same_file(path, play->activity.output);
    int lock = -1;
    enum status status = own ? lock_take(&lock, path, err) : STATUS_OK;
    if (status == STATUS_OK && own)
        status = catch_up(play, err);
    if (status == STATUS_OK)
        status = shelve(play, err);
    if (status == STATUS_OK)
        status = shelf_write(&play->shelf, &text, err);
    if (status == STATUS_OK)
        status = output_write_file(path, buffer_text(&text), err);
    if (status == STATUS_OK && own) {
        play->filed = play->shelf.count;
        play->filed_hash = hash_add_text(0, buffer_text(&text));
    }
    if (status == STATUS_OK && (own || !play->activity.output)) {
        shelf_mark_saved(&play->shelf);
        play->unsaved = false;
    }
    lock_release(lock);
    buffer_release(&text);
    return status;
}

enum status play_put_away(struct desk *desk, struct error *err)
{
    struct play *play = play_of(desk);
    const char *output = play->activity.output;
    struct error ignored;
    if (!play->unsaved || (output && play_save(desk, output, err) == STATUS_OK))
        return STATUS_OK;
    if (play->contest.count > 0 && shelve(play, &ignored) != STATUS_OK)
        return error_no_memory(err);
    if (!output) {
        keeping_rescue(desk, &play->shelf, "the game");
        return STATUS_OK;
    }
    /* The games must not be lost with their file. */
    shelf_add_unsaved(&desk->farewell, &play->shelf);
    return err->code;
}

void play_note_change(struct desk *desk)
{
    struct play *play = play_of(desk);
    struct error err;
    play->kept_end = play->contest.end.reason != NULL;
    play->touched = true;
    play->unsaved =
        !play->activity.output || play_save(desk, play->activity.output, &err) != STATUS_OK;
    if (play->activity.output && play->unsaved)
        desk_complain(desk, "%s.", err.text);
}

static void begin_record(struct play *play, const struct contest_terms *terms)
{
    struct pgn_game *record = &play->record;
    struct error ignored;
    if (pgn_game_clear(record, &ignored) != STATUS_OK)
        return;
    pgn_use_rules(record, terms->rules);
    pgn_start_at(record, &terms->start);
}

/* A game whose first move is still to come is one of today, also if it was given as a position. */
static void date_record(struct pgn_game *record)
{
    if (is_unknown(pgn_tag(record, "Event")))
        pgn_set_tag(record, "Event", text_of("Casual game"));
    if (is_unknown(pgn_tag(record, "Date")))
        cli_date_today(record);
}

void play_start(struct desk *desk, const struct contest_terms *given, struct pgn_game *game)
{
    struct play *play = play_of(desk);
    const struct contest_terms terms = *given;
    struct error err;
    if ((play->contest.count > 0 || play->inherited) && shelve(play, &err) == STATUS_OK)
        play->place = play->shelf.count;
    play->inherited = false;
    contest_begin(&play->contest, &terms);
    if (game) {
        const struct pgn_game old = play->record;
        play->record = *game;
        *game = old;
        contest_take_up(&play->contest, &play->record);
    } else {
        begin_record(play, &terms);
    }
    if (play->contest.count == 0 && !play->contest.end.reason)
        date_record(&play->record);
    play->kept_end = play->contest.end.reason != NULL;
    const bool by_lot = play->builtin || play->config.open == engine_open_human;
    play->config.seed = by_lot ? random_next(&play->random) % INT32_MAX : 0;
    if (terms.engine_side != CONTEST_NOBODY)
        desk->view.flipped =
            !game_is_blacks_ply(desk->rules, terms.engine_side) != desk->view.board.black_at_bottom;
}
