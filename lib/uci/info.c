#include "uci/info.h"

/* Past any real search, and small enough to be added up and turned into a rate. */
#define MOST_NODES INT64_C(1000000000000000)

/* Removes the next word if it is a number, and returns it held within +-`most`; else `fallback`. */
static int64_t take_number(struct text *rest, int64_t most, int64_t fallback)
{
    struct text after = *rest;
    int64_t number;
    if (!text_to_int(text_take_word(&after), &number))
        return fallback;
    *rest = after;
    return number > most ? most : number < -most ? -most : number;
}

static int64_t take_count(struct text *rest, int64_t most)
{
    const int64_t count = take_number(rest, most, 0);
    return count > 0 ? count : 0;
}

static void take_score(struct text *rest, enum score_kind kind, struct uci_info *info)
{
    const int64_t value = take_number(rest, SCORE_MAX_VALUE, INT64_MAX);
    /* "mate 0" says that the game is over, and we ask only about games that are not. */
    if (kind != SCORE_MATE || value != 0)
        score_set(&info->score, kind, value);
}

static void take_chances(struct text *rest, struct uci_info *info)
{
    info->has_chances = true;
    for (size_t i = 0; i < COUNT_OF(info->chances); i++) {
        info->chances[i] = (int)take_number(rest, 1000, -1);
        info->has_chances &= info->chances[i] >= 0;
    }
}

bool uci_info_parse(struct text line, struct uci_info *info)
{
    *info = (struct uci_info){ .rank = 1, .pv = text_of("") };
    if (!text_is(text_take_word(&line), "info"))
        return false;
    for (struct text word; (word = text_take_word(&line)).size > 0 && !text_is(word, "string");) {
        if (text_is(word, "depth"))
            info->depth = (int)take_count(&line, INT16_MAX);
        else if (text_is(word, "multipv"))
            info->rank = (int)take_number(&line, INT32_MAX, 1);
        else if (text_is(word, "nodes"))
            info->nodes = take_count(&line, MOST_NODES);
        else if (text_is(word, "cp") || text_is(word, "mate"))
            take_score(&line, text_is(word, "cp") ? SCORE_CENTIPAWNS : SCORE_MATE, info);
        else if (text_is(word, "lowerbound") || text_is(word, "upperbound"))
            info->is_bound = true;
        else if (text_is(word, "wdl"))
            take_chances(&line, info);
        else if (text_is(word, "pv"))
            info->pv = text_trim(line);
    }
    return true;
}
