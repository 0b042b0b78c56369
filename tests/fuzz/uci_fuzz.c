/* What a GUI says to the built-in engine. A `go` is read and paced, but starts no search. */
#include "base/utf8.h"
#include "chess/rules.h"
#include "promises.h"
#include "search/pace.h"
#include "uci/server.h"

static void listen_to(void *context, struct text lines)
{
    (void)context;
    REQUIRE(utf8_is_valid(lines));
    while (lines.size > 0) {
        struct text line = text_take_line(&lines);
        const char *const answers[] = { "info", "id", "option", "uciok", "readyok", NULL };
        REQUIRE(text_is_listed(text_take_word(&line), answers));
    }
}

static void try_position(struct game_position *now, struct text text, bool chess960)
{
    static struct uci_game game;
    struct warnings warnings = { 0 };
    struct error err;
    if (!fuzz_accepted(uci_parse_position(&game, text, chess960, &warnings, &err), &err))
        return;
    game_ending_after(chess_rules(), &game.start, game.moves, game.move_count, now);
    REQUIRE(chess_same(chess_of(now), chess_of(&game.now)));
}

static void try_go(const struct game_position *now, struct text text)
{
    static struct uci_order order;
    struct warnings warnings = { 0 };
    uci_parse_go(&order, text, now, &warnings);
    REQUIRE(order.limit.nodes >= 0 && order.limit.depth >= 0 && order.limit.movetime_ms >= 0);
    for (int i = 0; i < order.candidate_count; i++)
        REQUIRE(game_is_legal(chess_rules(), now, order.candidates[i]));
    const struct search_pace pace = search_pace_of(order.limit);
    REQUIRE(pace.usual_ns >= 0 && (pace.deadline == 0 || pace.deadline >= pace.started));
}

void fuzz(struct text input)
{
    const bool chess960 = fuzz_take_dial(&input) & 1;
    const struct uci_server_config config = { builtin_defaults(chess_rules()),
                                              .voice = { listen_to, NULL } };
    struct uci_server *server = uci_server_new(&config);
    struct game_position now;
    REQUIRE(server);
    chess_rules()->start(&now);
    while (input.size > 0) {
        const struct text line = fuzz_take_line(&input);
        struct text rest = line;
        if (text_take(&rest, "position"))
            try_position(&now, rest, chess960);
        if (text_find(line, text_of("go")))
            try_go(&now, text_after(line, 2));
        else
            uci_server_hear(server, line);
    }
    uci_server_free(server);
}
