#include "cli/logbook.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "cli/environment.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "cli/terminal.h"
#include "io/input.h"
#include "io/json.h"
#include "io/lock.h"
#include "io/output.h"
#include "play/training_file.h"

enum { MOST_MIB = 16 };

const struct cli_option logbook_options[] = {
    { .name = "progress",
      .arg = "FILE",
      .help = "keep the puzzles and the progress in FILE (default: "
              "~/.local/state/tabiya/endgames.progress)" },
    { 0 },
};

static enum status find_path(struct buffer *path, const struct cli_args *args, bool writes,
                             struct error *err)
{
    const char *named = cli_string(args, logbook_options);
    if (named && !named[0])
        return error_set(err, STATUS_INVALID, "--progress needs the name of a file");
    if (!named && (environment_add_state_folder(path, err) != STATUS_OK ||
                   (writes && output_make_directory(buffer_text(path), err) != STATUS_OK)))
        return err->code;
    buffer_add(path, named ? named : "/endgames.progress");
    buffer_string(path);
    return path->failed ? error_no_memory(err) : STATUS_OK;
}

enum status logbook_open(struct logbook *logbook, const struct cli_args *args, bool writes,
                         struct error *err)
{
    if (find_path(&logbook->path, args, writes, err) != STATUS_OK)
        return err->code;
    const char *path = logbook->path.data;
    if (sink_spare(args, "the progress", path, err) != STATUS_OK)
        return err->code;
    if (writes && lock_hold(&logbook->lock, path, err) != STATUS_OK)
        return err->code;
    logbook->locked = writes;
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return STATUS_OK;
    struct buffer file = { 0 };
    enum status status = input_read_file(path, MOST_MIB, &file, err);
    if (status == STATUS_OK && file.size > 0 &&
        training_read_file(&logbook->training, buffer_text(&file), err) != STATUS_OK) {
        error_append(err, "; it is left as it is");
        status = err->code;
    }
    buffer_release(&file);
    return status == STATUS_OK ? status : error_in_file(err, path);
}

enum status logbook_save(struct logbook *logbook, struct error *err)
{
    struct buffer file = { 0 };
    training_add_file(&file, &logbook->training);
    const enum status status = file.failed
                                   ? error_no_memory(err)
                                   : output_write_file(logbook->path.data, buffer_text(&file), err);
    buffer_release(&file);
    return status;
}

void logbook_close(struct logbook *logbook)
{
    if (logbook->locked)
        lock_let_go(logbook->lock, logbook->path.data);
    training_release(&logbook->training);
    buffer_release(&logbook->path);
}

enum status logbook_parse_ending(struct text text, int *ending, struct error *err)
{
    struct chess_ending named;
    bool swapped;
    *ending = TRAINING_MIXED;
    if (text_is_any_case(text, "mixed") || text_is_any_case(text, "all"))
        return STATUS_OK;
    if (chess_ending_parse(&named, &swapped, text, err) != STATUS_OK)
        return err->code;
    *ending = chess_ending_id(&named);
    return STATUS_OK;
}

struct chess_ending_name logbook_name(int ending)
{
    struct chess_ending found;
    return chess_ending_with_id(ending, &found) ? chess_ending_name(&found)
                                                : (struct chess_ending_name){ "mixed" };
}

void logbook_add_question(struct buffer *out, const struct training *training, int ending)
{
    const int mastered = training_tally(training, ending, false).mastered +
                         training_tally(training, ending, true).mastered;
    buffer_printf(out, "Reset the progress of %s, with %d puzzle%s mastered? (yes/no)",
                  ending == TRAINING_MIXED ? "all endings" : logbook_name(ending).text, mastered,
                  cli_plural((uint64_t)mastered));
}

bool logbook_is_yes(struct text answer)
{
    return text_is_any_case(answer, "yes") || text_is_any_case(answer, "y");
}

typedef void row_adder(struct buffer *out, int ending, bool defends, struct training_tally tally);

static void add_rows(struct buffer *out, const struct training *training, row_adder *add)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    const int count = chess_list_endings(CHESS_TABLE_PIECES, endings);
    for (int i = 0; i < 2 * count; i++) {
        const int ending = chess_ending_id(&endings[i % count]);
        const struct training_tally tally = training_tally(training, ending, i >= count);
        if (tally.puzzles > 0)
            add(out, ending, i >= count, tally);
    }
}

static void add_cells(struct buffer *out, int ending, bool defends, struct training_tally tally)
{
    buffer_printf(out, "%-7s %-5s %3d of %2d  %6" PRId64, logbook_name(ending).text,
                  defends ? "draw" : "win", tally.mastered, tally.puzzles, tally.misses);
    if (defends || tally.hardest == 0)
        buffer_printf(out, "  %12s", "-");
    else
        buffer_printf(out, "  %12d", tally.hardest);
}

static void add_row(struct buffer *out, int ending, bool defends, struct training_tally tally)
{
    add_cells(out, ending, defends, tally);
    buffer_add_char(out, '\n');
}

static void add_row_with_bar(struct buffer *out, int ending, bool defends,
                             struct training_tally tally)
{
    add_cells(out, ending, defends, tally);
    buffer_add(out, "  ");
    terminal_add_bar(out, (double)tally.mastered / tally.puzzles, TRAINING_SET_SIZE);
    buffer_add_char(out, '\n');
}

void logbook_add_table(struct buffer *out, const struct training *training, bool bars)
{
    buffer_add(out, "Ending  Goal   Mastered  Misses  Longest mate\n");
    add_rows(out, training, bars ? add_row_with_bar : add_row);
}

static void add_record(struct buffer *out, int ending, bool defends, struct training_tally tally)
{
    buffer_add_char(out, '{');
    json_put_string(out, "ending", logbook_name(ending).text);
    json_put_string(out, "goal", defends ? "draw" : "win");
    json_put_int(out, "puzzles", tally.puzzles);
    json_put_int(out, "mastered", tally.mastered);
    json_put_int(out, "misses", tally.misses);
    if (!defends && tally.hardest > 0)
        json_put_int(out, "longest_mate", tally.hardest);
    buffer_add(out, "}\n");
}

void logbook_add_json(struct buffer *out, const struct training *training)
{
    add_rows(out, training, add_record);
}
