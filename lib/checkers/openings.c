#include "checkers/openings.h"

#include "checkers/notation.h"

/* Two moves, and each third that may follow. "!" marks those for mail play and "?" the barred. */
static const char *const families[] = {
    "9-13 21-17 5-9 6-9 10-14?",
    "9-13 22-17 13x22",
    "9-13 22-18 6-9 10-14! 10-15 11-15 11-16! 12-16",
    "9-13 23-18 5-9 6-9 10-14? 10-15 11-15 11-16! 12-16",
    "9-13 23-19 5-9 6-9 10-14 10-15! 11-16",
    "9-13 24-19 5-9 6-9 10-14 10-15? 11-15 11-16",
    "9-13 24-20 5-9 6-9 10-14 10-15 11-15 11-16! 12-16?",
    "9-14 22-17 5-9 6-9 11-15 11-16",
    "9-14 22-18 5-9 10-15 11-15 11-16 12-16? 14-17?",
    "9-14 23-18 14x23",
    "9-14 23-19 5-9 10-15? 11-16 14-18",
    "9-14 24-19 5-9 10-15? 11-15 11-16",
    "9-14 24-20 5-9 10-15 11-15 11-16",
    "10-14 22-17 7-10 9-13! 11-15! 11-16! 14-18",
    "10-14 22-18 6-10 7-10 11-15 11-16 12-16",
    "10-14 23-18 14x23",
    "10-14 23-19 6-10 7-10 11-15 11-16 14-18",
    "10-14 24-19 6-10 7-10 11-15? 11-16 14-18",
    "10-14 24-20 6-10 7-10 11-15 11-16 14-18",
    "10-15 21-17 6-10 7-10 9-13 9-14? 11-16 15-18",
    "10-15 22-17 6-10 7-10 9-13 9-14? 11-16 15-19",
    "10-15 22-18 15x22",
    "10-15 23-18 6-10 7-10 9-14 11-16 12-16",
    "10-15 23-19 6-10 7-10 11-16!",
    "10-15 24-19 15x24",
    "10-15 24-20 6-10 7-10 11-16? 15-19",
    "11-15 21-17 8-11 9-13 9-14 10-14? 15-19",
    "11-15 22-17 8-11 9-13 15-18 15-19",
    "11-15 22-18 15x22",
    "11-15 23-18 8-11 9-14 10-14 12-16 15-19",
    "11-15 23-19 8-11 9-13 9-14",
    "11-15 24-19 15x24",
    "11-15 24-20 8-11 12-16 15-18",
    "11-16 21-17 7-11 8-11 9-13 9-14 10-14? 16-20",
    "11-16 22-17 7-11 8-11 9-13! 16-20",
    "11-16 22-18 7-11 8-11 10-15? 16-19 16-20",
    "11-16 23-18 7-11 8-11 9-14 10-14 16-20",
    "11-16 23-19 16x23!",
    "11-16 24-19 7-11 8-11 10-15? 16-20",
    "11-16 24-20 7-11 16-19",
    "12-16 21-17 9-13 9-14 16-19 16-20",
    "12-16 22-17 16-19 16-20",
    "12-16 22-18 16-19 16-20",
    "12-16 23-18 9-14? 16-19 16-20",
    "12-16 23-19 16x23?",
    "12-16 24-19 16-20",
    "12-16 24-20 8-12 10-15!",
};

static void play_word(struct checkers_opening *opening, struct text word)
{
    const game_move move = checkers_find_move(&opening->pos.board, word);
    opening->moves[opening->pos.ply] = move;
    checkers_play(&opening->pos, move);
}

int checkers_list_openings(enum checkers_deck deck, struct checkers_opening out[CHECKERS_OPENINGS])
{
    int count = 0, number = 0;
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        struct text rest = text_of(families[i]);
        struct checkers_opening stem = { .pos = checkers_start() };
        while (stem.pos.ply < CHECKERS_OPENING_PLIES - 1)
            play_word(&stem, text_take_word(&rest));
        for (struct text word; (word = text_take_word(&rest)).size > 0;) {
            struct checkers_opening opening = stem;
            opening.number = ++number;
            opening.deck = text_drop(&word, "?")   ? CHECKERS_BARRED
                           : text_drop(&word, "!") ? CHECKERS_MAIL
                                                   : CHECKERS_CROSSBOARD;
            play_word(&opening, word);
            if (opening.deck <= deck)
                out[count++] = opening;
        }
    }
    return count;
}
