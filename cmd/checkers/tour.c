/* The lessons of `checkers tour`. Each text fits the notes of a screen of 80 by 24. */
#include "checkers/verbs.h"
#include "screen/verbs.h"

static const struct lesson lessons[] = {
    { "The board", "startpos",
      "The game is played on the 32 dark squares, which are numbered from Black's side. Black "
      "begins. A man steps one square diagonally forwards. Move any man that can, such as "
      "11-15.",
      "11-15 9-13 9-14 10-14 10-15 11-16 12-16",
      "A step is written as its two squares with a hyphen. The sides take turns, and nobody "
      "may pass." },
    { "White's men", "W:W21-32:B1-10,12,15",
      "White's men go the other way, towards the low numbers. Answer with the man on 22.",
      "22-17 22-18", "A man never steps backwards, so each of its moves is for good." },
    { "Capturing", "B:W18,30:B4,15",
      "A man captures by jumping an enemy piece next to it, on to the empty square beyond. If "
      "you can capture, you must: try 4-8 and see. Then jump from 15 over 18.",
      "15x22",
      "The piece that was jumped leaves the board. A capture is written with an x: 15x22." },
    { "Forwards only", "B:W10,19,30:B15",
      "A man captures only forwards, as it steps. Two white men stand next to yours on 15. "
      "Take the one that you can.",
      "15x24",
      "The man on 10 is behind yours, and safe from it for good, unless yours becomes a king." },
    { "Chains", "B:W10,18,32:B6",
      "A piece that can jump again from where it lands must go on, in the same move, and may "
      "turn on the way. Take two men, from 6 by way of 15 to 22.",
      "6x22", "You could not have stopped on 15. A chain is written by its ends: 6x22." },
    { "A free choice", "B:W10,11,19,27:B7",
      "Of several captures you may choose any, and not only the longest. The man on 7 can "
      "take three men or one. To see that it is allowed, take only the man on 10.",
      "7x14",
      "That is legal, although the three would have been better here. Only the chain that you "
      "begin must be finished." },
    { "Naming the way", "B:W6,7,14,15,K32:B2",
      "Two chains lead from 2 to 18, so the ends do not say which you mean. Then name every "
      "landing square. Take the men on 6 and 14, by way of 9.",
      "2x9x18",
      "That was 2x9x18. The other chain, 2x11x18, would have taken the men on 7 and 15." },
    { "Crowning", "B:W12:B26",
      "A man that reaches the far row is crowned, and is a king from then on. For Black that "
      "row is 29 to 32, and for White 1 to 4. Crown your man.",
      "26-30 26-31", "You may have any number of kings." },
    { "A crown ends a move", "B:W26,27:B22",
      "Being crowned ends the move, even in the middle of a chain. Jump from 22 over 26.", "22x31",
      "The new king may not go on over 27 in this move, so White has time to get away." },
    { "Kings", "B:W29:BK15",
      "A king steps one square in any of the four diagonal directions. Move your king on 15 "
      "backwards, as no man could.",
      "15-10 15-11",
      "One square is all: a king does not fly along a diagonal, as it does in some other "
      "kinds of draughts." },
    { "Kings capture", "B:W18,19,29:BK14",
      "A king also jumps in all four directions, and may mix them in one chain. Take two men: "
      "forwards from 14 to 23, and then backwards to 16.",
      "14x16",
      "A king must capture when it can, just as a man must. And a man may capture a king." },
    { "A ring", "B:W6,7,14,15,32:BK2",
      "A king's chain may even end where it began, but no piece is jumped twice. Take four "
      "men with the king on 2, by way of 9, 18 and 11, or the other way round.",
      "2x9x18x11x2 2x11x18x9x2", "The king is back on 2, and four men are gone." },
    { "Winning", "B:W18:B14",
      "A side that cannot move has lost. Mostly that is because it has no pieces left. Take "
      "White's last man.",
      "14x23", "You have won. Black moves first, so a win for Black is written 1-0." },
    { "Winning by a block", "B:W29:B21,22",
      "A side whose pieces are all blocked cannot move either, and loses too. White's man on "
      "29 can only go to 25. Shut it in so that it cannot jump.",
      "21-25", "You have won: the man on 22 stands where White's would have to land." },
    { "Draws", "B:WK14:BK1",
      "A game is drawn when a position comes for the third time, or after forty moves each "
      "with no capture and no man's move. Squares 1 and 5 are a double corner. Keep your king "
      "in it.",
      "1-5",
      "One king cannot drive another out of a double corner. Go to and fro there, and the "
      "game is drawn." },
    { 0 },
};

static enum cli_exit run(const struct cli_args *args)
{
    return screen_tour(args, checkers_look(), lessons);
}

static void offer(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    screen_offer_lessons(out, lessons);
}

const struct cli_verb checkers_tour_verb = {
    .name = "tour",
    .operands = "[LESSON]",
    .offer = offer,
    .summary = "learn the rules by making a move for each",
    .about = "It begins at the first lesson, or at the one with the number given.\n",
    .examples = "checkers tour\n"
                "checkers tour --plain 5\n",
    .options = { SCREEN_OPTIONS },
    .run = run,
};
