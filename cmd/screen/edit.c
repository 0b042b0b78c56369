/* Setting up a position. */
#include "io/output.h"
#include "screen/activities.h"

enum { MOST_STEPS = 1024 };

struct edit {
    struct activity activity;
    const char *output;
    struct look_man brush;
    int step; /* the present one; those after it, up to `last_step`, were undone */
    int last_step;
    struct game_position steps[MOST_STEPS];
};

static struct edit *edit_of(const struct desk *desk)
{
    return (struct edit *)desk->activity;
}

static struct game_position present(const struct desk *desk)
{
    return edit_of(desk)->steps[edit_of(desk)->step];
}

static void change(struct desk *desk, const struct game_position *pos)
{
    struct edit *edit = edit_of(desk);
    if (edit->step == MOST_STEPS - 1)
        memmove(edit->steps, edit->steps + 1, (size_t)edit->step-- * sizeof *pos);
    edit->steps[++edit->step] = *pos;
    edit->last_step = edit->step;
}

static enum status judge(const struct desk *desk, struct error *err)
{
    return look_judge(desk->look, &edit_of(desk)->steps[edit_of(desk)->step], err);
}

static void describe(struct desk *desk, struct scene *scene)
{
    struct error ignored;
    scene_set(scene, desk->look, &edit_of(desk)->steps[edit_of(desk)->step], NULL, 0);
    scene->valid = judge(desk, &ignored) == STATUS_OK;
}

static void add_title(struct desk *desk, struct buffer *out)
{
    buffer_printf(out, "Setting up a position of %s", desk->rules->title);
}

static void add_status(struct desk *desk, struct buffer *out)
{
    const struct game_position pos = present(desk);
    struct error err;
    if (judge(desk, &err) != STATUS_OK) {
        struct text reason = text_of(err.text);
        text_take(&reason, "impossible position: ");
        buffer_printf(out, "Not valid: %s.", reason.data);
        return;
    }
    buffer_add(out, "Valid. ");
    game_add_ending(out, desk->rules, desk->rules->ply(&pos), desk->rules->ending(&pos, 1));
    buffer_add_char(out, '.');
}

static void add_notes(struct desk *desk, struct buffer *out)
{
    const struct game_position pos = present(desk);
    desk->rules->format(&pos, out);
}

static int count_men(const struct desk *desk, struct look_man man)
{
    const struct game_position pos = present(desk);
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    int count = 0;
    for (int i = desk_squares(desk, squares); i-- > 0;) {
        const struct look_man there = desk->look->man_at(&pos, squares[i]);
        count += there.kind != LOOK_EMPTY && there.black == man.black &&
                 (man.kind == LOOK_EMPTY || there.kind == man.kind);
    }
    return count;
}

/* Every kind of man with how many there are, and the brush among them marked. */
static void draw_panel(struct desk *desk, struct canvas *canvas, struct rect rect)
{
    const struct edit *edit = edit_of(desk);
    const struct pen pen = attire_pen(&desk->attire, PAINT_TEXT, PAINT_PANEL);
    const bool counted = desk->look->kinds <= 8;
    const int width = counted ? 5 : 3;
    struct buffer text = { 0 };
    int y = rect.y;
    for (int black = 0; black < 2; black++, y += 1 + counted) {
        buffer_clear(&text);
        buffer_printf(&text, "%s has %d", black ? "Black" : "White",
                      count_men(desk, (struct look_man){ LOOK_EMPTY, black }));
        canvas_put(canvas, rect.x + 1, y++, rect.width - 1, buffer_text(&text), pen);
        for (int kind = 0, x = rect.x + 1; kind < desk->look->kinds; kind++, x += width) {
            const struct look_man man = { kind, black };
            const bool chosen = edit->brush.kind == kind && edit->brush.black == man.black;
            struct pen ground = { .ground = render_bare_square(attire_palette(&desk->attire), true,
                                                               false),
                                  .marked = chosen };
            ground.ground =
                chosen ? attire_palette(&desk->attire)->paints[PAINT_GREEN] : ground.ground;
            ground.ink = rgb_ink_on(ground.ground);
            if (x + width > rect.x + rect.width) {
                x = rect.x + 1;
                y++;
            }
            if (y >= rect.y + rect.height)
                break;
            buffer_clear(&text);
            buffer_printf(&text, counted ? "   %-2d" : "   ", count_men(desk, man));
            canvas_put(canvas, x, y, width, buffer_text(&text), ground);
            board_view_draw_man(canvas, desk->look->face(man), man.black, x + 1, y, ground.ground);
            desk_add_hotspot(desk, (struct rect){ x, y, width, 1 }, "%s",
                             desk->look->face(man).token);
        }
    }
    buffer_release(&text);
}

static bool place(struct desk *desk, struct game_position *pos, struct diagram_square square,
                  struct look_man man)
{
    if (desk->look->put(pos, square, man))
        return true;
    desk_complain(desk, "That %s cannot stand on %s.", desk->look->face(man).name,
                  diagram_square_name(&desk->view.board, square).text);
    return false;
}

/* The brush's own man is taken off, so that one button does both. */
static void touch(struct desk *desk, struct diagram_square square, bool erasing)
{
    struct game_position pos = present(desk);
    struct look_man man = edit_of(desk)->brush;
    const struct look_man there = desk->look->man_at(&pos, square);
    if (erasing || (there.kind == man.kind && there.black == man.black))
        man.kind = LOOK_EMPTY;
    if (place(desk, &pos, square, man))
        change(desk, &pos);
}

static bool find_square(const struct desk *desk, struct text name, struct diagram_square *square)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = desk_squares(desk, squares); i-- > 0;) {
        *square = squares[i];
        if (text_is_any_case(name, diagram_square_name(&desk->view.board, *square).text))
            return true;
    }
    return false;
}

/* "Qd4" or "-d4" changes a square, and "Q" alone the brush. */
static bool read_item(struct desk *desk, struct game_position *pos, struct text item, bool *placed)
{
    struct diagram_square square;
    for (int i = -1; i < 2 * desk->look->kinds; i++) {
        const struct look_man man = { i < 0 ? LOOK_EMPTY : i / 2, i % 2 != 0 };
        struct text rest = item;
        if (!text_take(&rest, i < 0 ? "-" : desk->look->face(man).token))
            continue;
        text_take(&rest, "@");
        if (rest.size == 0 && i >= 0) {
            edit_of(desk)->brush = man;
            desk_say(desk, "Placing the %s %s.", man.black ? "black" : "white",
                     desk->look->face(man).name);
            return true;
        }
        if (find_square(desk, rest, &square))
            return *placed = place(desk, pos, square, man);
    }
    desk_complain(desk, "'%.*s' is no command, and no piece with a square; try help.",
                  TEXT_SHOWN(item));
    return false;
}

static void load(struct desk *desk, struct text text)
{
    struct game_position pos;
    struct error err;
    if (desk->look->parse_any(&pos, text, &err) == STATUS_OK)
        change(desk, &pos);
    else
        desk_complain(desk, "%s.", err.text);
}

static void hear(struct desk *desk, struct text line)
{
    struct game_position pos = present(desk);
    bool placed = false;
    if (desk->rules->recognises(line)) {
        load(desk, line);
        return;
    }
    while (line.size > 0) {
        struct text words = text_take_until(&line, ',');
        for (struct text item; (item = text_take_word(&words)).size > 0;)
            if (!read_item(desk, &pos, item, &placed))
                return;
    }
    if (placed)
        change(desk, &pos);
}

static void undo(struct desk *desk, struct text operand)
{
    (void)operand;
    if (edit_of(desk)->step == 0)
        desk_complain(desk, "There is nothing to undo.");
    else
        edit_of(desk)->step--;
}

static void redo(struct desk *desk, struct text operand)
{
    (void)operand;
    if (edit_of(desk)->step == edit_of(desk)->last_step)
        desk_complain(desk, "There is nothing to redo.");
    else
        edit_of(desk)->step++;
}

static void clear(struct desk *desk, struct text operand)
{
    (void)operand;
    struct game_position pos = present(desk);
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    for (int i = desk_squares(desk, squares); i-- > 0;)
        desk->look->put(&pos, squares[i], (struct look_man){ LOOK_EMPTY, false });
    change(desk, &pos);
}

static void reset(struct desk *desk, struct text operand)
{
    (void)operand;
    const struct game_position pos = desk_start(desk);
    change(desk, &pos);
}

static void turn(struct desk *desk, struct text operand)
{
    struct game_position pos = present(desk);
    const bool black = text_is_any_case(operand, "black");
    if (operand.size > 0 && !black && !text_is_any_case(operand, "white")) {
        desk_complain(desk, "The turn is white's or black's.");
        return;
    }
    desk->look->set_turn(
        &pos, operand.size > 0 ? black : !game_is_blacks_ply(desk->rules, desk->rules->ply(&pos)));
    change(desk, &pos);
}

static void rights(struct desk *desk, struct text operand)
{
    struct game_position pos = present(desk);
    struct error err;
    if (!desk->look->set_rights)
        desk_complain(desk, "A position of %s has only its pieces and its turn.",
                      desk->rules->title);
    else if (desk->look->set_rights(&pos, operand, &err) != STATUS_OK)
        desk_complain(desk, "%s.", err.text);
    else
        change(desk, &pos);
}

static enum status close_edit(struct desk *desk, struct error *err)
{
    struct edit *edit = edit_of(desk);
    struct buffer text = { 0 };
    add_notes(desk, &text);
    buffer_add_char(&text, '\n');
    const bool to_file = edit->output && strcmp(edit->output, "-") != 0;
    const enum status status =
        to_file ? output_write_file(edit->output, buffer_text(&text), err) : STATUS_OK;
    if (edit->output && (!to_file || status != STATUS_OK))
        buffer_add_text(&desk->farewell, buffer_text(&text));
    buffer_release(&text);
    free(edit);
    return status;
}

enum status edit_begin(struct desk *desk, const struct game_position *pos, const char *output,
                       struct error *err)
{
    static const struct command commands[] = {
        { "undo", NULL, "take back a change", undo, KEY_CONTROL('U'), true },
        { "redo", NULL, "make it again", redo, KEY_CONTROL('R'), true },
        { "clear", NULL, "empty the board", clear, KEY_NONE, true },
        { "reset", NULL, "set up the start of a game", reset, KEY_NONE, true },
        { "turn", "[SIDE]", "set who is to move", turn, KEY_NONE, true },
        { "rights", "TEXT", "castling and en passant, as in KQ e6; or swaps", rights, KEY_NONE,
          false },
        { "load", "POSITION", "set up this position; pasting does too", load, KEY_NONE, false },
        { "view", NULL, "analyse the position", command_view, KEY_NONE, true },
        { "play", "[SIDE]", "play the engine from it", command_play, KEY_NONE, true },
        { 0 },
    };
    static const struct activity_calls calls = {
        .commands = commands,
        .usage =
            "Type a piece's letters and a square to place it, as in Qd4, or - and a square to "
            "empty it. "
            "On the screen, choose a piece and click squares; the right button or Del empties one.",
        .arrows_point = true,
        .describe = describe,
        .add_title = add_title,
        .add_status = add_status,
        .add_notes = add_notes,
        .draw_panel = draw_panel,
        .hear = hear,
        .touch = touch,
        .paste = load,
        .close = close_edit,
    };
    struct edit *edit = calloc(1, sizeof *edit);
    if (!edit)
        return error_no_memory(err);
    edit->steps[0] = *pos;
    edit->output = output;
    desk_push(desk, &edit->activity, &calls);
    return STATUS_OK;
}
