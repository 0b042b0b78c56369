#include "motifs/words.h"

#include "chess/exchange.h"
#include "chess/moves.h"
#include "chess/notation.h"

/*
 * In the patterns, %0 to %2 are the man on that square of the motif ("the rook on a8"), %T all but
 * the first of them, %A all but the last, and %L the last. %a to %c and %t are the same without
 * article and square. %m is the move, %v and %w its victim in the two forms, %g what the capture
 * nets, and %x the threatened move.
 */
static const struct wording {
    const char *name;
    const char *meaning;
    const char *of_move;
    const char *of_board;
    const char *clause;
} wordings[MOTIF_KINDS] = {
    [MOTIF_CAPTURE] = { "capture", "The move takes a piece or a pawn.", .of_move = "%m takes %v" },
    [MOTIF_EN_PASSANT] = { "enPassant", "The capture is en passant.",
                           .of_move = "%m takes %v en passant" },
    [MOTIF_PROMOTION] = { "promotion", "A pawn promotes.",
                          .of_move = "%m promotes the pawn to a %a",
                          .clause = "promoting to a %a" },
    [MOTIF_CASTLING] = { "castling", "The king castles.", .of_move = "%m castles, with %0 and %1" },
    [MOTIF_CHECK] = { "check", "The move checks, and does not mate.", .of_move = "%m checks %L" },
    [MOTIF_CHECKMATE] = { "checkmate", "The move mates.", .of_move = "%m checkmates %L" },
    [MOTIF_DOUBLE_CHECK] = { "doubleCheck", "Two pieces give check at once.",
                             .of_move = "%m gives double check with %A",
                             .clause = "giving double check" },
    [MOTIF_FORK] = { "fork",
                     "A piece that is safe attacks two that it would win, or the king and one.",
                     "%m forks %T", "%0 forks %T", "forking %t" },
    [MOTIF_SKEWER] = { "skewer", "A piece must step aside, and the one behind it would be won.",
                       "%m skewers %1 to %2", "%0 skewers %1 to %2", "skewering %t" },
    [MOTIF_DISCOVERED_CHECK] = { "discoveredCheck", "The move uncovers a check by another piece.",
                                 .of_move = "%m uncovers a check by %A",
                                 .clause = "uncovering check" },
    [MOTIF_DISCOVERED_ATTACK] = { "discoveredAttack",
                                  "The move uncovers an attack that would win a piece.",
                                  .of_move = "%m uncovers an attack by %0 against %T",
                                  .clause = "uncovering an attack on the %b" },
    [MOTIF_TRAPPED] = { "trapped", "A piece is attacked, and would be lost on every square.",
                        "%m traps %1", "%1 is trapped", "trapping the %b" },
    [MOTIF_MATERIAL_WON] = { "materialWon", "A capture still gains once all recaptures are made.",
                             .of_move = "%m wins %v%g", .clause = "winning the %w" },
    [MOTIF_PIN] = { "pin", "An absolute pin: a piece or pawn shields its king.", "%m pins %1 to %2",
                    "%0 pins %1 to %2", "pinning %b to king" },
    [MOTIF_RELATIVE_PIN] = { "relativePin", "A piece shields a greater one, which would be won.",
                             "%m pins %1 to %2", "%0 pins %1 to %2", "pinning %b to %c" },
    [MOTIF_MATE_THREAT] = { "mateThreat", "The move threatens mate in one.",
                            .of_move = "%m threatens mate with %x", .clause = "threatening mate" },
    [MOTIF_HANGING] = { "hanging", "A piece can be taken at a profit.", "%m leaves %1 hanging",
                        .of_board = "%1 is hanging to %0" },
    [MOTIF_BATTERY] = { "battery", "Two pieces are lined up on the line that both move along.",
                        .of_board = "%0 backs up %1 in a battery" },
    [MOTIF_OVERLOADED] = { "overloaded", "One defender is all that holds two attacked men.",
                           .of_board = "%0 is overloaded, defending %T" },
    [MOTIF_WEAK_BACK_RANK] = { "weakBackRank",
                               "A king cannot leave its first rank, which is poorly guarded.",
                               .of_board = "%0 has a weak back rank, with no square to escape to" },
};

const char *motif_name(enum motif_kind kind)
{
    return wordings[kind].name;
}

const char *motif_meaning(enum motif_kind kind)
{
    return wordings[kind].meaning;
}

enum motif_kind motif_from_name(struct text name)
{
    enum motif_kind kind = 0;
    while (kind < MOTIF_KINDS && !text_is_any_case(name, wordings[kind].name))
        kind++;
    return kind;
}

static void add_man(struct buffer *out, enum piece piece, int square, bool placed)
{
    if (placed)
        buffer_add(out, "the ");
    buffer_add(out, piece_name(piece));
    if (placed) {
        buffer_add(out, " on ");
        buffer_add_bytes(out, square_name(square).text, 2);
    }
}

static void add_men(struct buffer *out, const struct chess_position *pos, const uint8_t *squares,
                    int count, bool placed)
{
    for (int i = 0; i < count; i++) {
        if (i > 0)
            buffer_add(out, i + 1 < count ? ", " : " and ");
        add_man(out, chess_piece_at(pos, squares[i]), squares[i], placed);
    }
}

static void add_threat(struct buffer *out, struct chess_position pos, chess_move threat)
{
    chess_play(&pos, CHESS_NULL_MOVE);
    buffer_add(out, chess_move_name(&pos, threat, GAME_NOTATION_SHORT).text);
}

static void add_field(struct buffer *out, char field, const struct motif_ply *move,
                      const struct motif *motif)
{
    const struct chess_position *pos = &move->after;
    const int others = motif->count - 1;
    if (char_is_digit(field))
        add_men(out, pos, &motif->squares[field - '0'], 1, true);
    else if (field >= 'a' && field <= 'c')
        add_men(out, pos, &motif->squares[field - 'a'], 1, false);
    else if (field == 'T' || field == 't')
        add_men(out, pos, &motif->squares[1], others, field == 'T');
    else if (field == 'A')
        add_men(out, pos, motif->squares, others, true);
    else if (field == 'L')
        add_men(out, pos, &motif->squares[others], 1, true);
    else if (field == 'm')
        buffer_add(out, chess_move_name(&move[-1].after, move->move, GAME_NOTATION_SHORT).text);
    else if (field == 'v' || field == 'w')
        add_man(out, move->captured, motif->squares[1], field == 'v');
    else if (field == 'x')
        add_threat(out, *pos, motif->threat);
    else if (field == 'g' && motif->gain < chess_worth(move->captured))
        buffer_printf(out, ", for a net gain of %d pawn%s", motif->gain,
                      motif->gain > 1 ? "s" : "");
}

static void add_pattern(struct buffer *out, const char *pattern, const struct motif_line *line,
                        const struct motif *motif)
{
    for (const char *field; (field = strchr(pattern, '%')); pattern = field + 2) {
        buffer_add_text(out, text_between(pattern, field));
        add_field(out, field[1], &line->plies[motif->ply], motif);
    }
    buffer_add(out, pattern);
}

void motif_add_sentence(struct buffer *out, const struct motif_line *line,
                        const struct motif *motif)
{
    const struct wording *wording = &wordings[motif->kind];
    const size_t start = out->size;
    if (motif->kind == MOTIF_HANGING && motif->offered)
        add_pattern(out, "%m offers %1 as a sacrifice", line, motif);
    else
        add_pattern(out, motif->ply > 0 ? wording->of_move : wording->of_board, line, motif);
    /* Every sentence about the board opens with "the". */
    if (motif->ply == 0 && out->size > start)
        out->data[start] = 'T';
}

bool motif_has_clause(enum motif_kind kind)
{
    return wordings[kind].clause != NULL;
}

void motif_add_clause(struct buffer *out, const struct motif_line *line, const struct motif *motif)
{
    add_pattern(out, wordings[motif->kind].clause, line, motif);
}

/* Removes "king", or a list such as "king, queen and rook". */
static bool take_pieces(struct text *words)
{
    enum piece piece;
    do {
        piece = PAWN;
        while (piece <= KING && !text_take(words, piece_name(piece)))
            piece++;
    } while (piece <= KING && (text_take(words, ", ") || text_take(words, " and ")));
    return piece <= KING;
}

/* Every field of a clause stands for pieces. */
static bool fits(const char *pattern, struct text words)
{
    for (; *pattern; pattern++) {
        if (*pattern == '%' ? !take_pieces(&words) : !text_take(&words, (char[]){ *pattern, '\0' }))
            return false;
        pattern += *pattern == '%';
    }
    return words.size == 0;
}

enum motif_kind motif_of_clause(struct text words)
{
    enum motif_kind kind = 0;
    while (kind < MOTIF_KINDS && !(wordings[kind].clause && fits(wordings[kind].clause, words)))
        kind++;
    return kind;
}

static void add_arrow(struct buffer *out, size_t start, char color, int from, int to)
{
    char letters[5] = { color };
    const struct text arrow =
        text_between(letters, square_write(square_write(letters + 1, from), to));
    if (out->size > start && text_find(text_after(buffer_text(out), start), arrow))
        return;
    buffer_add(out, out->size > start ? "," : "");
    buffer_add_text(out, arrow);
}

void motif_add_arrows(struct buffer *out, size_t start, const struct motif *motif)
{
    const enum motif_kind kind = motif->kind;
    const bool converges = kind == MOTIF_CHECK || kind == MOTIF_CHECKMATE ||
                           kind == MOTIF_DOUBLE_CHECK || kind == MOTIF_DISCOVERED_CHECK;
    const bool runs_through =
        kind == MOTIF_PIN || kind == MOTIF_RELATIVE_PIN || kind == MOTIF_SKEWER;
    const int last = motif->count - 1;
    /* Red is danger to the mover, yellow a move still to come, and green the mover's own attack. */
    const char *color = kind == MOTIF_HANGING ? "R" : kind == MOTIF_MATE_THREAT ? "Y" : "G";
    for (int i = runs_through ? last : 1; i <= last; i++)
        add_arrow(out, start, *color, motif->squares[converges ? i - 1 : 0],
                  motif->squares[converges ? last : i]);
}
