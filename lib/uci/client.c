#include "uci/client.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/clock.h"
#include "base/utf8.h"
#include "chess/fen.h"
#include "chess/moves.h"
#include "chess/notation.h"

/* A WebAssembly engine takes seconds to start, and clearing a large hash table can take longer. */
enum { HANDSHAKE_MS = 15000, READY_MS = 20000, QUIT_MS = 1000, MOST_OPTIONS = 2000 };

static int64_t deadline_in(const struct uci_client *client, int64_t usual_ms)
{
    return clock_ms() + (client->timeout_ms > 0 ? client->timeout_ms : usual_ms);
}

enum status uci_fail(struct uci_client *client, enum uci_wait wait, const char *awaited,
                     struct error *err)
{
    client->broken = true;
    error_set(err, STATUS_ENGINE, "the engine %s ", client->name);
    if (wait == UCI_GONE) {
        uci_process_add_fate(client->process, err);
        error_append(err, " before it gave %s", awaited);
    } else {
        error_append(err, "timed out: it did not give %s", awaited);
    }
    uci_process_add_last_words(client->process, err);
    return STATUS_ENGINE;
}

enum status uci_send(struct uci_client *client, const char *line, struct error *err)
{
    if (client->line.failed)
        return error_no_memory(err);
    const enum uci_wait wait =
        uci_process_send(client->process, text_of(line), deadline_in(client, READY_MS));
    return wait == UCI_DONE ? STATUS_OK : uci_fail(client, wait, "an answer", err);
}

static void set_name(struct uci_client *client, struct text name)
{
    client->line.size = 0;
    utf8_add_repaired(&client->line, name);
    for (size_t i = 0; i < client->line.size; i++)
        if (char_is_blank(client->line.data[i]))
            client->line.data[i] = ' ';
    snprintf(client->name, sizeof client->name, "%.*s", TEXT_SHOWN(buffer_text(&client->line)));
}

static enum status note_greeting(struct uci_client *client, struct text line, struct error *err)
{
    struct text rest = line;
    const struct text first = text_take_word(&rest);
    if (text_is(first, "id") && text_is(text_take_word(&rest), "name") && rest.size > 0)
        set_name(client, text_trim(rest));
    if (!text_is(first, "option") || client->option_count == MOST_OPTIONS)
        return STATUS_OK;
    struct uci_option *options = array_reserve(client->options, &client->option_capacity,
                                               client->option_count + 1, sizeof *options);
    if (!options)
        return error_no_memory(err);
    client->options = options;
    if (uci_option_parse(arena_copy(&client->strings, line), &options[client->option_count]))
        client->option_count++;
    return STATUS_OK;
}

enum status uci_start(struct uci_client *client, const struct uci_command *command,
                      const struct uci_observer *observer, int64_t timeout_ms, struct error *err)
{
    const char *slash = strrchr(command->words[0], '/');
    set_name(client, text_of(slash ? slash + 1 : command->words[0]));
    client->timeout_ms = timeout_ms;
    return uci_process_start(&client->process, command, observer, err);
}

enum status uci_open(struct uci_client *client, const struct uci_command *command,
                     const struct uci_observer *observer, int64_t timeout_ms, struct error *err)
{
    if (uci_start(client, command, observer, timeout_ms, err) != STATUS_OK)
        return err->code;
    const int64_t deadline = deadline_in(client, HANDSHAKE_MS);
    enum uci_wait wait = uci_process_send(client->process, text_of("uci"), deadline);
    for (struct text line; wait == UCI_DONE && (wait = uci_process_read(client->process, deadline,
                                                                        &line)) == UCI_DONE;) {
        if (text_is(line, "uciok"))
            return STATUS_OK;
        if (note_greeting(client, line, err) != STATUS_OK)
            return err->code;
    }
    return uci_fail(client, wait, "'uciok', so it may not speak UCI", err);
}

void uci_close(struct uci_client *client)
{
    if (client->process && !client->broken)
        uci_process_send(client->process, text_of("quit"), clock_ms() + QUIT_MS);
    uci_process_stop(client->process, client->broken ? 0 : QUIT_MS);
    free(client->options);
    arena_release(&client->strings);
    buffer_release(&client->line);
    *client = (struct uci_client){ 0 };
}

const struct uci_option *uci_find_option(const struct uci_client *client, const char *name)
{
    for (size_t i = 0; i < client->option_count; i++)
        if (text_is_any_case(client->options[i].name, name))
            return &client->options[i];
    return NULL;
}

enum status uci_set_option(struct uci_client *client, const char *name, const char *value,
                           struct error *err)
{
    const struct uci_option *option = uci_find_option(client, name);
    if (!option)
        return error_set(err, STATUS_INVALID, "the engine %s has no option '%s'", client->name,
                         name);
    client->line.size = 0;
    if (uci_option_add_command(&client->line, option, value, err) != STATUS_OK)
        return error_prepend(err, "the engine %s: ", client->name);
    return uci_send(client, buffer_string(&client->line), err);
}

enum status uci_synchronize(struct uci_client *client, struct error *err)
{
    const int64_t deadline = deadline_in(client, READY_MS);
    enum uci_wait wait = uci_process_send(client->process, text_of("isready"), deadline);
    for (struct text line; wait == UCI_DONE &&
                           (wait = uci_process_read(client->process, deadline, &line)) == UCI_DONE;)
        if (text_is(line, "readyok"))
            return STATUS_OK;
    return uci_fail(client, wait, "'readyok'", err);
}

enum status uci_new_game(struct uci_client *client, struct error *err)
{
    const enum status status = uci_send(client, "ucinewgame", err);
    return status == STATUS_OK ? uci_synchronize(client, err) : status;
}

/* Without castling rights the two games are one, so any engine will do. */
enum status uci_choose_mode(struct uci_client *client, const struct chess_position *pos,
                            struct error *err)
{
    if (!uci_find_option(client, "UCI_Chess960")) {
        if (pos->chess960 && pos->castling)
            return error_set(err, STATUS_INVALID, "the engine %s does not play Chess960",
                             client->name);
        return STATUS_OK;
    }
    if (client->chess960 == pos->chess960)
        return STATUS_OK;
    client->chess960 = pos->chess960;
    return uci_set_option(client, "UCI_Chess960", pos->chess960 ? "true" : "false", err);
}

static void add_position(struct buffer *out, struct chess_position pos, const game_move *moves,
                         int count)
{
    struct chess_position ordinary;
    chess_start(&ordinary);
    if (chess_same(&pos, &ordinary) && chess_ply(&pos) == 0 && pos.quiet_plies == 0) {
        buffer_add(out, "position startpos");
    } else {
        buffer_add(out, "position fen ");
        fen_add(out, &pos);
    }
    for (int i = 0; i < count; i++) {
        buffer_add(out, i == 0 ? " moves " : " ");
        char *at = buffer_reserve(out, GAME_MOVE_SIZE);
        if (at)
            buffer_commit(
                out, chess_write_and_play(&pos, (chess_move)moves[i], GAME_NOTATION_MACHINE, at));
    }
}

enum status uci_set_position(struct uci_client *client, const struct chess_position *start,
                             const game_move *moves, int count, struct error *err)
{
    struct chess_position pos = *start;
    chess_repair(&pos, NULL);
    if (chess_validate(&pos, CHESS_PLAYABLE, NULL, err) != STATUS_OK)
        return err->code;
    /* Engines drop a null move and all that follows it. */
    int first = count;
    while (first > 0 && moves[first - 1] != CHESS_NULL_MOVE)
        first--;
    for (int i = 0; i < first; i++)
        chess_play(&pos, (chess_move)moves[i]);
    if (uci_choose_mode(client, &pos, err) != STATUS_OK)
        return err->code;
    client->line.size = 0;
    add_position(&client->line, pos, count > 0 ? moves + first : NULL, count - first);
    return uci_send(client, buffer_string(&client->line), err);
}
