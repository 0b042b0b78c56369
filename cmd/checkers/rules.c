/* The rules in words, each with a position whose moves the generator lists. */
#include "checkers/verbs.h"
#include "cli/board.h"
#include "cli/report.h"
#include "cli/terminal.h"

struct topic {
    const char *name;
    const char *title;
    const char *words; /* lines of up to 80 columns */
    const char *position;
};

static const struct topic topics[] = {
    { "board", "The board",
      "Play is on the 32 dark squares, which are known by their numbers. Black starts\n"
      "with twelve men on 1 to 12 and moves first. White's are on 21 to 32.\n",
      "B:W21-32:B1-12" },
    { "men", "Men",
      "A man steps one square diagonally forwards, to an empty square. Black's go\n"
      "towards the high numbers and White's towards the low.\n",
      "B:W25,32:B10,12" },
    { "captures", "Captures",
      "A piece captures by jumping an enemy next to it, to the empty square beyond.\n"
      "Men jump only forwards, but may take kings. Whoever can capture must: here the\n"
      "man on 1 may not move.\n",
      "B:W19,30:B1,15" },
    { "chains", "Chains",
      "A piece that can jump again goes on, in the same move, until it cannot. Where\n"
      "there is a choice, any chain may be taken, and it need not be the longest.\n",
      "B:W10,11,19,27:B7" },
    { "crowning", "Crowning",
      "A man that reaches the far row becomes a king, and that ends the move. Here the\n"
      "new king on 31 may not go on over 27.\n",
      "B:W26,27:B22" },
    { "kings", "Kings",
      "A king steps one square, and jumps, in all four diagonal directions. It does not\n"
      "fly along a diagonal.\n",
      "B:W29:BK15" },
    { "rings", "Rings",
      "A king's chain may cross its own path, and even end where it began, but no piece\n"
      "is jumped twice. The two ways round a ring count as two moves.\n",
      "B:W6,7,14,15:BK2" },
    { "winning", "Winning",
      "A side that cannot move has lost, whether its pieces are all taken or blocked.\n"
      "Here Black's last man is shut in. A result of 1-0 is a win for Black.\n",
      "B:W25,30:B21" },
    { "draws", "Draws",
      "The game is drawn when a position comes for the third time with the same side to\n"
      "move, or after forty moves each with no capture and no man's move. A lone king\n"
      "holds another off by going to and fro in a double corner, 1 and 5 or 28 and 32.\n",
      "B:WK14:BK1" },
    { "notation", "Notation",
      "A step is written 11-15, and a capture 15x24. A chain needs only its ends,\n"
      "unless another has the same: here 2x18 would not do. A position is the side to\n"
      "move, White's squares and Black's, with K before a king.\n",
      "B:W6,7,14,15,K32:B2" },
};

static const struct topic *topic_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        if (text_is_any_case(text_of(name), topics[i].name))
            return &topics[i];
    return NULL;
}

static void add_legal_moves(struct buffer *out, const struct game_position *pos)
{
    game_move moves[CHECKERS_MAX_MOVES];
    int count = checkers_generate(&checkers_of(pos)->board, moves);
    buffer_add(out, count > 0 ? "Legal moves:" : "There is no legal move.");
    while (count > 0) {
        int first = 0;
        for (int i = 1; i < count; i++)
            if (checkers_game.order(moves[i]) < checkers_game.order(moves[first]))
                first = i;
        buffer_add_char(out, ' ');
        game_add_move(out, checkers_rules(), pos, moves[first], GAME_NOTATION_LONG);
        moves[first] = moves[--count];
    }
    buffer_add_char(out, '\n');
}

static void add_for_people(struct buffer *out, const struct topic *topic,
                           const struct game_position *pos, const struct cli_args *args)
{
    const struct render_style style = cli_show_style(args);
    buffer_add(out, out->size > 0 ? "\n" : "");
    terminal_add_ink(out, style.color, INK_BOLD);
    buffer_add(out, topic->title);
    terminal_add_ink(out, style.color, INK_PLAIN);
    buffer_printf(out, "\n\n%s\n", topic->words);
    checkers_game.draw(out, pos, style, args);
    buffer_printf(out, "\n%s  ", topic->position);
    checkers_game.add_caption(out, pos, args);
    add_legal_moves(out, pos);
}

static void add_record(struct buffer *out, const struct topic *topic, const struct cli_board *board)
{
    cli_begin_board(out, board, NULL);
    json_put_string(out, "topic", topic->name);
    json_add_key(out, "text");
    struct buffer words = { 0 };
    for (const char *c = topic->words; c[1]; c++)
        buffer_add_char(&words, (char)(*c == '\n' ? ' ' : *c));
    json_add_string(out, buffer_text(&words));
    buffer_add(out, "}\n");
    out->failed |= words.failed;
    buffer_release(&words);
}

static enum cli_exit refuse_topic(const struct cli_args *args, const char *name)
{
    struct error err;
    error_set(&err, STATUS_INVALID, "unknown topic '%.*s'; the topics are",
              TEXT_SHOWN(text_of(name)));
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        error_append(&err, "%s %s", i > 0 ? "," : "", topics[i].name);
    return cli_usage(args, "%s", err.text);
}

static enum cli_exit run(const struct cli_args *args)
{
    for (int i = 0; i < args->operand_count; i++)
        if (!topic_named(args->operands[i]))
            return refuse_topic(args, args->operands[i]);
    const bool json = cli_has(args, &cli_output_options[OPTION_JSON]);
    const int count = args->operand_count > 0 ? args->operand_count : (int)COUNT_OF(topics);
    struct buffer out = { 0 };
    struct error err;
    enum status status = STATUS_OK;
    for (int i = 0; i < count && status == STATUS_OK; i++) {
        const struct topic *topic =
            args->operand_count > 0 ? topic_named(args->operands[i]) : &topics[i];
        struct cli_board board = { .rules = checkers_rules(), .operations = text_of("") };
        status = board.rules->parse(&board.pos, text_of(topic->position), NULL, &err);
        if (status == STATUS_OK && json)
            add_record(&out, topic, &board);
        else if (status == STATUS_OK)
            add_for_people(&out, topic, &board.pos, args);
    }
    const enum cli_exit exit =
        status == STATUS_OK ? sink_write_all(args, &out, !json) : cli_fail(args, "%s", err.text);
    buffer_release(&out);
    return exit;
}

const struct cli_verb checkers_rules_verb = {
    .name = "rules",
    .operands = "[TOPIC...]",
    .summary = "explain the game, with example positions",
    .about = "The topics are board, men, captures, chains, crowning, kings, rings, winning,\n"
             "draws and notation. In JSON each is a position that the other verbs can read.\n",
    .examples = "checkers rules\n"
                "checkers rules --json chains | checkers moves\n",
    .options = { cli_show_options, cli_output_options },
    .run = run,
};
