/* A player's figures as JSON. */
#include "annotate/standings.h"

#include "motifs/words.h"

static const char *const color_keys[COLORS] = { "white", "black" };

static void put_figures(struct buffer *out, const struct scorecard_row *row)
{
    if (row->games > 0) {
        json_put_int(out, "games", row->games);
        json_put_int(out, "won", row->won);
        json_put_int(out, "drawn", row->drawn);
        json_put_int(out, "lost", row->lost);
        json_add_key(out, "accuracy");
        buffer_add_fixed(out, scorecard_accuracy(row), 1, 1);
    }
    json_put_int(out, "moves", row->moves);
    json_put_int(out, "acpl", scorecard_acpl(row));
    for (enum pgn_judgement judgement = PGN_INACCURACY; judgement <= PGN_BLUNDER; judgement++)
        json_put_int(out, summary_count_keys[judgement], row->judged[judgement]);
}

static void put_row(struct buffer *out, const char *key, const struct scorecard_row *row)
{
    if (row->moves == 0)
        return;
    json_add_key(out, key);
    buffer_add_char(out, '{');
    put_figures(out, row);
    buffer_add_char(out, '}');
}

static void put_openings(struct buffer *out, const struct standings_player *player, size_t top)
{
    buffer_add(out, ",\"openings\":[");
    for (size_t i = 0; i < player->opening_count && i < top; i++) {
        const struct standings_opening *opening = &player->openings[i];
        buffer_add(out, i == 0 ? "{\"name\":" : ",{\"name\":");
        json_add_string(out, opening->name);
        json_put_string(out, "color", color_keys[opening->color]);
        put_figures(out, &opening->row);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void put_motifs(struct buffer *out, const struct scorecard *card)
{
    enum motif_kind kinds[MOTIF_KINDS];
    const int count = scorecard_rank_motifs(card, kinds);
    buffer_add(out, ",\"motifs\":[");
    for (int i = 0; i < count; i++) {
        buffer_add(out, i == 0 ? "{" : ",{");
        json_put_string(out, "name", motif_name(kinds[i]));
        json_put_int(out, "allowed", card->allowed[kinds[i]]);
        json_put_int(out, "missed", card->missed[kinds[i]]);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    json_put_int(out, "without_motif", card->without_motif);
}

static void put_bands(struct buffer *out, const struct scorecard *card)
{
    buffer_add(out, ",\"time_left\":[");
    for (int band = 0; band < SCORECARD_BANDS; band++) {
        if (card->bands[band].moves == 0)
            continue;
        json_add_comma(out);
        buffer_printf(out, "{\"from\":%d", scorecard_band_floors[band]);
        if (band > 0)
            json_put_int(out, "under", scorecard_band_floors[band - 1]);
        put_figures(out, &card->bands[band]);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

void standings_add_record(struct buffer *out, const struct standings_player *player, size_t top)
{
    const struct scorecard *card = &player->card;
    buffer_add(out, "{\"player\":");
    json_add_string(out, player->name);
    put_figures(out, &card->all);
    json_put_int(out, "missed_wins", card->missed_wins);
    for (enum color color = WHITE; color <= BLACK; color++)
        put_row(out, color_keys[color], &card->colors[color]);
    buffer_add(out, ",\"phases\":{");
    for (enum chess_phase phase = CHESS_OPENING; phase <= CHESS_ENDGAME; phase++)
        put_row(out, chess_phase_name(phase), &card->phases[phase]);
    buffer_add_char(out, '}');
    put_openings(out, player, top);
    put_motifs(out, card);
    put_bands(out, card);
    buffer_add(out, "}\n");
}
