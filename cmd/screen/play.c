/* Running a game: the engine's turns, and what the desk asks about it. */
#include "screen/play.h"

#include "base/clock.h"
#include "engine/builtin.h"
#include "play/contest_record.h"
#include "predict/engine.h"

static void describe(struct desk *desk, struct scene *scene)
{
    const struct contest *contest = &play_of(desk)->contest;
    scene_set(scene, desk->look, &contest->terms.start, contest->moves, contest->count);
    scene->movable = contest_awaits_person(contest);
}

static void add_title(struct desk *desk, struct buffer *out)
{
    const struct scene scene = desk_scene(desk);
    const struct opening *opening = desk_opening(desk, &scene);
    const int engine = play_of(desk)->contest.terms.engine_side;
    if (opening && !desk->plain)
        buffer_printf(out, "%.*s %.*s", (int)opening->eco.size, opening->eco.data,
                      (int)opening->name.size, opening->name.data);
    else if (engine == CONTEST_NOBODY)
        buffer_printf(out, "A game of %s for two", desk->rules->title);
    else
        buffer_printf(out, "A game of %s; you play %s", desk->rules->title,
                      game_side_name(desk->rules, !engine));
}

static void add_status(struct desk *desk, struct buffer *out)
{
    const struct play *play = play_of(desk);
    const struct contest *contest = &play->contest;
    if (contest->failed || (contest->terms.engine_side != CONTEST_NOBODY && !contest->end.reason &&
                            play->news.state == BACKGROUND_FAILED)) {
        buffer_printf(out, "The game is safe; type retry. Failure: %s.", play->news.failure.text);
        return;
    }
    contest_add_state(out, contest);
    if (!contest->end.reason)
        desk_add_duty(out, desk, &contest->pos);
    if (desk->plain && !contest->end.reason)
        buffer_printf(out, " (move %d)", desk->rules->ply(&contest->pos) / 2 + 1);
    buffer_add(out, contest->question ? ". Thinking..." : ".");
    if (contest->end.reason && !desk->plain)
        buffer_add(out, " Go on with new, view, save or undo.");
}

/* For the move that has just been made. */
static void announce(struct desk *desk, const struct game_position *before, game_move move)
{
    const struct play *play = play_of(desk);
    const int side = desk->rules->ply(before) % 2;
    struct buffer text = { 0 };
    if (!desk->plain)
        return;
    buffer_printf(&text, "%s plays ", game_side_name(desk->rules, side));
    game_add_move(&text, desk->rules, before, move, GAME_NOTATION_SHORT);
    if (play->contest.terms.control.base_ms > 0) {
        buffer_add(&text, " and has ");
        play_add_time(&text, desk, side);
    }
    desk_tell(desk, &text);
}

static void make_move(struct desk *desk, game_move move)
{
    struct contest *contest = &play_of(desk)->contest;
    const struct game_position before = contest->pos;
    if (contest_move(contest, move, desk_now_ms(desk)))
        announce(desk, &before, move);
    play_note_change(desk);
}

/* Other engines show the rating that they are held to, but the model has only its name for that. */
static void introduce(struct desk *desk, const struct background_news *old)
{
    const struct play *play = play_of(desk);
    const struct background_news *news = &play->news;
    if (desk->plain && (strcmp(old->name, news->name) != 0 || old->elo != news->elo)) {
        struct buffer text = { 0 };
        buffer_add(&text, "Your opponent is ");
        play_add_player(&text, play, play->contest.terms.engine_side);
        desk_tell(desk, &text);
    }
    if (play->config.open == engine_open_human && news->warning.text[0] &&
        strcmp(old->warning.text, news->warning.text) != 0)
        desk_say(desk, "Warning: %s.", news->warning.text);
}

static void take_news(struct desk *desk, struct play *play)
{
    const struct game_position before = play->contest.pos;
    const struct background_news *news = &play->news, old = play->news;
    background_read(play->opponent, &play->news);
    introduce(desk, &old);
    if (news->state == BACKGROUND_FAILED)
        contest_fail(&play->contest, play->question);
    const struct score score = news->count > 0 ? news->lines[0].score : (struct score){ 0 };
    if (news->state == BACKGROUND_DONE &&
        contest_answer(&play->contest, play->question, news->choice, score, desk_now_ms(desk))) {
        announce(desk, &before, news->choice);
        play_note_change(desk);
    }
}

static void set_strength(struct play *play)
{
    const struct level level = play->contest.level;
    play->config.elo = level.elo;
    play->config.level = play->builtin ? level.name : NULL;
}

static bool tick(struct desk *desk)
{
    struct play *play = play_of(desk);
    struct contest *contest = &play->contest;
    desk->restless |=
        contest->running && contest->terms.control.base_ms > 0 && !contest->end.reason;
    contest_tick(contest, desk_now_ms(desk));
    if (contest->terms.engine_side != CONTEST_NOBODY)
        take_news(desk, play);
    if (contest->end.reason && !play->kept_end)
        play_note_change(desk);
    if (play->question != contest->question && play->news.state == BACKGROUND_THINKING)
        background_cancel(play->opponent);
    struct analysis_request request;
    if (contest_ask(contest, desk->think_ms, desk_now_ms(desk), &request)) {
        set_strength(play);
        background_ask(play->opponent, &play->config, &request);
    }
    play->question = contest->question;
    /* The dialogue waits for the engine to start too, so that its lines come in one order. */
    return contest->question != 0 || (contest->terms.engine_side != CONTEST_NOBODY &&
                                      play->news.state == BACKGROUND_THINKING);
}

static bool is_unsaved(struct desk *desk)
{
    const struct play *play = play_of(desk);
    return play->activity.output && play->unsaved;
}

static enum status close_play(struct desk *desk, struct error *err)
{
    struct play *play = play_of(desk);
    const enum status status = play_put_away(desk, err);
    if (play->news.state == BACKGROUND_FAILED)
        desk_put_on_record(desk, EXIT_TROUBLE, "%s", play->news.failure.text);
    background_free(play->opponent);
    shelf_release(&play->shelf);
    pgn_game_release(&play->record);
    free(play);
    return status;
}

static struct level usual_level(const struct engine_config *config)
{
    struct level level = level_usual(config->open == engine_open_builtin);
    if (config->open == engine_open_human)
        level = (struct level){ NULL, engine_human_rating(config->command), level.think_ms };
    return level;
}

struct play_plan play_usual_plan(const struct desk *desk, const struct game_position *start)
{
    return (struct play_plan){
        .terms = { .rules = desk->rules,
                   .start = *start,
                   .engine_side = !(desk->rules->ply(start) % 2) },
        .level = usual_level(&desk->config),
        .seed = (uint64_t)clock_ns(),
    };
}

enum status play_begin(struct desk *desk, const struct play_plan *plan, struct error *err)
{
    static const struct activity_calls calls = {
        .commands = play_commands,
        .usage = "Type a move; the command moves lists them. "
                 "On the screen you can also click or drag a "
                 "piece, or steer with the arrow keys and Enter.",
        .arrows_point = true,
        .describe = describe,
        .add_title = add_title,
        .add_status = add_status,
        .draw_panel = play_draw_panel,
        .move = make_move,
        .paste = play_paste,
        .tick = tick,
        .save = play_save,
        .is_unsaved = is_unsaved,
        .close = close_play,
    };
    struct play *play = calloc(1, sizeof *play);
    if (!play || !(play->opponent = background_new(desk->wake[1]))) {
        free(play);
        return error_no_memory(err);
    }
    desk_push(desk, &play->activity, &calls);
    play->shelf = activity_shelf(desk);
    if (plan->shelf) {
        play->shelf = *plan->shelf;
        *plan->shelf = activity_shelf(desk);
    }
    play->usual_start = plan->usual_start;
    play->builtin = desk->config.open == engine_open_builtin;
    play->random.state = plan->seed;
    play->config = desk->config;
    play->config.playing = true;
    /* What people would play is no advice. */
    if (desk->config.open == engine_open_human)
        desk->adviser.config = (struct engine_config){ engine_open_builtin, desk->rules,
                                                       .oracle = desk->config.oracle };
    play->contest.level = play->contest.next_level = plan->level;
    struct pgn_game game = { 0 };
    const enum status status =
        plan->continues ? shelf_read(&play->shelf, play->shelf.count - 1, &game, err) : STATUS_OK;
    play->place = play->shelf.count - plan->continues;
    play_start(desk, &plan->terms, plan->continues && status == STATUS_OK ? &game : NULL);
    pgn_game_release(&game);
    play->filed = plan->filed;
    play->inherited = play->place < play->filed;
    play->activity.output = status == STATUS_OK ? plan->output : NULL;
    set_strength(play);
    if (plan->terms.engine_side != CONTEST_NOBODY)
        background_ask(play->opponent, &play->config, NULL);
    return status;
}
