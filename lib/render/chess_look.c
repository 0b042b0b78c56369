#include "chess/exchange.h"
#include "chess/fen.h"
#include "chess/notation.h"
#include "chess/rules.h"
#include "render/assets.h"
#include "render/board.h"
#include "render/look.h"

static int square_of(struct diagram_square square)
{
    return square_at(square.file, square.rank);
}

static struct diagram_square place_of(int square)
{
    return (struct diagram_square){ (int8_t)square_file(square), (int8_t)square_rank(square) };
}

static struct diagram_board board(void)
{
    return (struct diagram_board){ .files = 8, .ranks = 8, .pieces = asset_chess_pieces_svg() };
}

static struct look_face face(struct look_man man)
{
    static const char *const shapes[PIECES] = { "chess-pawn", "chess-knight", "chess-bishop",
                                                "chess-rook", "chess-queen",  "chess-king" };
    const enum piece piece = (enum piece)man.kind;
    const enum color color = man.black ? BLACK : WHITE;
    return (struct look_face){ .name = piece_name(piece),
                               .token = { piece_letter(piece, color) },
                               .figurine = render_figurine(piece, color),
                               .solid = render_figurine(piece, BLACK),
                               .worth = piece == KING ? 0 : chess_worth(piece),
                               .shape = shapes[piece] };
}

static struct look_man man_at(const struct game_position *pos, struct diagram_square square)
{
    const enum piece piece = chess_piece_at(chess_of(pos), square_of(square));
    return (struct look_man){ piece == NO_PIECE ? LOOK_EMPTY : (int)piece,
                              chess_color_at(chess_of(pos), square_of(square)) == BLACK };
}

static bool put(struct game_position *pos, struct diagram_square square, struct look_man man)
{
    if (man.kind == LOOK_EMPTY)
        chess_remove(chess_in(pos), square_of(square));
    else
        chess_put(chess_in(pos), square_of(square), man.black ? BLACK : WHITE,
                  (enum piece)man.kind);
    chess_repair(chess_in(pos), NULL);
    return true;
}

static void set_turn(struct game_position *pos, bool black)
{
    chess_in(pos)->turn = black ? BLACK : WHITE;
    chess_repair(chess_in(pos), NULL);
}

static enum status parse_any(struct game_position *pos, struct text text, struct error *err)
{
    return fen_parse(chess_in(pos), text, (struct fen_options){ .rigor = CHESS_ANY_BOARD }, NULL,
                     NULL, err);
}

/* As in FEN: the castling rights, and then perhaps an en passant square. */
static enum status set_rights(struct game_position *any, struct text text, struct error *err)
{
    struct chess_position *pos = chess_in(any);
    struct warnings warnings = { 0 };
    if (chess_parse_castling(pos, text_take_word(&text), CHESS_VARIANT_DETECT, err) != STATUS_OK)
        return err->code;
    pos->en_passant = (uint8_t)square_from_text(text_trim(text));
    chess_repair(pos, &warnings);
    return warnings.count > 0 ? error_set(err, STATUS_INVALID, "%s", warnings.items[0].text)
                              : STATUS_OK;
}

static struct diagram_mark arrow(const struct game_position *pos, game_move move)
{
    return (struct diagram_mark){ place_of(move_from((chess_move)move)),
                                  place_of(chess_spoken_target(chess_of(pos), (chess_move)move)),
                                  PAINT_LAST_MOVE };
}

static bool is_checked(const struct game_position *any, struct diagram_square square)
{
    const struct chess_position *pos = chess_of(any);
    return square_of(square) == chess_king(pos, pos->turn) && chess_checkers(pos);
}

const struct game_look *chess_look(void)
{
    static const struct game_look look = {
        .rules = chess_rules,
        .board = board,
        .kinds = PIECES,
        .face = face,
        .man_at = man_at,
        .put = put,
        .set_turn = set_turn,
        .parse_any = parse_any,
        .set_rights = set_rights,
        .arrow = arrow,
        .is_checked = is_checked,
        .promotion_suffix = "Q",
    };
    return &look;
}
