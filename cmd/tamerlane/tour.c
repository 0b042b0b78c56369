/* The lessons of `tamerlane tour`. Each text fits the notes of a screen of 80 by 24. */
#include "screen/verbs.h"
#include "tamerlane/verbs.h"

static const struct lesson lessons[] = {
    { "The board", "startpos",
      "The board has 11 files and 10 ranks, and two citadels that stick out at z9 and l2. "
      "White begins, and has the capital letters. Every pawn belongs to a piece: PR is the "
      "pawn of rooks. Move any pawn of the third rank one square up.",
      "a3a4 b3b4 c3c4 d3d4 e3e4 f3f4 g3g4 h3h4 i3i4 j3j4 k3k4",
      "A pawn never goes further than that: there is no double step, and so no en passant. "
      "There is no castling either." },
    { "The king", "10k/11/11/11/6r4/5K5/11/11/11/11 w - -,-",
      "The king, K, steps one square in any direction. Every piece but the pawn captures as "
      "it moves. Take the rook on g6.",
      "f5g6",
      "The king is a royal piece. Later you will meet the two others, which move as it does." },
    { "The general", "10k/11/11/11/5wn4/5F5/11/11/11/K10 w - -,-",
      "The general, F, steps one square diagonally. Two black pieces stand next to yours on "
      "f5. Take the one that it can reach.",
      "f5g6",
      "The piece on f6 was safe: a general keeps to one half of the squares, as a bishop does "
      "in chess." },
    { "The vizier", "10k/11/11/11/5wn4/5V5/11/11/11/K10 w - -,-",
      "The vizier, V, steps one square along a rank or a file. The same two pieces stand next "
      "to f5. Take the one that it can reach.",
      "f5f6", "The vizier is slow, but in time it can get to every square of the main board." },
    { "The war engine", "10k/11/11/5r5/5PK5/5W5/11/11/11/K10 w - -,-",
      "The war engine, W, leaps exactly two squares along a rank or a file. What stands "
      "between does not matter. Leap over your pawn and take the rook on f7.",
      "f5f7",
      "Four kinds of piece leap, and none of them can be blocked: the war engine, the "
      "elephant, the knight and the camel." },
    { "The elephant", "10k/11/11/7n3/6pg4/5E5/11/11/11/K10 w - -,-",
      "The elephant, E, leaps exactly two squares diagonally. Leap over the black pawn and "
      "take the knight on h7.",
      "f5h7",
      "The pawn is unharmed: a leap captures only where it lands. An elephant reaches few "
      "squares, and is the weakest piece after the pawns." },
    { "The knight", "10k/11/6c4/6r4/11/5N5/11/11/11/K10 w - -,-",
      "The knight, N, leaps two squares one way and one the other, as in chess. Capture with "
      "the knight on f5.",
      "f5g7",
      "The piece on g8 was one square too far for a knight. It is a camel, which comes next." },
    { "The camel", "10k/11/6r4/6n4/11/5C5/11/11/11/K10 w - -,-",
      "The camel, C, is a longer knight: it leaps three squares one way and one the other. "
      "Capture with the camel on f5.",
      "f5g8", "A camel cannot shorten its leap, so the knight on g7 was safe from it." },
    { "The rook", "10k/11/2g8/11/11/11/11/2R2PE2n2/11/K10 w - -,-",
      "The rook, R, goes any distance along a rank or a file, over empty squares. Two black "
      "pieces are in line with yours on c3. Take the one that it can reach.",
      "c3c8",
      "Your own pawn hid the knight on i3. There is no queen, and the rook is the strongest "
      "piece." },
    { "The picket", "10k/11/2r5n2/11/6v4/5T5/11/11/11/K10 w - -,-",
      "The picket, T, goes two or more squares along a diagonal, over empty squares. It "
      "cannot stop or capture on the first. Three black pieces are in line with yours on f5. "
      "Take the one that it can reach.",
      "f5c8",
      "The vizier on g6 was too near to be taken, and yet it blocked the way to the knight on "
      "i8." },
    { "The giraffe", "11/6r4/11/10k/11/5G5/7PE1r1/11/11/K10 w - -,-",
      "The giraffe, G, goes one square diagonally, and then outwards for three or more "
      "squares along the rank or the file. Every square on its way must be empty. Take the "
      "rook that your giraffe on f5 can reach.",
      "f5g9",
      "It went by g6, g7 and g8. The way to j4 led over g4, h4 and i4, and your pawn stood in "
      "it." },
    { "Pawns capture", "10k/11/11/11/5pnc4/5PN5/11/11/11/K10 w - -,-",
      "A pawn steps straight ahead on to an empty square, but captures one square diagonally "
      "forwards. Capture with the pawn on f5.",
      "f5g6", "All eleven pawns move and capture alike. They differ in what they become." },
    { "Promotion", "10k/3PG7/11/11/11/11/11/11/11/K10 w - -,-",
      "On the last rank a pawn becomes the piece that it belongs to, with no choice. PG is "
      "the pawn of giraffes. Move it to d10.",
      "d9d10",
      "It is a giraffe now, however many you have already. Only the pawn of kings and the "
      "pawn of pawns have rules of their own." },
    { "Check", "10k/11/5r5/11/11/11/3N7/11/11/5K5 w - -,-",
      "A side's only royal piece may not be left under attack. The rook on f8 gives check. "
      "You could step aside, but this time put the knight in its way.",
      "d4f3 d4f5",
      "As in chess, a check is answered by moving away, blocking or capturing. This game has "
      "more answers, as you will see." },
    { "The prince", "10k/5PK5/r10/11/11/11/11/11/11/K10 w - -,-",
      "The pawn of kings, PK, becomes a prince, H, which is royal and moves as a king. A side "
      "with two royal pieces is never in check. So answer the rook's check by promoting on "
      "f10.",
      "f9f10",
      "Your king is still attacked, but that is no check now. Black may capture it, and you "
      "would play on with the prince." },
    { "Taking a king", "11/2h2k5/11/11/11/11/11/11/5R5/K10 w - -,-",
      "Black has a king and a prince, so either may be captured like any other piece. Take "
      "the king on f9.",
      "f2f9",
      "The game goes on. The prince is Black's last royal piece, so the rook's attack on it "
      "is check." },
    { "The pawn of pawns", "6r3k/2PP8/11/11/11/11/11/11/11/K10 w - -,-",
      "The pawn of pawns, PP, has to cross the board three times. End its first run on c10, "
      "and never mind the rook.",
      "c9c10",
      "It waits there as P1. A waiting pawn attacks nothing and cannot be captured, but it "
      "stands in the way of both sides." },
    { "The jump: a fork", "2P17k/11/11/11/2n1r6/11/11/11/11/K10 w - -,-",
      "Whenever you like, the waiting pawn may jump to a square from which it attacks two "
      "enemy pieces as a pawn does. Fork the knight on c6 and the rook on e6.",
      "c10d5",
      "It has landed as P2, and is on its second run. It moves, and can be captured, like any "
      "pawn again." },
    { "The jump: a trap", "2P12k4e/9V1/8pt2/11/11/11/11/11/11/K10 w - -,-",
      "The waiting pawn may also jump to attack one piece that cannot move, such as the "
      "elephant on k10. It removes what stands where it lands, even a piece of your own. Jump "
      "to j9.",
      "c10j9",
      "That cost you the vizier. Only a royal piece or a waiting pawn cannot be landed on." },
    { "The restart", "3r6k/2P28/11/11/11/11/11/5n5/11/K10 w - -,-",
      "When P2 reaches the last rank, it goes on at once to its restart square, f3, and "
      "removes what stands there, of either colour. Take the rook on d10, and see what "
      "happens to the knight on f3.",
      "c9d10",
      "One move took two pieces. The pawn is on f3 as P3, for its third run. Black's restart "
      "square is f8." },
    { "Barring a restart", "10k/11/11/4K6/11/11/11/11/2p28/11 w - -,-",
      "While a royal piece of either side stands on its restart square, a second-run pawn "
      "cannot move to the last rank. Black's on c2 is about to restart on f8. Bar it with "
      "your king.",
      "e7f8",
      "The pawn is stuck for as long as your king stays. It still attacks b1 and d1, and "
      "could give check there." },
    { "The third run", "10k/2P38/11/11/11/11/11/11/11/K10 w - -,-",
      "At the end of its third run the pawn of pawns becomes an adventitious king, A. Move it "
      "to c10.",
      "c9c10",
      "The adventitious king is royal and moves as a king, like the prince. It also has one "
      "right that is its alone." },
    { "The swap", "10k/4rrr4/11/11/11/11/1N9/11/11/5K5 w w -,-",
      "Once in a game, a king in check may change places with a piece of its own side, "
      "however far away, if that ends the check. This would be mate otherwise. Move the king "
      "from f1 on to your knight on b4.",
      "f1b4",
      "A prince or an adventitious king cannot swap. The partner cannot be the waiting pawn, "
      "nor any pawn that would land on its last rank." },
    { "The citadel", "10k/11/K10/11/11/11/11/11/r10/1r9 w - -,-",
      "A king that enters the enemy's citadel draws the game, even from check. Black's is z9, "
      "and its doors are a8, a9 and a10. You are two rooks down: save the game.",
      "a8z9",
      "A draw, and the only kind that the rules know. So run for the citadel when you are "
      "losing, and guard your own when you are winning." },
    { "Shutting the citadel", "11/11/11/11/11/11/11/10A/8k2/K10 w - -,-",
      "Only an adventitious king may enter its own citadel, and the enemy's king cannot enter "
      "one that is occupied. Black's king is making for l2. Get there first, from the door "
      "k3.",
      "k3l2",
      "The game goes on. Nothing can attack your adventitious king in there, while it attacks "
      "the doors k1, k2 and k3." },
    { "Leaving the citadel", "11/5k5/11/11/11/11/11/10r/11/K10 w - A,-",
      "The adventitious king may step out to any of the three doors, and capture there. Take "
      "the rook on k3 from l2.",
      "l2k3", "It may go in and out as often as you like." },
    { "Checkmate", "10k/R10/11/11/11/11/11/11/11/1R3K5 w - -,-",
      "A side that has no legal move loses. Black has no swap left, and your rook on a9 holds "
      "the king on the last rank. Give checkmate.",
      "b1b10",
      "You have won. In a game, see first whether the king could swap, reach your citadel, or "
      "be joined by a prince." },
    { "Stalemate wins", "10k/8K2/11/10V/11/11/11/11/11/11 w - -,-",
      "A side that has no legal move loses even if it is not in check. Black's king has only "
      "k9 left. Take that square from it with the vizier on k7.",
      "k7k8",
      "You have won. A king that is not in check cannot swap, so no swap saves it from "
      "stalemate." },
    { "The feminine array",
      "e1c1vkf1c1e/rntgwpkwgtnr/prpnptpgpv1pfpepcpwpp/11/11/11/11/"
      "PPPWPCPEPF1PVPGPTPNPR/RNTGWPKWGTNR/E1C1FKV1C1E w wb -,- feminine",
      "The first lesson showed the masculine array, the usual start. This is the feminine "
      "one: the king stands on the first rank, behind its pawn. Move the pawn of kings, on "
      "f2.",
      "f2f3",
      "The rules are the same, except that the restart squares are f2 and f9, where the pawns "
      "of kings begin." },
    { "The third array",
      "e1c1vkf1c1e/rnwtgpkgtwnr/prpnptpgpv1pfpepcpwpp/11/11/11/11/"
      "PPPWPCPEPF1PVPGPTPNPR/RNWTGPKGTWNR/E1C1FKV1C1E w wb -,- third",
      "The third array is the feminine one with the war engines, pickets and giraffes in "
      "other places. The giraffes on e2 and g2 have a way out through f3. Move one of them.",
      "e2f6 e2f7 e2f8 e2f9 g2f6 g2f7 g2f8 g2f9",
      "Here too the restart squares are f2 and f9. You have now seen every piece and every "
      "rule." },
    { 0 },
};

static enum cli_exit run(const struct cli_args *args)
{
    return screen_tour(args, tamerlane_look(), lessons);
}

static void offer(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    screen_offer_lessons(out, lessons);
}

const struct cli_verb tamerlane_tour_verb = {
    .name = "tour",
    .operands = "[LESSON]",
    .offer = offer,
    .summary = "learn the rules by making a move for each",
    .about = "It begins at the first lesson, or at the one with the number given.\n",
    .examples = "tamerlane tour\n"
                "tamerlane tour --plain 17\n",
    .options = { cli_board_settings, SCREEN_OPTIONS },
    .run = run,
};
