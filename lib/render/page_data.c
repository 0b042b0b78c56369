#include "render/page_data.h"

#include "chess/castling.h"
#include "chess/fen.h"
#include "chess/notation.h"
#include "chess/rules.h"
#include "pgn/commands.h"
#include "pgn/facts.h"
#include "pgn/setup.h"
#include "render/look_diagram.h"

struct writer {
    struct buffer *out;
    const struct pgn_game *game;
    enum pgn_pieces pieces;
    struct diagram_board board;
    struct diagram marked;
    struct pgn_remarks remarks;
};

static void add_square(struct buffer *out, int square)
{
    buffer_add_bytes(out, square_name(square).text, 2);
}

static void add_carry(struct buffer *out, int from, int to)
{
    buffer_add_char(out, ' ');
    add_square(out, from);
    add_square(out, to);
}

static void add_changes(struct buffer *out, chess_move move)
{
    const int from = move_from(move);
    const int to = move_to(move);
    const enum chess_move_kind kind = move_kind(move);
    if (kind == MOVE_CASTLING) {
        add_carry(out, from, castling_king_target(from, to));
        add_carry(out, to, castling_rook_target(from, to));
    } else if (kind != MOVE_NULL) {
        add_carry(out, from, to);
    }
    if (kind == MOVE_PROMOTION)
        buffer_printf(out, " =%c", piece_letter(move_promotion(move), WHITE));
    if (kind == MOVE_EN_PASSANT) {
        buffer_add(out, " -");
        add_square(out, square_at(square_file(to), square_rank(from)));
    }
}

/* In Chess960 the spelling of a right can change when another rook comes or goes. */
static void add_rights(struct buffer *out, const struct chess_position *before,
                       const struct chess_position *after)
{
    char old[SQUARES];
    char new[SQUARES];
    const struct text was = text_between(old, chess_write_castling(before, old));
    const struct text is = text_between(new, chess_write_castling(after, new));
    if (!text_equals(was, is) || before->en_passant != after->en_passant)
        buffer_printf(out, " :%.*s:%s", TEXT_SHOWN(is),
                      after->en_passant == NO_SQUARE ? "-" : square_name(after->en_passant).text);
}

static void add_move(const struct writer *writer, struct chess_position *pos, chess_move move)
{
    const struct chess_position before = *pos;
    char san[GAME_MOVE_SIZE];
    buffer_add_char(writer->out, '"');
    pgn_add_in_language(
        writer->out, text_between(san, chess_write_and_play(pos, move, GAME_NOTATION_SHORT, san)),
        writer->pieces);
    add_changes(writer->out, move);
    add_rights(writer->out, &before, pos);
    buffer_add_char(writer->out, '"');
}

static void put_marks(struct writer *writer, pgn_index node)
{
    const struct diagram *marked = &writer->marked;
    writer->marked.mark_count = 0;
    diagram_add_noted_marks(&writer->marked, writer->game, node);
    for (int i = 0; i < marked->mark_count; i++) {
        const struct diagram_mark *mark = &marked->marks[i];
        if (i == 0)
            json_add_key(writer->out, "marks");
        buffer_printf(writer->out, "%c\"%s %s%s\"", i == 0 ? '[' : ',',
                      render_paint_names[mark->paint],
                      diagram_square_name(marked->board, mark->from).text,
                      diagram_square_name(marked->board, mark->to).text);
    }
    buffer_add(writer->out, marked->mark_count > 0 ? "]" : "");
}

static void put_figures(struct writer *writer, pgn_index node)
{
    struct pgn_remarks *remarks = &writer->remarks;
    pgn_remarks_of(remarks, writer->game, node);
    if (remarks->eval.kind != SCORE_NONE)
        json_put_int(writer->out, remarks->eval.kind == SCORE_MATE ? "mate" : "cp",
                     remarks->eval.value);
    if (remarks->clock_ms != PGN_NO_CLOCK) {
        json_add_key(writer->out, "clock");
        buffer_add_fixed(writer->out, remarks->clock_ms, 3, 0);
    }
}

static void put_judgement(const struct writer *writer, pgn_index node,
                          const struct chess_position *before)
{
    const struct pgn_game *game = writer->game;
    const pgn_index judged = pgn_find_note(game, node, PGN_JUDGEMENT);
    const pgn_index best = pgn_find_note(game, node, PGN_BEST);
    if (judged)
        json_put_string(writer->out, "judgement",
                        pgn_judgement_name(game->notes[judged].judgement));
    if (best) {
        struct chess_position pos = *before;
        json_add_key(writer->out, "best");
        add_move(writer, &pos, (chess_move)game->notes[best].best);
    }
}

static void put_glyphs(const struct writer *writer, pgn_index node)
{
    const struct pgn_game *game = writer->game;
    const pgn_index first = pgn_find_note(game, node, PGN_GLYPH);
    if (!first)
        return;
    json_add_key(writer->out, "nags");
    for (pgn_index i = first; i; i = game->notes[i].next)
        if (game->notes[i].kind == PGN_GLYPH)
            buffer_printf(writer->out, "%c%d", i == first ? '[' : ',', game->notes[i].glyph);
    buffer_add_char(writer->out, ']');
}

/* The comment without any command. It lasts until the writer's remarks are next used. */
static struct text words_of(struct writer *writer, struct text comment)
{
    struct buffer *words = &writer->remarks.text;
    words->size = 0;
    pgn_add_words(words, comment);
    return buffer_text(words);
}

static void add_line(struct writer *writer, pgn_index head, struct chess_position pos);

static void put_after(struct writer *writer, pgn_index node, const struct chess_position *before)
{
    const struct pgn_game *game = writer->game;
    bool opened = false;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        const struct pgn_note *note = &game->notes[i];
        const struct text words =
            note->kind == PGN_COMMENT ? words_of(writer, note->comment) : text_of("");
        if (note->kind != PGN_VARIATION && words.size == 0)
            continue;
        json_add_comma(writer->out);
        buffer_add(writer->out, opened ? "" : "\"after\":[");
        opened = true;
        if (note->kind == PGN_VARIATION)
            add_line(writer, note->variation, *before);
        else
            json_add_string(writer->out, words);
    }
    buffer_add(writer->out, opened ? "]" : "");
}

static void add_notes(struct writer *writer, pgn_index node, const struct chess_position *before)
{
    json_add_comma(writer->out);
    buffer_add_char(writer->out, '{');
    put_figures(writer, node);
    put_glyphs(writer, node);
    put_judgement(writer, node, before);
    put_marks(writer, node);
    put_after(writer, node, before);
    buffer_add_char(writer->out, '}');
}

static void add_line(struct writer *writer, pgn_index head, struct chess_position pos)
{
    const struct pgn_game *game = writer->game;
    buffer_add_char(writer->out, '[');
    add_notes(writer, head, &pos);
    for (pgn_index node = game->nodes[head].next; node; node = game->nodes[node].next) {
        const struct chess_position before = pos;
        buffer_add_char(writer->out, ',');
        add_move(writer, &pos, (chess_move)game->nodes[node].move);
        if (game->nodes[node].first_note)
            add_notes(writer, node, &before);
    }
    buffer_add_char(writer->out, ']');
}

static void add_heading(struct buffer *out, const struct page_game *shown)
{
    const struct pgn_game *game = shown->game;
    struct game_position last;
    struct pgn_time_control control;
    buffer_add(out, "{\"tags\":[");
    for (size_t i = 0; i < game->tag_count; i++) {
        buffer_add(out, i == 0 ? "[" : ",[");
        json_add_string(out, game->tags[i].name);
        buffer_add_char(out, ',');
        json_add_string(out, game->tags[i].value);
        buffer_add_char(out, ']');
    }
    buffer_add(out, "],\"fen\":\"");
    fen_add(out, chess_of(&game->start));
    buffer_add_char(out, '"');
    json_put_string(out, "result", pgn_result_name(pgn_known_result(game)));
    json_put_int(out, "plies", pgn_line_length(game, PGN_MAIN_LINE));
    pgn_final_position(game, &last);
    json_put_string(out, "status", game->rules->ending(&last, pgn_final_occurrences(game)).status);
    if (pgn_time_control_of(game, &control)) {
        json_put_int(out, "time", control.seconds);
        json_put_int(out, "increment", control.increment);
    }
    if (shown->opening) {
        json_add_key(out, "opening");
        opening_begin_json(out, shown->opening);
        buffer_add_char(out, '}');
    }
    if (shown->summary.size > 0) {
        json_add_key(out, "summary");
        buffer_add_text(out, shown->summary);
    }
    buffer_add(out, "}\n");
}

void page_data_add(struct buffer *out, const struct page_game *game, enum pgn_pieces pieces)
{
    struct writer writer = {
        .out = out, .game = game->game, .pieces = pieces, .board = chess_look()->board()
    };
    writer.marked.board = &writer.board;
    add_heading(out, game);
    add_line(&writer, PGN_MAIN_LINE, *chess_of(&game->game->start));
    out->failed |= writer.remarks.text.failed;
    buffer_release(&writer.remarks.text);
}
