#include "endgame/ranking.h"
#include "screen/counsel.h"
#include "screen/shared_commands.h"
#include "screen/train.h"

/* For the commands that need a move to be due. */
static bool is_open(struct desk *desk)
{
    const bool open = train_attempt(desk)->state == ATTEMPT_OPEN;
    if (!open)
        desk_complain(desk, "This puzzle is over. Go on with next, or try it again with reset.");
    return open;
}

static void hint(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct drill drill = train_drill(desk);
    struct game_position pos;
    struct error err;
    game_move move;
    if (!is_open(desk))
        return;
    if (drill_hint(&drill, &move, &err) != STATUS_OK) {
        desk_complain(desk, "%s.", err.text);
        return;
    }
    drill_position(&drill, &pos);
    counsel_show_hint(desk, &pos, move);
    if (desk->plain)
        desk_say(desk, "The attempt counts as assisted.");
    train_keep(desk);
}

/* In place of the engine's lines, and like them a help. */
static void lines(struct desk *desk, struct text operand)
{
    const struct scene scene = desk_scene(desk);
    const int shown = train_of(desk)->shown;
    struct endgame_ranking ranking;
    struct buffer text = { 0 };
    struct error err;
    int64_t most = 3;
    if (operand.size > 0 && (!text_to_int(operand, &most) || most < 1)) {
        desk_complain(desk, "Give a number of moves, not '%.*s'.", TEXT_SHOWN(operand));
        return;
    }
    if (endgame_rank(train_drill(desk).tables, &scene.pos, &ranking, &err) != STATUS_OK) {
        desk_complain(desk, "%s.", err.text);
        return;
    }
    for (int i = 0; i < ranking.count && i < most; i++) {
        buffer_add(&text, i > 0 ? "; " : "");
        game_add_move(&text, desk->rules, &scene.pos, ranking.moves[i], GAME_NOTATION_SHORT);
        buffer_add_char(&text, ' ');
        train_add_worth(&text, desk, ranking.entries[i]);
    }
    buffer_add(&text, ranking.count > 0 ? "." : "There is no move.");
    desk_tell(desk, &text);
    train_attempt(desk)->assisted |= train_attempt(desk)->state == ATTEMPT_OPEN;
    train_keep(desk);
    train_of(desk)->shown = shown;
}

static void give_up(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct drill drill = train_drill(desk);
    const struct attempt *attempt = drill.attempt;
    struct game_position pos;
    struct buffer text = { 0 };
    struct error err;
    if (!is_open(desk))
        return;
    drill_position(&drill, &pos);
    if (drill_give_up(&drill, &err) != STATUS_OK) {
        desk_complain(desk, "%s.", err.text);
        return;
    }
    if (desk->plain) {
        buffer_add(&text, "Solution: ");
        game_add_line(&text, desk->rules, &pos, attempt->moves + attempt->own_count,
                      attempt->count - attempt->own_count, GAME_NOTATION_SHORT, true);
    }
    desk_tell(desk, &text);
    train_keep(desk);
}

static void show(struct desk *desk, int64_t count)
{
    const struct drill drill = train_drill(desk);
    struct buffer text = { 0 };
    if (count < 0 || count > drill.attempt->count) {
        desk_complain(desk, count < 0 ? "This is the start." : "This is the last move.");
        return;
    }
    train_of(desk)->shown = (int)count;
    if (!desk->plain)
        return;
    struct scene before;
    scene_set(&before, desk->look, drill.start, drill.attempt->moves,
              count > 0 ? (int)count - 1 : 0);
    buffer_add(&text, count > 0 ? "After " : "The start");
    game_add_line(&text, desk->rules, &before.pos, drill.attempt->moves + before.move_count,
                  count > 0, GAME_NOTATION_SHORT, true);
    const struct scene now = desk_scene(desk);
    buffer_add(&text, ": ");
    desk->rules->format(&now.pos, &text);
    desk_tell(desk, &text);
}

static void back(struct desk *desk, struct text operand)
{
    (void)operand;
    show(desk, train_of(desk)->shown - 1);
}

static void forward(struct desk *desk, struct text operand)
{
    (void)operand;
    show(desk, train_of(desk)->shown + 1);
}

static void start(struct desk *desk, struct text operand)
{
    (void)operand;
    show(desk, 0);
}

static void end(struct desk *desk, struct text operand)
{
    (void)operand;
    show(desk, train_attempt(desk)->count);
}

static void jump(struct desk *desk, struct text operand)
{
    int64_t count;
    show(desk, text_to_int(operand, &count) ? count : -1);
}

static void keep_and_present(struct desk *desk)
{
    train_keep(desk);
    train_present(desk);
}

static void next(struct desk *desk, struct text operand)
{
    (void)operand;
    training_go_on(train_training(desk));
    if (training_puzzle(train_training(desk))->mastered)
        desk_say(desk, "You have mastered this one already.");
    keep_and_present(desk);
}

/* Choosing the puzzle on the board again must not wipe out a hint. */
static void choose(struct desk *desk, struct text operand)
{
    const struct course *course = train_training(desk)->courses;
    int64_t number;
    if (!text_to_int(operand, &number) || number < 1 || number > course->count) {
        desk_complain(desk, "The puzzles are 1 to %d.", course->count);
        return;
    }
    if (number - 1 == course->place)
        attempt_restart(train_attempt(desk));
    else
        training_go_to(train_training(desk), (int)number - 1);
    keep_and_present(desk);
}

/* "n" cannot be a command, since it also chooses a knight. */
static void hear_answer(struct desk *desk, struct text line)
{
    if (!logbook_is_yes(line)) {
        train_of(desk)->calls.hear = NULL;
        desk_say(desk, "The progress stays.");
        return;
    }
    training_forget(train_training(desk), train_of(desk)->forgets);
    desk_say(desk, "The progress is reset.");
    keep_and_present(desk);
}

static void reset(struct desk *desk, struct text operand)
{
    struct buffer text = { 0 };
    struct error err;
    int ending;
    if (operand.size == 0) {
        attempt_restart(train_attempt(desk));
        keep_and_present(desk);
    } else if (logbook_parse_ending(operand, &ending, &err) == STATUS_OK) {
        train_of(desk)->forgets = ending;
        train_of(desk)->calls.hear = hear_answer;
        logbook_add_question(&text, train_training(desk), ending);
        desk_tell(desk, &text);
    } else {
        desk_complain(desk, "%s.", err.text);
    }
}

static void undo(struct desk *desk, struct text operand)
{
    (void)operand;
    struct attempt *attempt = train_attempt(desk);
    if (!attempt->practising || attempt->count == 0) {
        desk_complain(desk, attempt->practising ? "There is no move to take back."
                                                : "Moves are taken back only in practice.");
        return;
    }
    attempt_take_back(attempt);
    train_keep(desk);
}

/* Practice may have left the path to the goal, so the puzzle starts again after it. */
static void practice(struct desk *desk, struct text operand)
{
    static const char *const names[] = { "off", "on", NULL };
    struct attempt *attempt = train_attempt(desk);
    const int wanted =
        operand.size > 0 ? command_choose(desk, names, operand) : !attempt->practising;
    if (wanted < 0)
        return;
    const bool restarts = !wanted && attempt->practising && attempt->practised;
    attempt->practising = wanted;
    if (restarts)
        attempt_restart(attempt);
    desk_say(desk, wanted ? "Practice: any move stands, and nothing is mastered."
                          : "Only the best moves stand.");
    (restarts ? keep_and_present : train_keep)(desk);
}

static void set_strength(struct desk *desk, struct text operand)
{
    int64_t strength;
    if (!text_to_int(operand, &strength) || strength < 0 || strength > DRILL_FULL_STRENGTH) {
        desk_complain(desk, "Give a strength from 0 to %d.", DRILL_FULL_STRENGTH);
        return;
    }
    const int shown = train_of(desk)->shown;
    train_training(desk)->courses->strength = (int)strength;
    desk_say(desk, "In practice the opponent's strength is %d.", (int)strength);
    train_keep(desk);
    train_of(desk)->shown = shown;
}

static void progress(struct desk *desk, struct text operand)
{
    (void)operand;
    struct buffer text = { 0 };
    const struct training_puzzle *puzzle = training_puzzle(train_training(desk));
    const struct training_tally own =
        training_tally(train_training(desk), puzzle->ending, puzzle->defends);
    const struct training_tally all =
        training_tally(train_training(desk), TRAINING_MIXED, puzzle->defends);
    if (desk->plain)
        logbook_add_table(&text, train_training(desk), false);
    else
        buffer_printf(&text, "Mastered: %d of %d in %s, and %d of %d in all.\n", own.mastered,
                      own.puzzles, logbook_name(puzzle->ending).text, all.mastered, all.puzzles);
    text.size -= text.size > 0;
    desk_tell(desk, &text);
}

/* Keeps a shared command out of the help. */
static void decline(struct desk *desk, struct text operand)
{
    (void)operand;
    desk_complain(desk, "The trainer has no use for that.");
}

const struct command train_commands[] = {
    { "hint", NULL, "show a best move, which counts as help", hint, KEY_CONTROL('G'), true },
    { "giveup", NULL, "show the solution", give_up, KEY_NONE, true },
    { "give", NULL, NULL, give_up, KEY_NONE, false },
    { "give-up", NULL, NULL, give_up, KEY_NONE, false },
    { "resign", NULL, NULL, give_up, KEY_NONE, false },
    { "next", NULL, "the next puzzle", next, KEY_CONTROL('N'), true },
    { "reset", "[ENDING|all]", "this puzzle from its start; or forget progress, after asking",
      reset, KEY_CONTROL('R'), true },
    { "back", NULL, "look at the position a move earlier", back, KEY_PAGE_UP, true },
    { "forward", NULL, "and a move later", forward, KEY_PAGE_DOWN, true },
    { "start", NULL, "look at the start", start, KEY_HOME, false },
    { "end", NULL, "and at the last move", end, KEY_END, false },
    { "jump", NULL, NULL, jump, KEY_NONE, false },
    { "puzzle", "N", "the puzzle with this number", choose, KEY_NONE, false },
    { "practice", "[on|off]", "let any move stand", practice, KEY_NONE, true },
    { "strength", "N", "the opponent's in practice, from 0 to 100", set_strength, KEY_NONE, false },
    { "undo", NULL, "take back a move in practice", undo, KEY_CONTROL('U'), false },
    { "lines", "[N]", "what the N best moves are worth, which counts as help", lines,
      KEY_CONTROL('A'), false },
    { "preview", NULL, NULL, hint, KEY_NONE, false },
    { "progress", NULL, "the mastery by ending", progress, KEY_NONE, false },
    { "notes", NULL, NULL, decline, KEY_NONE, false },
    { "setup", NULL, NULL, decline, KEY_NONE, false },
    { "think", NULL, NULL, decline, KEY_NONE, false },
    { 0 },
};
