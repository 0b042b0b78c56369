#include "perft/finding.h"

#include "base/utf8.h"
#include "cli/terminal.h"
#include "perft/counter.h"

static void add_move_words(struct buffer *out, const struct perft_line *line,
                           const struct perft_move_list *list)
{
    const struct game_position pos = perft_line_after(line, line->count);
    for (int i = 0; i < list->count; i++) {
        buffer_add(out, i > 0 ? " " : "");
        game_add_move(out, line->rules, &pos, list->items[i], GAME_NOTATION_MACHINE);
    }
}

/* The parts that text and JSON share. Lists of moves have spaces between them. */
enum part { POSITION, START, MOVES, MISSING, EXTRA, REPEATED, MISCOUNTED, SPOILER };

static struct text part_of(const struct perft_finding *finding, enum part part, struct buffer *out)
{
    const struct perft_line *line = &finding->line;
    const struct perft_difference *difference = &finding->difference;
    buffer_clear(out);
    if (part == POSITION || part == START) {
        perft_line_restate(out, line, part == START ? 0 : line->count);
    } else if (part == MOVES) {
        game_add_line(out, line->rules, &line->start, line->moves, line->count,
                      GAME_NOTATION_MACHINE, false);
    } else if (part == MISSING || part == REPEATED) {
        add_move_words(out, line, part == MISSING ? &difference->missing : &difference->repeated);
    } else if (part == EXTRA) {
        buffer_add(out, difference->extra);
    } else if (part == MISCOUNTED && (difference->fault == PERFT_WRONG_BRANCHES ||
                                      difference->fault == PERFT_WRONG_ENDING)) {
        add_move_words(out, line, &difference->suspects);
    } else if (part == SPOILER && finding->spoiling_move > 0) {
        const struct game_position pos = perft_line_after(line, finding->spoiling_move - 1);
        game_add_move(out, line->rules, &pos, line->moves[finding->spoiling_move - 1],
                      GAME_NOTATION_MACHINE);
    }
    return text_trim(buffer_text(out));
}

static const struct {
    const char *key;
    const char *headline;
} faults[] = {
    [PERFT_WRONG_MOVES] = { "moves", "The engine's moves are wrong in this position." },
    [PERFT_WRONG_BRANCHES] = { "branches", "The engine miscounts under some moves of this "
                                           "position, yet is right when\n"
                                           "asked about the positions after them. Look at how it "
                                           "makes and takes back\n"
                                           "moves while it counts, and at its hash table." },
    [PERFT_WRONG_SUM] = { "sum", "The engine's total is not the sum of its moves' counts." },
    [PERFT_WRONG_TOTAL] = { "total",
                            "The engine's total is wrong in this position; it lists no moves." },
    [PERFT_WRONG_ENDING] = { "ending", "The move ends the game, and the engine counts it as a "
                                       "node. A line that ends\n"
                                       "in mate or stalemate before the last ply must count 0." },
    [PERFT_FAILED] = { "failure", "The engine fails in this position." },
    [PERFT_HUNG] = { "timeout", "The engine hangs in this position, or needs a longer --timeout." },
};

static const char *headline_of(const struct perft_difference *difference)
{
    if (difference->fault == PERFT_WRONG_ENDING && difference->suspects.count == 0)
        return "The game has ended in this position, and the engine counts it as a node.";
    return faults[difference->fault].headline;
}

static bool gave_no_count(const struct perft_difference *difference)
{
    return difference->fault == PERFT_FAILED || difference->fault == PERFT_HUNG;
}

static void add_field(struct buffer *out, const char *label, struct text value)
{
    if (value.size == 0)
        return;
    buffer_printf(out, "%-12s", label);
    utf8_add_printable(out, value);
    buffer_add_char(out, '\n');
}

static void add_fields(struct buffer *out, const struct perft_finding *finding, bool color,
                       struct buffer *scratch)
{
    const struct perft_difference *difference = &finding->difference;
    add_field(out, "position:", part_of(finding, POSITION, scratch));
    if (finding->line.count > 0) {
        add_field(out, "from:", part_of(finding, START, scratch));
        add_field(out, "moves:", part_of(finding, MOVES, scratch));
    }
    terminal_add_ink(out, color, INK_RED);
    add_field(out, "missing:", part_of(finding, MISSING, scratch));
    add_field(out, "extra:", part_of(finding, EXTRA, scratch));
    add_field(out, "repeated:", part_of(finding, REPEATED, scratch));
    add_field(out, "miscounted:", part_of(finding, MISCOUNTED, scratch));
    if (gave_no_count(difference))
        add_field(out, "failure:", text_of(difference->failure.text));
    terminal_add_ink(out, color, INK_PLAIN);
    buffer_clear(scratch);
    buffer_printf(scratch, "%d: expected ", finding->depth);
    buffer_add_uint(scratch, difference->expected);
    if (!gave_no_count(difference)) {
        buffer_add(scratch, ", got ");
        buffer_add_uint(scratch, difference->got);
    }
    add_field(out, "depth:", buffer_text(scratch));
}

void add_finding(struct buffer *out, const struct game *game, const struct perft_finding *finding,
                 struct finding_style style)
{
    struct buffer scratch = { 0 };
    terminal_add_ink(out, style.color, INK_BOLD);
    buffer_add(out, headline_of(&finding->difference));
    terminal_add_ink(out, style.color, INK_PLAIN);
    buffer_add(out, "\n\n");
    const struct game_position pos = perft_line_after(&finding->line, finding->line.count);
    game->draw(out, &pos, style.fancy, style.color);
    buffer_add_char(out, '\n');
    add_fields(out, finding, style.color, &scratch);
    const struct text spoiler = part_of(finding, SPOILER, &scratch);
    if (spoiler.size > 0)
        buffer_printf(
            out,
            "\nThe fault vanishes when the position is set up afresh, so it lies in making\n"
            "moves: the engine's state is wrong from %.*s on (ply %d of those above).\n",
            TEXT_SHOWN(spoiler), finding->spoiling_move);
    else if (finding->line.count > 0)
        buffer_add(out, "\nThe fault also shows when the position is set up afresh.\n");
    out->failed |= scratch.failed;
    buffer_release(&scratch);
}

static void put_text(struct buffer *out, const char *key, struct text text)
{
    json_add_key(out, key);
    json_add_string(out, text);
}

static void put_words(struct buffer *out, const char *key, struct text words)
{
    json_add_key(out, key);
    buffer_add_char(out, '[');
    for (struct text word; (word = text_take_word(&words)).size > 0;) {
        json_add_comma(out);
        json_add_string(out, word);
    }
    buffer_add_char(out, ']');
}

void put_finding(struct buffer *out, const struct perft_finding *finding)
{
    const struct perft_difference *difference = &finding->difference;
    struct buffer scratch = { 0 };
    json_add_key(out, "fault");
    buffer_add_char(out, '{');
    json_put_string(out, "kind", faults[difference->fault].key);
    put_text(out, "fen", part_of(finding, POSITION, &scratch));
    put_words(out, "moves", part_of(finding, MOVES, &scratch));
    json_put_int(out, "depth", finding->depth);
    json_put_uint(out, "expected", difference->expected);
    if (gave_no_count(difference))
        json_put_string(out, "error", difference->failure.text);
    else
        json_put_uint(out, "got", difference->got);
    put_words(out, "missing", part_of(finding, MISSING, &scratch));
    put_words(out, "extra", part_of(finding, EXTRA, &scratch));
    put_words(out, "repeated", part_of(finding, REPEATED, &scratch));
    put_words(out, "miscounted", part_of(finding, MISCOUNTED, &scratch));
    json_put_bool(out, "vanishes", finding->spoiling_move > 0);
    if (finding->spoiling_move > 0)
        put_text(out, "spoiled_by", part_of(finding, SPOILER, &scratch));
    buffer_add_char(out, '}');
    out->failed |= scratch.failed;
    buffer_release(&scratch);
}
