#include "render/tamerlane.h"
#include "tamerlane/moves.h"
#include "tamerlane/topics.h"
#include "tamerlane/verbs.h"

/* In either case, with hyphens or spaces, and in the singular or the plural. */
static bool is_called(struct text words, const char *name)
{
    size_t i = 0;
    for (; name[i] && i < words.size; i++)
        if (char_to_lower(words.data[i]) != name[i] &&
            !(char_is_in(words.data[i], "- ") && char_is_in(name[i], "- ")))
            return false;
    return !name[i] && (i == words.size || text_is_any_case(text_after(words, i), "s"));
}

/* A piece's token or name stands for the topic that explains it. */
static const char *topic_of_piece(struct text words)
{
    static const char *const topics[TAM_KINDS] = {
        [TAM_KING] = "king",
        [TAM_PRINCE] = "prince",
        [TAM_ADVENTITIOUS] = "adventitious-king",
        [TAM_GENERAL] = "general",
        [TAM_VIZIER] = "vizier",
        [TAM_WAR_ENGINE] = "war-engine",
        [TAM_ELEPHANT] = "elephant",
        [TAM_KNIGHT] = "knight",
        [TAM_CAMEL] = "camel",
        [TAM_ROOK] = "rook",
        [TAM_PICKET] = "picket",
        [TAM_GIRAFFE] = "giraffe",
        [TAM_PAWN_OF_PAWNS] = "pawn-of-pawns",
        [TAM_WAITING] = "jump",
        [TAM_SECOND_RUN] = "restart",
        [TAM_THIRD_RUN] = "pawn-of-pawns",
    };
    for (enum tam_kind kind = TAM_KING; kind < TAM_KINDS; kind++)
        if (text_is_any_case(words, tam_traits[kind].token) ||
            is_called(words, tam_traits[kind].name))
            return topics[kind] ? topics[kind] : "pawn";
    return NULL;
}

static const char *synonym(struct text words)
{
    static const char *const others[][2] = {
        { "masculine", "board" },   { "promotion", "pawn" }, { "check", "king" },
        { "checkmate", "end" },     { "stalemate", "end" },  { "draw", "citadel" },
        { "waiting pawn", "jump" },
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (is_called(words, others[i][0]))
            return others[i][1];
    for (int i = 0; i < tamerlane_topic_count; i++)
        if (is_called(words, tamerlane_topics[i].name))
            return tamerlane_topics[i].name;
    return topic_of_piece(words);
}

static void illustrate(struct buffer *out, const struct cli_topic *topic,
                       const struct game_position *pos, const struct cli_args *args)
{
    struct render_tamerlane_style style = { .common = cli_show_style(args) };
    const int from = topic->square ? tam_square_named(text_of(topic->square)) : TAM_NO_SQUARE;
    game_move moves[GAME_MAX_MOVES];
    for (int i = tam_generate(tam_of(pos), moves); i-- > 0;)
        if (tam_from(moves[i]) == from)
            style.marks |= tam_only(tam_to(moves[i]));
    render_tamerlane(out, tam_of(pos), style);
    if (topic->square)
        buffer_printf(out, "The %s on %s can go to %s.\n",
                      tam_piece_name(tam_of(pos)->squares[from]), topic->square,
                      tam_has_several(style.marks) ? "the marked squares" : "the marked square");
    if (topic == tamerlane_topics) {
        buffer_add_char(out, '\n');
        render_tamerlane_legend(out);
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    const struct cli_topics topics = { tamerlane_topics, tamerlane_topic_count, synonym,
                                       illustrate };
    return cli_run_topics(args, &topics);
}

static void offer(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    topics_offer(out, tamerlane_topics, tamerlane_topic_count);
}

const struct cli_verb tamerlane_rules_verb = {
    .name = "rules",
    .operands = "[PIECE-OR-TOPIC...]",
    .offer = offer,
    .summary = "explain the game, or one piece, with diagrams",
    .about = "A piece goes by its name or its token. The other topics are board, pawn, jump,\n"
             "restart, swap, citadel, end, notation, feminine and third.\n",
    .examples = "tamerlane rules | less\n"
                "tamerlane rules giraffe\n"
                "tamerlane rules PP jump restart\n",
    .options = { cli_show_options, cli_output_options },
    .run = run,
};
