#include "perft/answer.h"

#include "perft/number.h"

enum { MOST_WORDS = 32 };

/* Past `count` the words are empty, so that one may look ahead freely. */
struct words {
    int count;
    struct text items[MOST_WORDS + 5];
};

/* Colour codes count as separators. The sign in "e8=Q" is none. */
static size_t separator_size(struct text text)
{
    if (text_starts(text, "\033[")) {
        size_t size = 2;
        while (size < text.size && !char_is_letter(text.data[size++]))
            continue;
        return size;
    }
    if (text.data[0] == '=')
        return text.size == 1 || !char_is_letter(text.data[1]);
    return char_is_blank(text.data[0]) || char_is_in(text.data[0], ":;,|()[]>\"");
}

static struct words split(struct text line)
{
    static const char *const padding[] = { "", "-", "--", "info", "string", "e.p", NULL };
    struct words words = { 0 };
    for (size_t i = 0; i < COUNT_OF(words.items); i++)
        words.items[i] = text_of("");
    while (line.size > 0 && words.count < MOST_WORDS) {
        const char *start = line.data;
        perft_take_number(&line);
        while (line.size > 0 && separator_size(line) == 0)
            line = text_after(line, 1);
        struct text word = text_between(start, line.data);
        text_drop(&word, ".");
        if (!text_is_listed_any_case(word, padding))
            words.items[words.count++] = word;
        line = text_after(line, line.size > 0 ? separator_size(line) : 0);
    }
    return words;
}

static bool is_number(struct text word)
{
    uint64_t ignored;
    return perft_to_count(word, &ignored);
}

/* An illegal move has to be recognised too, so this goes by its looks. */
static bool looks_like_move(struct text word)
{
    if (word.size < 2 || word.size >= GAME_MOVE_SIZE)
        return false;
    if (text_starts(word, "O-O") || text_starts(word, "0-0") || text_starts(word, "o-o"))
        return true;
    bool has_square = false;
    for (size_t i = 0; i < word.size; i++) {
        const char c = word.data[i];
        if (!char_is_digit(c) && !char_is_in(char_to_lower(c), "abcdefghijknpqrx-=+#"))
            return false;
        has_square |= i > 0 && char_is_digit(c) && !char_is_digit(word.data[i - 1]);
    }
    /* "D5 4865609" is a depth. */
    return has_square && !(word.size <= 3 && word.data[0] == 'D');
}

static game_move legal_move_named(const struct game_rules *rules, const struct game_position *pos,
                                  struct text word)
{
    char lower[GAME_MOVE_SIZE];
    for (size_t i = 0; i < word.size; i++)
        lower[i] = char_to_lower(word.data[i]);
    struct error err;
    game_move move;
    if (rules->parse_move(pos, word, &move, &err) != STATUS_OK &&
        rules->parse_move(pos, (struct text){ lower, word.size }, &move, &err) != STATUS_OK)
        return GAME_NO_MOVE;
    return game_is_legal(rules, pos, move) ? move : GAME_NO_MOVE;
}

/* "e2e4: 600", "12. e2e4 600" or "move e2e4 nodes 600"; at depth 1 also "e2e4". */
static bool find_move(const struct words *words, int depth, struct text *name, uint64_t *nodes)
{
    static const char *const labels[] = { "nodes", "moves", "count", NULL };
    const struct text *word = words->items;
    word += text_is_any_case(*word, "move");
    word += is_number(*word);
    *name = *word++;
    word += text_is_listed_any_case(*word, labels);
    *nodes = 1;
    return looks_like_move(*name) &&
           ((depth == 1 && word->size == 0) || perft_to_count(*word, nodes));
}

/* Removes "depth 5" or the like. False if it names another depth: some count up to the one asked.
 */
static bool drop_depth(struct words *words, int depth)
{
    static const char *const labels[] = { "depth", "perft", "ply", "divide", NULL };
    for (int i = 0; i + 2 <= words->count && words->count > 2; i++) {
        uint64_t named;
        if (!text_is_listed_any_case(words->items[i], labels) ||
            !text_to_uint(words->items[i + 1], &named))
            continue;
        /* What is left of "perft(5) = 4865609" is then "total 4865609". */
        words->items[i] = words->items[i + 1] = text_of("total");
        return named == (uint64_t)depth;
    }
    return true;
}

static bool is_total_label(struct text word)
{
    static const char *const labels[] = { "nodes",     "node",      "total",       "leaves",
                                          "leafs",     "leaf",      "result",      "sum",
                                          "positions", "nodecount", "total_nodes", NULL };
    return text_is_listed_any_case(word, labels);
}

/* Whether these words make the number before them a time or a rate. In "ms 12" they do not. */
static bool is_unit(const struct text *word)
{
    static const char *const units[] = { "ns",      "us",           "ms",           "msec",
                                         "millis",  "milliseconds", "microseconds", "s",
                                         "sec",     "secs",         "second",       "seconds",
                                         "nps",     "knps",         "mnps",         "n/s",
                                         "nodes/s", "nodes/sec",    "nodes/second", NULL };
    if (is_total_label(word[0]))
        return text_is(word[1], "per");
    const bool has_value =
        word[1].size > 0 && char_is_digit(word[1].data[0]) && !is_total_label(word[2]);
    return text_is_listed_any_case(word[0], units) && !has_value;
}

static bool find_total(const struct words *words, uint64_t *total)
{
    static const char *const fillers[] = { "searched", "visited", "counted", "count", "found",
                                           "number",   "of",      "is",      NULL };
    const struct text *word = words->items;
    if (words->count == 1)
        return perft_to_count(word[0], total);
    const bool number_leads = is_number(word[0]) && is_total_label(word[1]);
    for (int i = 0; i < words->count && !number_leads; i++) {
        if (!is_total_label(word[i]))
            continue;
        while (text_is_listed_any_case(word[i + 1], fillers))
            i++;
        if (perft_to_count(word[i + 1], total) && !is_unit(&word[i + 2]))
            return true;
    }
    for (int i = 0; i < words->count; i++)
        if (is_total_label(word[i + 1]) && !text_is(word[i + 2], "per") &&
            perft_to_count(word[i], total))
            return true;
    return false;
}

static bool is_search(const struct words *words)
{
    static const char *const signs[] = { "bestmove", "score", "pv", "currmove", NULL };
    for (int i = 0; i < words->count; i++)
        if (text_is_listed(words->items[i], signs))
            return true;
    return false;
}

enum perft_heard perft_hear(struct perft_answer *answer, const struct game_rules *rules,
                            const struct game_position *pos, int depth, struct text line)
{
    struct words words = split(line);
    struct text name;
    uint64_t nodes;
    if (is_search(&words))
        return PERFT_HEARD_SEARCH;
    if (find_move(&words, depth, &name, &nodes)) {
        if (answer->move_count == PERFT_MOST_ANSWER_MOVES)
            return PERFT_HEARD_TOO_MUCH;
        struct perft_answer_move *item = &answer->moves[answer->move_count++];
        *item = (struct perft_answer_move){ legal_move_named(rules, pos, name), nodes, "" };
        memcpy(item->name, name.data, name.size);
        return PERFT_HEARD_MOVE;
    }
    if (!drop_depth(&words, depth) || !find_total(&words, &nodes))
        return PERFT_HEARD_NOTHING;
    answer->total = nodes;
    return text_is(text_take_word(&line), "info") ? PERFT_HEARD_INFO : PERFT_HEARD_TOTAL;
}

uint64_t perft_answer_sum(const struct perft_answer *answer)
{
    uint64_t sum = 0;
    for (int i = 0; i < answer->move_count; i++)
        if (__builtin_add_overflow(sum, answer->moves[i].nodes, &sum))
            return UINT64_MAX;
    return sum;
}
