/* What a GUI says to the built-in engine. */
#include "base/thread.h"
#include "base/utf8.h"
#include "chess/rules.h"
#include "promises.h"
#include "search/pace.h"
#include "uci/option.h"
#include "uci/server.h"

/* The GUI's own idea of how things stand. */
struct gui {
    struct uci_server *server;
    bool chess960;
    struct text position; /* the last such command that was sound */
    struct game_position now;
    struct uci_order order;
    int answers;
};

static void *do_nothing(void *context)
{
    return context;
}

/* In place of base/thread.c: a search is over when `go` returns, so nothing is left to luck. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
    run(context);
    return pthread_create(thread, NULL, do_nothing, NULL) == 0;
}

static void require_sound_choice(const struct gui *gui, struct text name)
{
    const struct analysis_request request = { .candidates = gui->order.candidates,
                                              .candidate_count = gui->order.candidate_count };
    game_move moves[GAME_MAX_MOVES];
    game_move move;
    struct error err;
    if (chess_rules()->generate(&gui->now, moves) == 0) {
        REQUIRE_SAME(name, text_of("(none)"));
        return;
    }
    REQUIRE_OK(chess_rules()->parse_move(&gui->now, name, &move, &err), err);
    REQUIRE(game_is_legal(chess_rules(), &gui->now, move) && analysis_is_candidate(&request, move));
}

static void listen_to(void *context, struct text lines)
{
    static const char *const others[] = { "info", "id", "option", "uciok", "readyok", NULL };
    struct gui *gui = context;
    REQUIRE(utf8_is_valid(lines));
    while (lines.size > 0) {
        struct text line = text_take_line(&lines);
        const struct text first = text_take_word(&line);
        if (text_is_listed(first, others))
            continue;
        REQUIRE_SAME(first, text_of("bestmove"));
        require_sound_choice(gui, text_take_word(&line));
        gui->answers++;
    }
}

static enum status divide(struct buffer *out, const struct game_position *pos, int depth, int jobs,
                          struct error *err)
{
    (void)out, (void)pos, (void)jobs;
    return error_set(err, STATUS_INVALID, "no count to depth %d", depth);
}

static void try_position(struct gui *gui, struct text line, struct text rest)
{
    static struct uci_game game;
    struct warnings warnings = { 0 };
    struct error err;
    if (!fuzz_accepted(uci_parse_position(&game, rest, gui->chess960, &warnings, &err), &err))
        return;
    game_ending_after(chess_rules(), &game.start, game.moves, game.move_count, &gui->now);
    REQUIRE(chess_same(chess_of(&gui->now), chess_of(&game.now)));
    gui->position = line;
}

/* Each `go` gets one move. The search is kept small, whatever the options have been set to. */
static void search(struct gui *gui, struct text arguments)
{
    struct buffer *go = fuzz_buffer();
    buffer_add(go, "go ");
    buffer_add_text(go, arguments);
    buffer_add(go, " nodes 30");
    uci_server_hear(gui->server, text_of("setoption name Threads value 1"));
    uci_server_hear(gui->server, text_of("setoption name Hash value 1"));
    uci_server_hear(gui->server,
                    text_of(gui->chess960 ? "setoption name UCI_Chess960 value true"
                                          : "setoption name UCI_Chess960 value false"));
    uci_server_hear(gui->server, gui->position);
    gui->answers = 0;
    uci_server_hear(gui->server, fuzz_copy(buffer_text(go)));
    REQUIRE(gui->answers == (gui->order.perft == 0));
}

static void try_go(struct gui *gui, struct text arguments, bool searches)
{
    struct uci_order *order = &gui->order;
    struct warnings warnings = { 0 };
    uci_parse_go(order, arguments, &gui->now, &warnings);
    REQUIRE(order->limit.nodes >= 0 && order->limit.depth >= 0 && order->limit.movetime_ms >= 0);
    for (int i = 0; i < order->candidate_count; i++)
        REQUIRE(game_is_legal(chess_rules(), &gui->now, order->candidates[i]));
    const struct search_pace pace = search_pace_of(order->limit);
    REQUIRE(pace.usual_ns >= 0 && (pace.deadline == 0 || pace.deadline >= pace.started));
    /* These two would wait for a later command. */
    if (searches && !order->ponder && !text_find(arguments, text_of("infinite")))
        search(gui, arguments);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    const int searches = dial & 2 ? 2 : 0; /* they are slow beside the reading */
    struct gui gui = { .chess960 = dial & 1, .position = text_of("position startpos") };
    const struct uci_server_config config = { builtin_defaults(chess_rules()),
                                              .voice = { listen_to, &gui }, .divide = divide };
    gui.server = uci_server_new(&config);
    REQUIRE(gui.server);
    chess_rules()->start(&gui.now);
    for (int orders = 0; input.size > 0;) {
        const struct text line = fuzz_take_line(&input);
        struct text rest = line;
        if (text_find(line, text_of("go"))) {
            uci_take_up_to(&rest, "go");
            try_go(&gui, rest, orders++ < searches);
            continue;
        }
        if (text_is(text_take_word(&rest), "position"))
            try_position(&gui, line, rest);
        uci_server_hear(gui.server, line);
    }
    uci_server_free(gui.server);
}
