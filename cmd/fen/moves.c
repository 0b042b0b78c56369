#include <stdlib.h>

#include "chess/moves.h"
#include "chess/notation.h"
#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "fen/verbs.h"

enum { OPTION_SAN, OPTION_FROM };
static const struct cli_option options[] = {
    [OPTION_SAN] = { .name = "san", .help = "write SAN, such as Nf3, rather than UCI" },
    [OPTION_FROM] = { .name = "from",
                      .arg = "SQUARE",
                      .help = "only the moves of the piece on SQUARE" },
    { 0 },
};

struct listing {
    struct fen_options reading;
    enum game_notation notation;
    enum pgn_pieces pieces;
    bitboard origins;
};

struct listed_move {
    chess_move move;
    struct chess_move_name uci;
};

/* The alphabetical order of the UCI spelling, which does not depend on the generator. */
static int compare_moves(const void *a, const void *b)
{
    return strcmp(((const struct listed_move *)a)->uci.text,
                  ((const struct listed_move *)b)->uci.text);
}

static int list_moves(const struct chess_position *pos, bitboard origins,
                      struct listed_move *listed)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (board_has(origins, move_from(moves[i])))
            listed[kept++] =
                (struct listed_move){ moves[i],
                                      chess_move_name(pos, moves[i], GAME_NOTATION_MACHINE) };
    qsort(listed, (size_t)kept, sizeof *listed, compare_moves);
    return kept;
}

static void add_details(struct buffer *out, const struct chess_position *pos,
                        const struct listed_move *listed)
{
    const chess_move move = listed->move;
    const struct chess_move_name san = chess_move_name(pos, move, GAME_NOTATION_SHORT);
    const bool mate = text_ends(text_of(san.text), "#");
    buffer_add_char(out, '{');
    json_put_string(out, "uci", listed->uci.text);
    json_put_string(out, "san", san.text);
    json_put_string(out, "piece", piece_name(move_piece(move)));
    json_put_bool(out, "capture", chess_captured(pos, move) != NO_PIECE);
    json_put_bool(out, "check", mate || text_ends(text_of(san.text), "+"));
    if (chess_captured(pos, move) != NO_PIECE)
        json_put_string(out, "captured", piece_name(chess_captured(pos, move)));
    if (move_kind(move) == MOVE_PROMOTION)
        json_put_string(out, "promotion", piece_name(move_promotion(move)));
    if (move_kind(move) == MOVE_EN_PASSANT)
        json_put_bool(out, "en_passant", true);
    if (move_kind(move) == MOVE_CASTLING)
        json_put_string(out, "castling",
                        move_to(move) > move_from(move) ? "kingside" : "queenside");
    if (mate)
        json_put_bool(out, "checkmate", true);
    buffer_add_char(out, '}');
}

static void add_record(struct buffer *out, const struct cli_position *position,
                       const struct listed_move *listed, int count)
{
    static const char *const replaced[] = { "legal", NULL };
    cli_begin_position(out, position, replaced);
    json_add_key(out, "legal");
    buffer_add_char(out, '[');
    for (int i = 0; i < count; i++) {
        json_add_comma(out);
        add_details(out, &position->pos, &listed[i]);
    }
    buffer_add(out, "]}\n");
}

static void list_position(struct cli_record *record, void *context)
{
    const struct listing *listing = context;
    struct cli_position position;
    if (!cli_read_position(record, listing->reading, &position))
        return;
    struct listed_move listed[CHESS_MAX_MOVES];
    const int count = list_moves(&position.pos, listing->origins, listed);
    if (record->json) {
        add_record(record->out, &position, listed, count);
        return;
    }
    cli_start_paragraph(record);
    for (int i = 0; i < count; i++) {
        const struct chess_move_name name =
            chess_move_name(&position.pos, listed[i].move, listing->notation);
        pgn_add_in_language(record->out, text_of(name.text), listing->pieces);
        buffer_add_char(record->out, '\n');
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    struct listing listing = {
        .reading = { .variant = cli_variant(args) },
        .notation =
            cli_has(args, &options[OPTION_SAN]) ? GAME_NOTATION_SHORT : GAME_NOTATION_MACHINE,
        .pieces = cli_read_options(args).pieces,
        .origins = ~(bitboard)0,
    };
    const char *from = cli_string(args, &options[OPTION_FROM]);
    if (from && square_from_text(text_of(from)) == NO_SQUARE)
        return cli_usage(args, "--from takes a square such as e2, not '%s'", from);
    if (from)
        listing.origins = board_of(square_from_text(text_of(from)));
    const struct cli_job job = { .context = &listing,
                                 .usual_format = FORMAT_POSITIONS,
                                 .handle = list_position };
    return cli_run(args, &job);
}

const struct cli_verb fen_moves_verb = {
    .name = "moves",
    .operands = "[INPUT...]",
    .summary = "list the legal moves",
    .about = "One move a line, with an empty line between positions. In JSON the key `legal`\n"
             "lists them, each with its capture, check and promotion.\n",
    .examples = "fen moves --san startpos\n"
                "fen moves --from g1 --json startpos\n",
    .options = { options, cli_pieces_options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
