#include "screen/edit.h"

#include "cli/men.h"
#include "io/output.h"

void edit_change(struct desk *desk, const struct game_position *pos)
{
    struct edit *edit = edit_of(desk);
    if (edit->step == EDIT_MOST_STEPS - 1)
        memmove(edit->steps, edit->steps + 1, (size_t)edit->step-- * sizeof *pos);
    edit->steps[++edit->step] = *pos;
    edit->last_step = edit->step;
}

static enum status judge(const struct desk *desk, struct error *err)
{
    return look_judge(desk->look, edit_present(desk), err);
}

static void describe(struct desk *desk, struct scene *scene)
{
    struct error ignored;
    scene_set(scene, desk->look, edit_present(desk), NULL, 0);
    scene->valid = judge(desk, &ignored) == STATUS_OK;
}

static void add_title(struct desk *desk, struct buffer *out)
{
    buffer_printf(out, "Setting up a position of %s", desk->rules->title);
}

/* On the screen the panel has the material. */
static void add_status(struct desk *desk, struct buffer *out)
{
    const struct game_position *pos = edit_present(desk);
    struct error err;
    for (int black = 0; desk->plain && black < 2; black++) {
        edit_add_material(out, desk, black);
        buffer_add(out, black ? ".\n" : "; ");
    }
    if (judge(desk, &err) != STATUS_OK) {
        struct text reason = text_of(err.text);
        text_take(&reason, "impossible position: ");
        text_take(&reason, "invalid position: ");
        buffer_printf(out, "Not valid: %s.", reason.data);
        return;
    }
    buffer_add(out, "Valid. ");
    game_add_ending(out, desk->rules, desk->rules->ply(pos), desk->rules->ending(pos, 1));
    buffer_add_char(out, '.');
}

static void add_notes(struct desk *desk, struct buffer *out)
{
    const struct game_position pos = *edit_present(desk);
    desk->rules->format(&pos, out);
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
    struct game_position pos = *edit_present(desk);
    struct look_man man = edit_of(desk)->brush;
    const struct look_man there = desk->look->man_at(&pos, square);
    if (erasing || (there.kind == man.kind && there.black == man.black))
        man.kind = LOOK_EMPTY;
    if (place(desk, &pos, square, man))
        edit_change(desk, &pos);
}

static void drag(struct desk *desk, struct diagram_square from, struct diagram_square to)
{
    struct game_position pos = *edit_present(desk);
    const struct look_man man = desk->look->man_at(&pos, from);
    if (man.kind != LOOK_EMPTY && place(desk, &pos, from, (struct look_man){ LOOK_EMPTY, false }) &&
        place(desk, &pos, to, man))
        edit_change(desk, &pos);
}

static void refuse_item(struct desk *desk, struct text item)
{
    struct buffer names = { 0 };
    for (int black = 0; black < 2; black++)
        for (struct look_man man = { 0, black }; man.kind < desk->look->kinds; man.kind++)
            buffer_printf(&names, " %s", men_name(desk->look, man).text);
    desk_complain(desk, "'%.*s' is no command, and no piece with a square. The pieces are%s.",
                  TEXT_SHOWN(item), buffer_string(&names));
    buffer_release(&names);
}

/* "Qd4" or "-d4" changes a square, and "Q" alone the brush. */
static bool read_item(struct desk *desk, struct game_position *pos, struct text item, bool *placed)
{
    struct look_man man = { LOOK_EMPTY, false };
    struct text squares = item;
    struct error err;
    const bool named = text_take(&squares, "-") || men_take_man(desk->look, &squares, &man);
    if (man.kind != LOOK_EMPTY && squares.size == 0) {
        edit_of(desk)->brush = man;
        desk_say(desk, "Placing the %s %s.", man.black ? "black" : "white",
                 desk->look->face(man).name);
        return true;
    }
    const enum status status = named ? men_place(desk->look, pos, man, squares, &err) : STATUS_END;
    if (status == STATUS_END)
        refuse_item(desk, item);
    else if (status != STATUS_OK)
        desk_complain(desk, "%s.", err.text);
    return *placed = status == STATUS_OK;
}

static void hear(struct desk *desk, struct text line)
{
    struct game_position pos = *edit_present(desk);
    bool placed = false;
    if (desk->rules->recognises(line)) {
        edit_load(desk, line);
        return;
    }
    for (struct text item; (item = men_take_item(&line)).size > 0;)
        if (!read_item(desk, &pos, item, &placed))
            return;
    if (placed)
        edit_change(desk, &pos);
}

/* A position that is not valid is written too, so that the work on it can go on. */
static enum status close_edit(struct desk *desk, struct error *err)
{
    const char *output = desk->activity->output;
    struct buffer text = { 0 };
    struct error flaw;
    add_notes(desk, &text);
    buffer_add_char(&text, '\n');
    if (output && judge(desk, &flaw) != STATUS_OK)
        desk_put_on_record(desk, EXIT_REFUSED, "%s", flaw.text);
    const bool to_file = output && strcmp(output, "-") != 0;
    const enum status status =
        to_file ? output_write_file(output, buffer_text(&text), err) : STATUS_OK;
    if (output && (!to_file || status != STATUS_OK))
        buffer_add_text(&desk->farewell, buffer_text(&text));
    buffer_release(&text);
    free(edit_of(desk));
    return status;
}

enum status edit_begin(struct desk *desk, const struct game_position *pos, const char *output,
                       struct error *err)
{
    static const struct activity_calls calls = {
        .commands = edit_commands,
        .usage = "Type a piece's letters and a square to place it, as in Qd4, or - and a square to "
                 "empty it. "
                 "On the screen, choose a piece and click squares, or drag one; the right button "
                 "or Del empties one.",
        .arrows_point = true,
        .describe = describe,
        .add_title = add_title,
        .add_status = add_status,
        .add_notes = add_notes,
        .draw_panel = edit_draw_panel,
        .hear = hear,
        .touch = touch,
        .drag = drag,
        .paste = edit_load,
        .close = close_edit,
    };
    struct edit *edit = calloc(1, sizeof *edit);
    if (!edit)
        return error_no_memory(err);
    edit->steps[0] = *pos;
    desk_push(desk, &edit->activity, &calls);
    edit->activity.output = output;
    return STATUS_OK;
}
