#include "checkers/databases.h"

#include "cli/progress.h"
#include "cli/report.h"
#include "endgame/checkers_build.h"

static void warn_of_damage(const struct cli_args *args, const char *what)
{
    cli_note(args, "warning: %s; it is not used, and `checkers endgame build` makes it again",
             what);
}

enum status databases_open(struct databases *databases, const struct cli_args *args,
                           struct error *err)
{
    /* With no home there is no folder, and the search does without. */
    if (cli_add_tables_folder(&databases->folder, args, err) != STATUS_OK)
        return err->code == STATUS_INVALID ? STATUS_OK : err->code;
    struct warnings warnings = { 0 };
    const enum status status =
        checkers_tables_open(&databases->tables, buffer_string(&databases->folder), &warnings, err);
    for (int i = 0; i < warnings.count; i++)
        warn_of_damage(args, warnings.items[i].text);
    if (status == STATUS_OK && !databases_oracle(databases) &&
        cli_origin(args, &cli_tables_options[OPTION_TABLES]) == FROM_FLAG)
        cli_note(args, "warning: there are no checkers databases in %s",
                 buffer_string(&databases->folder));
    return status;
}

void databases_close(struct databases *databases, const struct cli_args *args)
{
    struct error fault;
    if (databases->tables && checkers_tables_fault(databases->tables, &fault))
        warn_of_damage(args, fault.text);
    checkers_tables_close(databases->tables);
    buffer_release(&databases->folder);
}

static void begin(const void *context, uint64_t total_size)
{
    progress_start(context, total_size, "entries");
}

static void finish_slice(const void *context, struct checkers_slice slice)
{
    (void)context;
    progress_advance(checkers_slice_size(slice), checkers_slice_size(slice));
}

static void reject(const void *context, const struct error *why)
{
    cli_note(context, "%s; it is built again", why->text);
}

static enum status watch(enum status (*work)(const struct checkers_build *, struct error *),
                         const struct cli_args *args, const char *folder, int pieces,
                         struct error *err)
{
    const struct checkers_build build = {
        folder, pieces, cli_jobs(args), { begin, finish_slice, reject, args }
    };
    const enum status status = work(&build, err);
    progress_stop();
    return status;
}

enum status databases_build(const struct cli_args *args, const char *folder, int pieces,
                            struct error *err)
{
    return watch(checkers_build, args, folder, pieces, err);
}

enum status databases_mend(const struct cli_args *args, const char *folder, int pieces,
                           struct error *err)
{
    const struct checkers_build build = {
        folder, pieces, cli_jobs(args), { .reject = reject, .context = args }
    };
    return checkers_build(&build, err);
}

enum status databases_verify(const struct cli_args *args, const char *folder, int pieces,
                             struct error *err)
{
    return watch(checkers_verify, args, folder, pieces, err);
}
