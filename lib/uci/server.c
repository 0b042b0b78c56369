#include "uci/server.h"

#include "base/random.h"
#include "base/utf8.h"
#include "uci/option.h"

struct uci_server {
    struct uci_server_config config;
    struct search_config made; /* what the thinker's search was opened with */
    struct random random;
    struct uci_game game;
    bool has_position; /* false after a bad one, as a move for an earlier one would be worse */
    bool owes_clearing;
    struct buffer out;
    struct uci_thinker thinker;
};

static void complain(struct uci_server *server, const char *command, const char *text)
{
    buffer_printf(&server->out, "info string %s: ", command);
    utf8_add_printable(&server->out, text_of(text));
    buffer_add_char(&server->out, '\n');
}

static void warn(struct uci_server *server, const char *command, const struct warnings *warnings)
{
    for (int i = 0; i < warnings->count; i++)
        complain(server, command, warnings->items[i].text);
}

static void speak(struct uci_server *server)
{
    if (server->out.size > 0)
        server->config.voice.say(server->config.voice.context, buffer_text(&server->out));
    buffer_clear(&server->out);
}

static void introduce(struct uci_server *server, struct text rest)
{
    (void)rest;
    buffer_add(&server->out, "id name ");
    builtin_add_name(&server->out, &server->config.settings);
    buffer_add(&server->out, "\nid author the Tabiya project\n");
    /* Chess has one evaluation, which is no choice. */
    for (enum builtin_option option = 0; option < BUILTIN_EVALUATION; option++) {
        builtin_add_option(&server->out, &server->config.settings, option);
        buffer_add_char(&server->out, '\n');
    }
    buffer_add(&server->out, "option name Clear Hash type button\nuciok\n");
}

static void confirm(struct uci_server *server, struct text rest)
{
    (void)rest;
    buffer_add(&server->out, "readyok\n");
}

/* Only a new size or number of threads costs the table. */
static enum status prepare_search(struct uci_server *server, struct error *err)
{
    struct uci_thinker *thinker = &server->thinker;
    struct search_config wanted =
        builtin_search_config(&server->config.settings, server->config.oracle);
    wanted.seed = wanted.seed ? wanted.seed : server->random.state;
    if (!thinker->search || wanted.hash_mib != server->made.hash_mib ||
        wanted.threads != server->made.threads) {
        search_close(thinker->search);
        server->made = wanted;
        return search_open(&thinker->search, &wanted, err);
    }
    search_set_style(thinker->search, &wanted);
    return STATUS_OK;
}

/* Waits for the last search, and then forgets it if that was asked for meanwhile. */
static void settle(struct uci_server *server)
{
    uci_thinker_finish(&server->thinker);
    if (server->owes_clearing && server->thinker.search)
        search_clear(server->thinker.search);
    server->owes_clearing = false;
}

static void new_game(struct uci_server *server, struct text rest)
{
    (void)rest;
    random_next(&server->random);
    server->owes_clearing = true;
    if (uci_thinker_is_idle(&server->thinker))
        settle(server);
}

/* It takes effect with the next search. */
static void set_option(struct uci_server *server, struct text rest)
{
    struct error err;
    const bool named = text_is(text_take_word(&rest), "name");
    const struct text name = uci_take_up_to(&rest, "value");
    if (!named || name.size == 0)
        complain(server, "setoption", "it takes 'name NAME value VALUE'");
    else if (text_is_any_case(name, "Clear Hash"))
        new_game(server, rest);
    else if (builtin_set(&server->config.settings, name, text_trim(rest), &err) != STATUS_OK)
        complain(server, "setoption", err.text);
}

static void set_position(struct uci_server *server, struct text rest)
{
    struct warnings warnings = { 0 };
    struct error err;
    const bool chess960 = server->config.settings.values[BUILTIN_CHESS960];
    server->has_position =
        uci_parse_position(&server->game, rest, chess960, &warnings, &err) == STATUS_OK;
    warn(server, "position", &warnings);
    if (!server->has_position)
        complain(server, "position", err.text);
}

static enum status start_thinking(struct uci_server *server, struct error *err)
{
    struct uci_thinker *thinker = &server->thinker;
    const struct uci_game *game = &server->game;
    if (prepare_search(server, err) != STATUS_OK)
        return err->code;
    memcpy(&thinker->game, game,
           offsetof(struct uci_game, moves) + (size_t)game->move_count * sizeof *game->moves);
    thinker->order.limit = builtin_limit(&server->config.settings, thinker->order.limit);
    thinker->lines = (int)server->config.settings.values[BUILTIN_MULTIPV];
    speak(server);
    return uci_thinker_start(thinker, err);
}

static void go(struct uci_server *server, struct text rest)
{
    struct uci_order *order = &server->thinker.order;
    struct warnings warnings = { 0 };
    struct error err;
    settle(server);
    if (!server->has_position) {
        complain(server, "go", "the last position was refused");
        buffer_add(&server->out, "bestmove 0000\n");
        return;
    }
    uci_parse_go(order, rest, &server->game.now, &warnings);
    warn(server, "go", &warnings);
    const int threads = (int)server->config.settings.values[BUILTIN_THREADS];
    const enum status status =
        order->perft > 0
            ? server->config.divide(&server->out, &server->game.now, order->perft, threads, &err)
            : start_thinking(server, &err);
    if (status != STATUS_OK) {
        complain(server, "go", err.text);
        buffer_add(&server->out, order->perft > 0 ? "" : "bestmove 0000\n");
    }
}

static void stop(struct uci_server *server, struct text rest)
{
    (void)rest;
    uci_thinker_stop(&server->thinker);
    uci_thinker_finish(&server->thinker);
}

static void ponder_hit(struct uci_server *server, struct text rest)
{
    (void)rest;
    uci_thinker_hit(&server->thinker);
}

static void ignore(struct uci_server *server, struct text rest)
{
    (void)server;
    (void)rest;
}

static const struct command {
    const char *name;
    void (*obey)(struct uci_server *server, struct text rest);
} commands[] = {
    { "uci", introduce },
    { "isready", confirm },
    { "ucinewgame", new_game },
    { "setoption", set_option },
    { "position", set_position },
    { "go", go },
    { "stop", stop },
    { "ponderhit", ponder_hit },
    { "quit", stop },
    { "debug", ignore },
    { "register", ignore },
};

static const struct command *find_command(struct text word)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (text_is(word, commands[i].name))
            return &commands[i];
    return NULL;
}

bool uci_server_hear(struct uci_server *server, struct text line)
{
    /* The protocol asks that unknown words before a command be passed over. */
    struct text word = text_take_word(&line);
    if (word.size > 0 && !find_command(word)) {
        struct error err;
        error_set(&err, STATUS_INVALID, "'%.*s'", TEXT_SHOWN(word));
        complain(server, "unknown command", err.text);
    }
    while (word.size > 0 && !find_command(word))
        word = text_take_word(&line);
    const struct command *command = find_command(word);
    if (command)
        command->obey(server, line);
    speak(server);
    return !text_is(word, "quit");
}

void uci_server_finish(struct uci_server *server)
{
    uci_thinker_finish(&server->thinker);
}

struct uci_server *uci_server_new(const struct uci_server_config *config)
{
    struct uci_server *server = calloc(1, sizeof *server);
    if (!server)
        return NULL;
    server->config = *config;
    server->random.state = config->seed;
    uci_thinker_init(&server->thinker, config->voice);
    set_position(server, text_of("startpos"));
    return server;
}

void uci_server_free(struct uci_server *server)
{
    if (!server)
        return;
    uci_thinker_release(&server->thinker);
    search_close(server->thinker.search);
    buffer_release(&server->out);
    free(server);
}
