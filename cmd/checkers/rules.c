/* The rules in words, each with a position whose moves the generator lists. */
#include "checkers/verbs.h"
#include "cli/legal.h"
#include "cli/topics.h"

static const struct cli_topic topics[] = {
    { "board", "The board",
      "Play is on the 32 dark squares, which are known by their numbers. Black starts\n"
      "with twelve men on 1 to 12 and moves first. White's are on 21 to 32.\n",
      "B:W21-32:B1-12", NULL },
    { "men", "Men",
      "A man steps one square diagonally forwards, to an empty square. Black's go\n"
      "towards the high numbers and White's towards the low.\n",
      "B:W25,32:B10,12", NULL },
    { "captures", "Captures",
      "A piece captures by jumping an enemy next to it, to the empty square beyond.\n"
      "Men jump only forwards, but may take kings. Whoever can capture must: here the\n"
      "man on 1 may not move.\n",
      "B:W19,30:B1,15", NULL },
    { "chains", "Chains",
      "A piece that can jump again goes on, in the same move, until it cannot. Where\n"
      "there is a choice, any chain may be taken, and it need not be the longest.\n",
      "B:W10,11,19,27:B7", NULL },
    { "crowning", "Crowning",
      "A man that reaches the far row becomes a king, and that ends the move. Here the\n"
      "new king on 31 may not go on over 27.\n",
      "B:W26,27:B22", NULL },
    { "kings", "Kings",
      "A king steps one square, and jumps, in all four diagonal directions. It does not\n"
      "fly along a diagonal.\n",
      "B:W29:BK15", NULL },
    { "rings", "Rings",
      "A king's chain may cross its own path, and even end where it began, but no piece\n"
      "is jumped twice. The two ways round a ring count as two moves.\n",
      "B:W6,7,14,15:BK2", NULL },
    { "winning", "Winning",
      "A side that cannot move has lost, whether its pieces are all taken or blocked.\n"
      "Here Black's last man is shut in. A result of 1-0 is a win for Black.\n",
      "B:W25,30:B21", NULL },
    { "draws", "Draws",
      "The game is drawn when a position comes for the third time with the same side to\n"
      "move, or after forty moves each with no capture and no man's move. A lone king\n"
      "holds another off by going to and fro in a double corner, 1 and 5 or 28 and 32.\n",
      "B:WK14:BK1", NULL },
    { "notation", "Notation",
      "A step is written 11-15, and a capture 15x24. A chain needs only its ends,\n"
      "unless another has the same: here 2x18 would not do. A position is the side to\n"
      "move, White's squares and Black's, with K before a king.\n",
      "B:W6,7,14,15,K32:B2", NULL },
};

static void add_legal_moves(struct buffer *out, const struct game_position *pos)
{
    struct legal_move listed[GAME_MAX_MOVES];
    const int count = legal_list(checkers_rules(), pos, checkers_game.order, listed);
    buffer_add(out, count > 0 ? "Legal moves:" : "There is no legal move.");
    for (int i = 0; i < count; i++)
        buffer_printf(out, " %s", listed[i].name);
    buffer_add_char(out, '\n');
}

static void illustrate(struct buffer *out, const struct cli_topic *topic,
                       const struct game_position *pos, const struct cli_args *args)
{
    checkers_game.draw(out, pos, cli_show_style(args), args);
    buffer_printf(out, "\n%s  ", topic->position);
    checkers_game.add_caption(out, pos, args);
    add_legal_moves(out, pos);
}

static enum cli_exit run(const struct cli_args *args)
{
    const struct cli_topics all = { topics, (int)COUNT_OF(topics), NULL, illustrate };
    return cli_run_topics(args, &all);
}

static void offer(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    topics_offer(out, topics, (int)COUNT_OF(topics));
}

const struct cli_verb checkers_rules_verb = {
    .name = "rules",
    .operands = "[TOPIC...]",
    .offer = offer,
    .summary = "explain the game, with example positions",
    .about = "The topics are board, men, captures, chains, crowning, kings, rings, winning,\n"
             "draws and notation. In JSON each is a position that the other verbs can read.\n",
    .examples = "checkers rules\n"
                "checkers rules --json chains | checkers moves\n",
    .options = { cli_show_options, cli_output_options },
    .run = run,
};
