#include "tamerlane/topics.h"

const struct cli_topic tamerlane_topics[] = {
    { "board", "The board",
      "Tamerlane chess is played on 11 files and 10 ranks, with two citadels that stick\n"
      "out at z9 and l2. White begins. You win by leaving the other side without a\n"
      "legal move. There is no double step, en passant or castling. This is the\n"
      "masculine array, the usual one.\n",
      "startpos", NULL },
    { "king", "The king, K",
      "The king steps to any neighbouring square. While it is its side's only royal\n"
      "piece it may not be left in check. See also the topics swap and citadel.\n",
      "10k/6r4/11/11/11/5K5/11/11/11/11 w - -,-", "f5" },
    { "general", "The general, F", "The general steps one square diagonally.\n",
      "10k/11/11/11/11/5F5/11/11/11/K10 w - -,-", "f5" },
    { "vizier", "The vizier, V", "The vizier steps one square along a rank or a file.\n",
      "10k/11/11/11/11/5V5/11/11/11/K10 w - -,-", "f5" },
    { "war-engine", "The war engine, W",
      "The war engine leaps exactly two squares along a rank or a file, over anything.\n",
      "10k/11/11/11/5PK5/5W5/11/11/11/K10 w - -,-", "f5" },
    { "elephant", "The elephant, E",
      "The elephant leaps exactly two squares diagonally, over anything.\n",
      "10k/11/11/11/6PG4/5E5/11/11/11/K10 w - -,-", "f5" },
    { "knight", "The knight, N",
      "The knight leaps two squares one way and one the other, as in chess.\n",
      "10k/11/11/11/11/5N5/11/11/11/K10 w - -,-", "f5" },
    { "camel", "The camel, C", "The camel leaps three squares one way and one the other.\n",
      "10k/11/11/11/11/5C5/11/11/11/K10 w - -,-", "f5" },
    { "rook", "The rook, R",
      "The rook goes any distance along a rank or a file, over empty squares.\n",
      "10k/11/5n5/11/11/2PC2R5/11/11/11/K10 w - -,-", "f5" },
    { "picket", "The picket, T",
      "The picket goes two or more squares along a diagonal, over empty squares. It can\n"
      "neither stop nor capture on the first square, yet a piece there blocks it.\n",
      "10k/11/8n2/11/11/5T5/4v6/11/11/K10 w - -,-", "f5" },
    { "giraffe", "The giraffe, G",
      "The giraffe goes one square diagonally, and then outwards for three or more\n"
      "squares along the rank or the file. Every square on the way must be empty, the\n"
      "diagonal one included. Here e4 shuts two of its eight ways, and g8 a third.\n",
      "10k/11/6v4/11/11/5G5/4PE6/11/11/K5n4 w - -,-", "f5" },
    { "pawn", "The pawns",
      "A pawn steps one square forwards, and captures one square diagonally forwards.\n"
      "Each has a type, and on the last rank it must become that piece: here the pawn\n"
      "of giraffes, PG, becomes a giraffe. The pawn of kings, PK, becomes a prince.\n",
      "6n3k/5PG5/11/11/11/11/11/11/11/K10 w - -,-", "f9" },
    { "prince", "The prince, H",
      "The prince moves as a king, and is royal too. A side with two royal pieces is\n"
      "never in check: either may stand attacked, and may be captured. So promoting to\n"
      "a prince answers any check. Check applies again to the last one that is left.\n",
      "10k/r5r4/11/11/11/5H5/11/11/11/K10 w - -,-", "f5" },
    { "pawn-of-pawns", "The pawn of pawns, PP",
      "The pawn of pawns crosses the board three times. At the end of its first run it\n"
      "waits on the last rank as P1, where it attacks nothing and cannot be captured.\n"
      "It leaves by the jump as P2, comes back by the restart as P3, and at the end of\n"
      "that run becomes an adventitious king.\n",
      "10k/2PP8/11/11/11/11/11/11/11/K10 w - -,-", "c9" },
    { "jump", "The jump of the waiting pawn, P1",
      "The waiting pawn may jump to any square from which it attacks two enemy pieces,\n"
      "or one that cannot move. It removes whatever stands there, of either colour, but\n"
      "cannot land on a royal piece or a waiting pawn. Here d5 forks knight and rook,\n"
      "at the cost of White's vizier, and on j9 it attacks an elephant that is shut in.\n",
      "2P12k4e/11/8pt2/11/2n1r6/3V7/11/11/11/K10 w - -,-", "c10" },
    { "restart", "The restart of the second-run pawn, P2",
      "When P2 reaches the last rank it goes at once to its restart square, as P3, and\n"
      "removes any piece there. That square is f3 or f8 in the masculine array, and f2\n"
      "or f9 in the others. A royal piece on it bars the move. Here c9d10 takes both\n"
      "the rook and the knight.\n",
      "3r6k/2P28/11/11/11/11/11/5n5/11/K10 w - -,-", "c9" },
    { "adventitious-king", "The adventitious king, A",
      "The adventitious king is royal, like the prince. It alone may enter its own\n"
      "citadel, where it cannot be attacked and keeps the enemy's king out. From there\n"
      "it attacks the three doors, and may leave again.\n",
      "10k/11/11/11/11/11/11/10A/11/K10 w - -,-", "k3" },
    { "swap", "The swap",
      "Once in a game, a king that is in check may change places with any piece of its\n"
      "own side, if that ends the check. It may not swap with the waiting pawn, nor\n"
      "with any pawn while it stands on its last rank.\n",
      "10k/4rrr4/11/11/9PR1/11/1N9/11/11/5K5 w w -,-", "f1" },
    { "citadel", "The citadels",
      "A king on one of the three squares that touch the enemy's citadel may step in,\n"
      "if it is empty, and the game is then a draw. That is legal even from check.\n"
      "White's king makes for z9, and Black's for l2.\n",
      "10k/11/K10/11/11/11/11/11/r10/1r9 w - -,-", "a8" },
    { "end", "The end of the game",
      "A side that has no legal move loses, in check or not. Here White is stalemated,\n"
      "and has lost. Nothing but that and the citadel ends a game: there is no draw by\n"
      "repetition, by a count of moves or for want of material.\n",
      "10k/1r9/11/11/11/11/11/11/9r1/K10 w - -,-", NULL },
    { "notation", "Notation",
      "A move is its two squares, as in f3f4 or a8z9, also when it promotes. A jump\n"
      "names the landing square, a restart the square on the last rank, and a swap the\n"
      "partner's. A position is the ranks from 10 down, the side to move, who may still\n"
      "swap, what is on l2 and z9, and the array. This one is written\n"
      "10k/2PR8/11/11/11/5g5/11/11/11/K10 w wb A,- masculine\n",
      "10k/2PR8/11/11/11/5g5/11/11/11/K10 w wb A,-", NULL },
    { "feminine", "The feminine array",
      "The king starts on the first rank, and its pawn on the second.\n",
      "e1c1vkf1c1e/rntgwpkwgtnr/prpnptpgpv1pfpepcpwpp/11/11/11/11/PPPWPCPEPF1PVPGPTPNPR/"
      "RNTGWPKWGTNR/E1C1FKV1C1E w wb -,- feminine",
      NULL },
    { "third", "The third array",
      "It is the feminine array with the war engines, pickets and giraffes in other\n"
      "places.\n",
      "e1c1vkf1c1e/rnwtgpkgtwnr/prpnptpgpv1pfpepcpwpp/11/11/11/11/PPPWPCPEPF1PVPGPTPNPR/"
      "RNWTGPKGTWNR/E1C1FKV1C1E w wb -,- third",
      NULL },
};

const int tamerlane_topic_count = COUNT_OF(tamerlane_topics);
