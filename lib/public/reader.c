/* Games from PGN: a stream of them, or one in a string. */
#include "base/bounds.h"
#include "pgn/cut.h"
#include "pgn/read.h"
#include "public/game.h"

struct tabiya_reader {
    char *path;
    struct record_reader records;
    struct record_batch batch;
    struct pgn_read_options options;
    tabiya_game *spare;  /* games are read into this, so that a bad one spoils nothing */
    struct error stray;  /* a warning for the next good game or the end, if it has a line */
    struct error ending; /* how the input ended; STATUS_END once that has been told */
    int64_t number;
    long line;
};

void tabiya_reader_close(tabiya_reader *reader)
{
    if (!reader)
        return;
    input_close(reader->records.input);
    record_reader_release(&reader->records);
    record_batch_release(&reader->batch);
    tabiya_game_free(reader->spare);
    free(reader->path);
    free(reader);
}

/* Takes `input` and `path` over, whatever happens. */
static tabiya_status start(tabiya_reader **reader, struct input *input, char *path,
                           tabiya_error *error)
{
    tabiya_reader *self = calloc(1, sizeof *self);
    if (!self) {
        input_close(input);
        free(path);
        return public_no_memory(error);
    }
    self->path = path;
    self->records = (struct record_reader){ .input = input, .syntax = &record_pgn };
    self->spare = tabiya_game_new();
    if (!self->spare) {
        tabiya_reader_close(self);
        return public_no_memory(error);
    }
    *reader = self;
    return TABIYA_OK;
}

tabiya_status tabiya_reader_open(tabiya_reader **reader, const char *path, tabiya_error *error)
{
    struct input *input;
    struct error err;
    char *kept = strdup(path);
    *reader = NULL;
    if (!kept)
        return public_no_memory(error);
    if (input_open(&input, kept, -1, &err) == STATUS_OK)
        return start(reader, input, kept, error);
    free(kept);
    error_in_file(&err, path);
    return public_fail(error, &err);
}

tabiya_status tabiya_reader_open_fd(tabiya_reader **reader, int fd, tabiya_error *error)
{
    struct input *input;
    struct error err;
    *reader = NULL;
    if (input_open_fd(&input, fd, &err) != STATUS_OK)
        return public_fail(error, &err);
    return start(reader, input, NULL, error);
}

tabiya_status tabiya_reader_open_memory(tabiya_reader **reader, const void *data, size_t size,
                                        tabiya_error *error)
{
    struct input *input;
    struct error err;
    *reader = NULL;
    if (input_open_memory(&input, (struct text){ data, size }, &err) != STATUS_OK)
        return public_fail(error, &err);
    return start(reader, input, NULL, error);
}

tabiya_status tabiya_reader_set_pieces(tabiya_reader *reader, const char *language,
                                       tabiya_error *error)
{
    struct error err;
    error_set(&err, STATUS_INVALID, "'%.*s' is no language of piece letters; there are",
              TEXT_SHOWN(text_of(language)));
    for (enum pgn_pieces pieces = 0; pgn_pieces_names[pieces]; pieces++) {
        if (text_is_any_case(text_of(language), pgn_pieces_names[pieces])) {
            reader->options.pieces = pieces;
            return TABIYA_OK;
        }
        error_append(&err, "%s %s", pieces > 0 ? "," : "", pgn_pieces_names[pieces]);
    }
    return public_fail(error, &err);
}

/* The lines of a record's messages count from its own start. */
static void place(struct error *message, long first_line)
{
    message->line = first_line + (message->line > 0 ? message->line - 1 : 0);
}

static void warn_of_stray(tabiya_reader *reader, tabiya_game *game)
{
    if (reader->stray.line > 0)
        warnings_add_fault(&game->warnings, &reader->stray);
    reader->stray.line = 0;
}

static enum status read_game(tabiya_reader *reader, struct text record, struct error *err)
{
    struct warnings *warnings = &reader->spare->warnings;
    warnings->count = 0;
    const enum status status =
        pgn_read(&reader->spare->tree, record, reader->options, warnings, err);
    for (int i = 0; i < warnings->count; i++)
        place(&warnings->items[i], reader->line);
    if (status != STATUS_OK || public_adopt_tree(reader->spare, err) != STATUS_OK)
        return err->code;
    warn_of_stray(reader, reader->spare);
    return STATUS_OK;
}

/* STATUS_END for a record that is neither a game nor a failure. */
static enum status take_record(tabiya_reader *reader, const struct record *record,
                               struct error *err)
{
    const struct text text = record_text(&reader->batch, record);
    const long line = reader->batch.first_line +
                      text_count_lines(text_between(reader->batch.text.data, text.data));
    if (record->kind == RECORD_STRAY && reader->stray.line == 0) {
        error_set(&reader->stray, STATUS_END, "text outside any game is left out: '%.*s'",
                  TEXT_SHOWN(text));
        reader->stray.line = line;
    }
    if (record_is_numbered(record->kind)) {
        reader->number++;
        reader->line = line;
    } else if (record->kind != RECORD_BINARY) {
        return STATUS_END;
    }
    if (record->kind == RECORD_BINARY)
        error_set(err, STATUS_INVALID, "binary data, or text in another encoding, starts here");
    else if (record->kind == RECORD_TOO_LONG)
        error_set(err, STATUS_INVALID, "the game is longer than the limit of %d MiB",
                  LIMIT_RECORD_MIB);
    else if (read_game(reader, text, err) == STATUS_OK)
        return STATUS_OK;
    place(err, line);
    return err->code;
}

static enum status tell_ending(tabiya_reader *reader, struct error *err)
{
    *err = reader->ending;
    reader->ending.code = STATUS_END;
    if (err->code != STATUS_END)
        return err->code;
    if (reader->stray.line == 0)
        return error_set(err, STATUS_END, "there are no more games");
    *err = reader->stray;
    if (reader->number == 0)
        error_set(err, STATUS_INVALID, "there is no game in this text");
    err->line = reader->stray.line;
    reader->stray.line = 0;
    return err->code;
}

/* Leaves the game in `spare`. */
static enum status advance(tabiya_reader *reader, struct error *err)
{
    while (reader->ending.code == STATUS_OK) {
        reader->ending.code =
            record_reader_next(&reader->records, &reader->batch, 1, &reader->ending);
        if (reader->batch.count == 0 || reader->batch.text.failed)
            continue;
        const enum status status = take_record(reader, &reader->batch.records[0], err);
        if (status != STATUS_END)
            return status;
    }
    return tell_ending(reader, err);
}

tabiya_status tabiya_reader_next(tabiya_reader *reader, tabiya_game *game, tabiya_error *error)
{
    struct error err;
    if (advance(reader, &err) != STATUS_OK)
        return public_fail(error, &err);
    public_take_over(game, reader->spare);
    return TABIYA_OK;
}

int64_t tabiya_reader_number(const tabiya_reader *reader)
{
    return reader->number;
}

long tabiya_reader_line(const tabiya_reader *reader)
{
    return reader->line;
}

/* Reads the one game of a text into `only`. */
static enum status read_alone(tabiya_reader *reader, tabiya_game *only, struct error *err)
{
    enum status status = advance(reader, err);
    if (status != STATUS_OK)
        return status == STATUS_END ? error_set(err, STATUS_INVALID, "the text is empty") : status;
    public_take_over(only, reader->spare);
    status = advance(reader, err);
    if (status == STATUS_END && err->line > 0)
        warnings_add_fault(&only->warnings, err);
    if (reader->number > 1) {
        status = error_set(err, STATUS_INVALID, "a second game starts here; use a tabiya_reader");
        err->line = reader->line;
    }
    return status == STATUS_END ? STATUS_OK : status;
}

tabiya_status tabiya_game_load_pgn(tabiya_game *game, const char *pgn, tabiya_error *error)
{
    tabiya_reader *reader;
    tabiya_status status = tabiya_reader_open_memory(&reader, pgn, strlen(pgn), error);
    if (!reader)
        return status;
    struct error err;
    tabiya_game *only = tabiya_game_new();
    status =
        public_outcome(only ? read_alone(reader, only, &err) : error_no_memory(&err), &err, error);
    if (only && status == TABIYA_OK)
        public_take_over(game, only);
    tabiya_game_free(only);
    tabiya_reader_close(reader);
    return status;
}
