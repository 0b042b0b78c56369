#include "motifs/theme.h"

#include "io/json.h"

static const struct {
    const char *name;
    const char *meaning;
} themes[THEME_COUNT] = {
    [THEME_ADVANCED_PAWN] = { "advancedPawn", "A pawn reaches its seventh rank or promotes." },
    [THEME_ADVANTAGE] = { "advantage", "The engine's score is over two pawns, and at most six." },
    [THEME_ANASTASIA_MATE] = { "anastasiaMate", "A rook or queen mates on the edge file; a knight "
                                                "and the king's own man hem it in." },
    [THEME_ARABIAN_MATE] = { "arabianMate", "A rook mates beside a cornered king, covered by a "
                                            "knight that also takes the flight." },
    [THEME_ATTACKING_F2_F7] = { "attackingF2F7",
                                "A capture on f2 or f7, next to a king that is still at home." },
    [THEME_ATTRACTION] = { "attraction", "A king, queen or rook is lured to a square where it is "
                                         "then attacked." },
    [THEME_BACK_RANK_MATE] = { "backRankMate",
                               "Mate along the first rank, with the king shut in by its own men." },
    [THEME_BALESTRA_MATE] = { "balestraMate", "A bishop mates while the queen takes the flight "
                                              "squares from a distance." },
    [THEME_BISHOP_ENDGAME] = { "bishopEndgame", "Only kings, pawns and bishops are left." },
    [THEME_BLIND_SWINE_MATE] = { "blindSwineMate",
                                 "Two rooks mate side by side, both next to the king." },
    [THEME_BODEN_MATE] = { "bodenMate", "Two bishops mate on crossing diagonals, from either side "
                                        "of the king." },
    [THEME_CAPTURING_DEFENDER] = { "capturingDefender",
                                   "A defender is captured, and then what it covered falls." },
    [THEME_CASTLING] = { "castling", "The solver castles." },
    [THEME_CLEARANCE] = { "clearance",
                          "A piece leaves a square or a line so that another can use it." },
    [THEME_COLLINEAR_MOVE] = { "collinearMove", "A piece that could take its opposite number "
                                                "slides along their line instead." },
    [THEME_CORNER_MATE] = { "cornerMate",
                            "A knight mates a king that a rook or queen confines to the edge." },
    [THEME_CRUSHING] = { "crushing", "The engine's score is over six pawns." },
    [THEME_DEFENSIVE_MOVE] = { "defensiveMove", "A calm move, picked from several, ends the line "
                                                "or steps out of check." },
    [THEME_DEFLECTION] = { "deflection",
                           "A piece is forced away from a square that it had to cover." },
    [THEME_DISCOVERED_ATTACK] = { "discoveredAttack", "A piece moves aside, and the one behind it "
                                                      "checks or goes on to capture." },
    [THEME_DISCOVERED_CHECK] = { "discoveredCheck", "A piece that did not move gives check." },
    [THEME_DOUBLE_BISHOP_MATE] = { "doubleBishopMate",
                                   "Two bishops mate on neighbouring diagonals, from the same side "
                                   "of the king." },
    [THEME_DOUBLE_CHECK] = { "doubleCheck", "Two pieces give check at once." },
    [THEME_DOVETAIL_MATE] = { "dovetailMate", "The queen mates diagonally next to a king whose two "
                                              "flights hold its own men." },
    [THEME_EN_PASSANT] = { "enPassant", "The solver captures en passant." },
    [THEME_EPAULETTE_MATE] = { "epauletteMate", "A rook or queen mates head on a king that has a "
                                                "man at each shoulder." },
    [THEME_EXPOSED_KING] = { "exposedKing", "A king with no pawns around it is checked in the "
                                            "course of the line." },
    [THEME_FORK] = { "fork", "One piece attacks two that are worth more or are undefended." },
    [THEME_HANGING_PIECE] = { "hangingPiece",
                              "The first move takes an undefended piece, and keeps the gain." },
    [THEME_HOOK_MATE] = { "hookMate",
                          "A rook mates, covered by a knight that is covered by a pawn." },
    [THEME_INTERFERENCE] = { "interference",
                             "A piece falls because its defender's line has been blocked." },
    [THEME_INTERMEZZO] = { "intermezzo",
                           "A recapture is put off for a move that must be answered first." },
    [THEME_KILL_BOX_MATE] = { "killBoxMate", "Rook and queen mate from opposite corners of a box "
                                             "of nine squares." },
    [THEME_KINGSIDE_ATTACK] = { "kingsideAttack", "An attack on a king that has castled short." },
    [THEME_KNIGHT_ENDGAME] = { "knightEndgame", "Only kings, pawns and knights are left." },
    [THEME_LONG] = { "long", "The solver makes three moves." },
    [THEME_MATE] = { "mate", "The line ends in checkmate." },
    [THEME_MATE_IN_1] = { "mateIn1", "Mate in one move." },
    [THEME_MATE_IN_2] = { "mateIn2", "Mate in two moves." },
    [THEME_MATE_IN_3] = { "mateIn3", "Mate in three moves." },
    [THEME_MATE_IN_4] = { "mateIn4", "Mate in four moves." },
    [THEME_MATE_IN_5] = { "mateIn5", "Mate in five moves or more." },
    [THEME_MORPHYS_MATE] = { "morphysMate",
                             "A bishop mates a king that a rook confines to the edge." },
    [THEME_ONE_MOVE] = { "oneMove", "The solver makes one move." },
    [THEME_OPERA_MATE] = { "operaMate", "A rook mates next to the king, covered by a bishop." },
    [THEME_PAWN_ENDGAME] = { "pawnEndgame", "Only kings and pawns are left." },
    [THEME_PILLSBURYS_MATE] = { "pillsburysMate",
                                "A rook mates while a bishop takes a flight square." },
    [THEME_PIN] = { "pin", "A piece pinned to its king cannot capture, or cannot run." },
    [THEME_PROMOTION] = { "promotion", "The solver promotes a pawn." },
    [THEME_QUEEN_ENDGAME] = { "queenEndgame", "Only kings, pawns and queens are left." },
    [THEME_QUEEN_ROOK_ENDGAME] = { "queenRookEndgame",
                                   "Only kings, pawns, rooks and one queen are left." },
    [THEME_QUEENSIDE_ATTACK] = { "queensideAttack", "An attack on a king that has castled long." },
    [THEME_QUIET_MOVE] = { "quietMove", "A move that neither checks, captures nor attacks prepares "
                                        "the finish." },
    [THEME_ROOK_ENDGAME] = { "rookEndgame", "Only kings, pawns and rooks are left." },
    [THEME_SACRIFICE] = { "sacrifice",
                          "The solver is down by two pawns' worth or more on the way." },
    [THEME_SHORT] = { "short", "The solver makes two moves." },
    [THEME_SKEWER] = { "skewer",
                       "A piece steps out of a line, and a lesser one behind it is taken." },
    [THEME_SMOTHERED_MATE] = { "smotheredMate",
                               "A knight mates a king that is surrounded by its own men." },
    [THEME_SWALLOWSTAIL_MATE] = { "swallowstailMate", "The queen mates head on, next to a king "
                                                      "whose two flights hold its own men." },
    [THEME_TRAPPED_PIECE] = { "trappedPiece", "A piece with no safe square is won." },
    [THEME_TRIANGLE_MATE] = { "triangleMate", "Queen and rook, one square apart and both next to "
                                              "the king, give mate." },
    [THEME_UNDER_PROMOTION] = { "underPromotion",
                                "The solver promotes to a knight, a bishop or a rook." },
    [THEME_VERY_LONG] = { "veryLong", "The solver makes four moves or more." },
    [THEME_VUKOVIC_MATE] = { "vukovicMate", "A covered rook mates head on while a knight takes the "
                                            "flight squares." },
    [THEME_X_RAY_ATTACK] = { "xRayAttack", "A recapture is made through the square that the "
                                           "enemy's taker left." },
    [THEME_ZUGZWANG] = { "zugzwang",
                         "The opponent would be better off if it could pass. Needs an engine." },
};

const char *theme_name(enum theme theme)
{
    return themes[theme].name;
}

const char *theme_meaning(enum theme theme)
{
    return themes[theme].meaning;
}

enum theme theme_from_name(struct text name)
{
    enum theme theme = 0;
    while (theme < THEME_COUNT && !text_is_any_case(name, themes[theme].name))
        theme++;
    return theme;
}

void theme_set_add_names(struct buffer *out, struct theme_set set, const char *separator)
{
    const char *before = "";
    for (enum theme theme; (theme = theme_set_pop(&set)) != THEME_COUNT; before = separator) {
        buffer_add(out, before);
        buffer_add(out, theme_name(theme));
    }
}

void theme_set_put_json(struct buffer *out, struct theme_set set)
{
    const char *quote = theme_set_is_empty(set) ? "" : "\"";
    json_add_key(out, "themes");
    buffer_add_char(out, '[');
    buffer_add(out, quote);
    theme_set_add_names(out, set, "\",\"");
    buffer_add(out, quote);
    buffer_add_char(out, ']');
}
