#include "screen/keeping.h"

#include "base/hash.h"
#include "cli/environment.h"
#include "io/input.h"
#include "io/lock.h"
#include "io/output.h"
#include "io/path.h"

const char *command_path(struct buffer *out, struct text operand)
{
    buffer_clear(out);
    path_take_home(&operand, out);
    buffer_add_text(out, operand);
    return buffer_string(out);
}

static uint64_t state_of(const char *path)
{
    const struct path_stamp stamp = path_stamp(path);
    const uint64_t name = hash_add_text(stamp.inode, text_of(path));
    return hash_add(hash_add(name, (uint64_t)stamp.size), (uint64_t)stamp.modified);
}

/* Unless it is the activity's own, a file that we did not leave so takes a second asking. */
static bool may_write(struct desk *desk, const char *path, const char *own)
{
    const bool foreign =
        path && output_is_regular_file(path) && !(own && output_is_same_file(path, own));
    const uint64_t state = path ? state_of(path) : 0;
    const bool agreed = !foreign || desk->writable == state;
    if (!path)
        desk_complain(desk, "Name a file to save to.");
    else if (!agreed)
        desk_complain(desk, "There is a file %s already. Save to it again to replace it.", path);
    desk->writable = state;
    return path && agreed;
}

void command_save(struct desk *desk, struct text operand)
{
    const char *own = desk->activity->output;
    struct buffer room = { 0 };
    struct error err;
    const char *path = operand.size > 0 ? command_path(&room, operand) : own;
    if (may_write(desk, path, own)) {
        const enum status status = desk->activity->calls->save(desk, path, &err);
        desk->writable = state_of(path);
        if (status == STATUS_OK)
            desk_say(desk, "Saved to %s.", path);
        else
            desk_complain(desk, "%s.", err.text);
        /* A person can try another place; a script cannot, and leaving tries its own file again. */
        if (status == STATUS_IO && !desk->attended && path != own)
            desk_put_on_record(desk, EXIT_TROUBLE, "%s", err.text);
    }
    buffer_release(&room);
}

static enum status add_to_file(const char *path, struct text games, struct error *err)
{
    struct buffer text = { 0 };
    int lock;
    if (lock_take(&lock, path, err) != STATUS_OK)
        return err->code;
    enum status status = output_is_regular_file(path)
                             ? input_read_file(path, SHELF_MOST_MIB, &text, err)
                             : STATUS_OK;
    buffer_add(&text, text.size == 0 || text_ends(buffer_text(&text), "\n\n") ? "" : "\n\n");
    buffer_add_text(&text, games);
    if (status == STATUS_OK)
        status =
            text.failed ? error_no_memory(err) : output_write_file(path, buffer_text(&text), err);
    lock_release(lock);
    buffer_release(&text);
    return status;
}

static enum status shelter(struct buffer *path, const struct game_rules *rules, struct text games,
                           struct error *err)
{
    if (environment_add_state_folder(path, err) != STATUS_OK ||
        output_make_directory(buffer_text(path), err) != STATUS_OK)
        return err->code;
    buffer_printf(path, "/unsaved-%s.%s", rules->name,
                  strcmp(rules->name, "checkers") == 0 ? "pdn" : "pgn");
    return add_to_file(buffer_string(path), games, err);
}

void keeping_rescue(struct desk *desk, const struct shelf *shelf, const char *what)
{
    struct buffer games = { 0 };
    struct buffer path = { 0 };
    struct error err;
    shelf_add_unsaved(&games, shelf);
    if (games.size == 0)
        return;
    if (!desk->attended) {
        desk_put_on_record(desk, EXIT_ALL_WELL, "%s was not saved; -o FILE would keep it", what);
    } else if (shelter(&path, desk->rules, buffer_text(&games), &err) == STATUS_OK) {
        const char *kept = buffer_string(&path);
        desk_put_on_record(desk, EXIT_ALL_WELL, "%s was not saved, so it is kept in %s", what,
                           kept);
        if (desk->activity->below)
            desk_say(desk, "Kept in %s.", kept);
    } else {
        desk_put_on_record(desk, EXIT_ALL_WELL, "%s was not saved, so here it is (%s)", what,
                           err.text);
        buffer_add_text(&desk->farewell, buffer_text(&games));
    }
    buffer_release(&games);
    buffer_release(&path);
}
