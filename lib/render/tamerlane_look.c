#include "render/assets.h"
#include "render/look.h"
#include "tamerlane/moves.h"
#include "tamerlane/rules.h"
#include "tamerlane/text.h"

static struct diagram_square place_of(int square)
{
    return (struct diagram_square){ (int8_t)tam_file(square), (int8_t)tam_rank(square) };
}

static int square_of(struct diagram_square square)
{
    return tam_square_if_any(square.file, square.rank);
}

static struct diagram_board board(void)
{
    return (struct diagram_board){
        .files = TAM_FILES,
        .ranks = TAM_RANKS,
        .plain = true,
        .pieces = asset_tamerlane_pieces_svg(),
        .annex_count = 2,
        .annexes = { { place_of(TAM_L2), { "l2" } }, { place_of(TAM_Z9), { "z9" } } },
    };
}

static tam_piece piece_of(struct look_man man)
{
    return man.kind == LOOK_EMPTY ? TAM_NONE
                                  : tam_piece_of(man.black ? TAM_BLACK : TAM_WHITE,
                                                 (enum tam_kind)(TAM_KING + man.kind));
}

/* A pawn is a small copy of its piece, and the pawn of pawns shows how far it has come. */
static struct look_face face(struct look_man man)
{
    static const char *const shapes[TAM_KINDS] = {
        [TAM_KING] = "tam-king",
        [TAM_PRINCE] = "tam-prince",
        [TAM_ADVENTITIOUS] = "tam-adventitious",
        [TAM_GENERAL] = "tam-general",
        [TAM_VIZIER] = "tam-vizier",
        [TAM_WAR_ENGINE] = "tam-war-engine",
        [TAM_ELEPHANT] = "tam-elephant",
        [TAM_KNIGHT] = "tam-knight",
        [TAM_CAMEL] = "tam-camel",
        [TAM_ROOK] = "tam-rook",
        [TAM_PICKET] = "tam-picket",
        [TAM_GIRAFFE] = "tam-giraffe",
    };
    const tam_piece piece = piece_of(man);
    const enum tam_kind kind = tam_kind_of(piece);
    const struct tam_word token = tam_token(piece);
    const int model = kind == TAM_PAWN_OF_KINGS ? TAM_KING
                      : tam_is_pawn(piece)      ? tam_traits[kind].becomes
                                                : (int)kind;
    return (struct look_face){
        .name = tam_piece_name(piece),
        .token = { token.text[0], token.text[1] },
        .shape = kind >= TAM_PAWN_OF_PAWNS ? "tam-pawn" : shapes[model],
        .small = tam_is_pawn(piece),
        .badge = (char)(kind > TAM_PAWN_OF_PAWNS ? token.text[1] : '\0'),
    };
}

static struct look_man man_at(const struct game_position *pos, struct diagram_square square)
{
    const tam_piece piece = tam_of(pos)->squares[square_of(square)];
    return (struct look_man){ piece ? (int)tam_kind_of(piece) - TAM_KING : LOOK_EMPTY,
                              tam_side_of(piece) == TAM_BLACK };
}

static bool put(struct game_position *pos, struct diagram_square place, struct look_man man)
{
    const int square = square_of(place);
    if (man.kind != LOOK_EMPTY && tam_is_citadel(square) &&
        !tam_fits_citadel(piece_of(man), square))
        return false;
    tam_in(pos)->squares[square] = piece_of(man);
    return true;
}

static void set_turn(struct game_position *pos, bool black)
{
    tam_in(pos)->ply = black;
}

static enum status parse_any(struct game_position *pos, struct text text, struct error *err)
{
    return tam_parse(tam_in(pos), text, err);
}

/* Whose king has not swapped yet, or the array. */
static enum status set_rights(struct game_position *pos, struct text text, struct error *err)
{
    const int swaps = text_place_in(text, tam_swaps_names);
    const int setup = text_place_in(text, tam_setup_names);
    if (swaps >= 0)
        tam_in(pos)->swaps = (uint8_t)swaps;
    if (setup >= 0)
        tam_in(pos)->setup = (uint8_t)setup;
    if (swaps >= 0 || setup >= 0)
        return STATUS_OK;
    return error_set(
        err, STATUS_INVALID, "give the kings that may swap (%s, %s, %s or %s), or an array's name",
        tam_swaps_names[3], tam_swaps_names[1], tam_swaps_names[2], tam_swaps_names[0]);
}

static struct diagram_mark arrow(const struct game_position *pos, game_move move)
{
    (void)pos;
    return (struct diagram_mark){ place_of(tam_from(move)), place_of(tam_to(move)),
                                  PAINT_LAST_MOVE };
}

static bool is_checked(const struct game_position *any, struct diagram_square square)
{
    const struct tam_position *pos = tam_of(any);
    const tam_piece piece = pos->squares[square_of(square)];
    return tam_is_royal(piece) && tam_side_of(piece) == tam_turn(pos) && tam_in_check(pos);
}

static void start_array(struct game_position *pos, int array)
{
    tam_start(tam_in(pos), (enum tam_setup)array);
}

const struct game_look *tamerlane_look(void)
{
    static const struct game_look look = {
        .rules = tamerlane_rules,
        .board = board,
        .kinds = TAM_KINDS - TAM_KING,
        .face = face,
        .man_at = man_at,
        .put = put,
        .set_turn = set_turn,
        .parse_any = parse_any,
        .set_rights = set_rights,
        .arrow = arrow,
        .is_checked = is_checked,
        .arrays = tam_setup_names,
        .start_array = start_array,
    };
    return &look;
}
