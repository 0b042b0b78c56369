#include "cli/tables.h"

#include <errno.h>
#include <unistd.h>

#include "chess/rules.h"
#include "cli/environment.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/sink.h"

static enum status add_folder(struct buffer *out, const struct cli_args *args, struct error *err)
{
    const char *named = cli_string(args, &cli_tables_options[OPTION_TABLES]);
    if (named && named[0])
        buffer_add(out, named);
    else if (!named && environment_add_folder(out, FOLDER_CACHE))
        buffer_add(out, "/tables");
    else
        return error_set(err, STATUS_INVALID, "name a folder for the tables with --tables");
    buffer_string(out);
    return out->failed ? error_no_memory(err) : STATUS_OK;
}

/* Said once, and not for every table. A folder that is not there is an empty one. */
static enum status check_folder(struct buffer *folder, struct error *err)
{
    const size_t size = folder->size;
    buffer_add(folder, "/.");
    const int cause = access(buffer_string(folder), F_OK) == 0 ? 0 : errno;
    folder->size = size;
    const char *name = buffer_string(folder);
    if (folder->failed)
        return error_no_memory(err);
    if (cause == 0 || cause == ENOENT)
        return STATUS_OK;
    return error_set(err, STATUS_INVALID, "cannot look for tables in %s: %s", name,
                     strerror(cause));
}

enum status cli_tables_open(struct cli_tables *opened, const struct cli_args *args,
                            struct endgame_game game, struct warnings *warnings, struct error *err)
{
    if (add_folder(&opened->folder, args, err) != STATUS_OK ||
        check_folder(&opened->folder, err) != STATUS_OK)
        return err->code;
    return endgame_tables_open(&opened->tables, game, opened->folder.data, warnings, err);
}

void cli_tables_close(struct cli_tables *opened)
{
    endgame_tables_close(opened->tables);
    buffer_release(&opened->folder);
}

/* The program that has the game's `endgame` verb. */
static const char *builder_of(struct endgame_game game)
{
    return game.rules == chess_rules() ? "analyze" : game.rules->name;
}

static void warn_of_damage(const struct cli_args *args, struct endgame_game game, const char *what)
{
    cli_note(args, "warning: %s; it is not used, and `%s endgame build` makes it again", what,
             builder_of(game));
}

static enum status open_and_warn(struct cli_tables *opened, const struct cli_args *args,
                                 struct endgame_game game, struct error *err)
{
    struct warnings warnings = { 0 };
    const enum status status = cli_tables_open(opened, args, game, &warnings, err);
    for (int i = 0; i < warnings.count; i++)
        warn_of_damage(args, game, warnings.items[i].text);
    return status;
}

enum cli_exit cli_with_tables(const struct cli_args *args, struct endgame_game game,
                              cli_tables_user *use)
{
    struct cli_tables opened = { 0 };
    struct error err;
    /* With no home there is no folder, and the verb does without. */
    if (open_and_warn(&opened, args, game, &err) > STATUS_INVALID) {
        cli_tables_close(&opened);
        return cli_fail(args, "%s", err.text);
    }
    if (!endgame_tables_oracle(opened.tables)) {
        if (!opened.tables && opened.folder.size > 0)
            cli_note(args, "warning: %s", err.text);
        else if (opened.tables && cli_origin(args, &cli_tables_options[OPTION_TABLES]) == FROM_FLAG)
            cli_note(args, "warning: there are no tables of %s in %s", game.rules->title,
                     opened.folder.data);
        cli_tables_close(&opened);
        return use(args, NULL);
    }
    const enum cli_exit status = use(args, opened.tables);
    if (endgame_tables_fault(opened.tables, &err))
        warn_of_damage(args, game, err.text);
    cli_tables_close(&opened);
    return status;
}

enum cli_exit cli_run_tables_task(const struct cli_args *args, struct endgame_game game,
                                  cli_tables_task *task)
{
    struct cli_tables opened = { 0 };
    struct error err;
    enum status status = cli_tables_open(&opened, args, game, NULL, &err);
    if (status == STATUS_OK)
        status = task(args, &opened, &err);
    cli_tables_close(&opened);
    if (status == STATUS_OK)
        return EXIT_ALL_WELL;
    const enum cli_exit trouble = cli_fail(args, "%s", err.text);
    return status == STATUS_END || status == STATUS_DAMAGED ? EXIT_REFUSED : trouble;
}

enum cli_exit cli_run_tables_list(const struct cli_args *args, struct endgame_game game,
                                  cli_tables_lister *add)
{
    if (args->operand_count > 0)
        return cli_usage(args, "`list` takes no input, so '%s' is unexpected", args->operands[0]);
    struct cli_tables opened = { 0 };
    struct buffer out = { 0 };
    struct error err;
    const bool open = open_and_warn(&opened, args, game, &err) == STATUS_OK;
    if (open)
        add(&out, opened.tables, cli_has(args, &cli_output_options[OPTION_JSON]));
    if (open && out.size == 0)
        cli_note(args, "there are no tables in %s; `%s endgame build` makes them",
                 opened.folder.data, builder_of(game));
    const enum cli_exit status =
        open ? sink_write_all(args, &out, false) : cli_fail(args, "%s", err.text);
    buffer_release(&out);
    cli_tables_close(&opened);
    return status;
}

static void advance(const void *context, uint64_t done, uint64_t total)
{
    progress_show_errand(context, done, total, "table entries");
}

static void reject(const void *context, const struct error *why)
{
    cli_note(context, "%s; it is built again", why->text);
}

struct endgame_watcher cli_tables_watcher(const struct cli_args *args)
{
    return (struct endgame_watcher){ advance, reject, args };
}
