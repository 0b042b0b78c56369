/* A position's prediction: as JSON, as EPD, and as a table. */
#include "analyze/predict.h"

#include "chess/notation.h"
#include "cli/positions.h"
#include "cli/terminal.h"

enum { USUAL_LINES = 5 };

struct forecast {
    struct cli_board board;
    struct game_ending ending;
    struct prediction prediction;
    int order[CHESS_MAX_MOVES];
    int count;
};

static struct chess_move_name name_of(const struct forecast *forecast, int rank,
                                      enum game_notation notation)
{
    return chess_move_name(chess_of(&forecast->board.pos),
                           forecast->prediction.moves[forecast->order[rank]], notation);
}

static float chance_of(const struct forecast *forecast, int rank)
{
    return forecast->prediction.chances[forecast->order[rank]];
}

static void put_expected(struct buffer *out, const struct prediction *prediction)
{
    static const char *const keys[PREDICT_OUTCOMES] = { "win", "draw", "loss" };
    predict_put_chance(out, "expected", prediction_expected_score(prediction));
    json_add_key(out, "chances");
    buffer_add_char(out, '{');
    for (int i = 0; i < PREDICT_OUTCOMES; i++)
        predict_put_chance(out, keys[i], prediction->outcomes[i]);
    buffer_add_char(out, '}');
}

static void add_json(struct buffer *out, const struct forecast *forecast)
{
    static const char *const replaced[] = { "status",  "predicted_for", "expected",
                                            "chances", "predictions",   NULL };
    cli_begin_board(out, &forecast->board, replaced + (forecast->count > 0));
    if (forecast->count > 0) {
        json_put_int(out, "predicted_for", forecast->prediction.rating);
        put_expected(out, &forecast->prediction);
    } else {
        json_put_string(out, "status", forecast->ending.status);
    }
    buffer_add(out, ",\"predictions\":[");
    for (int rank = 0; rank < forecast->count; rank++) {
        json_add_comma(out);
        buffer_add_char(out, '{');
        json_put_string(out, "uci", name_of(forecast, rank, GAME_NOTATION_MACHINE).text);
        json_put_string(out, "san", name_of(forecast, rank, GAME_NOTATION_SHORT).text);
        predict_put_chance(out, "p", chance_of(forecast, rank));
        buffer_add_char(out, '}');
    }
    buffer_add(out, "]}\n");
}

static bool is_others_operation(struct text name)
{
    static const char *const ours[] = { "status", "predicted_for", "expected", "predicted", "p",
                                        NULL };
    return !text_is_listed(name, ours);
}

static void add_epd(struct buffer *out, const struct forecast *forecast)
{
    cli_add_epd(out, &forecast->board, is_others_operation);
    if (forecast->count == 0) {
        buffer_printf(out, " status \"%s\";\n", forecast->ending.status);
        return;
    }
    buffer_add(out, " predicted");
    for (int rank = 0; rank < forecast->count; rank++)
        buffer_printf(out, " %s", name_of(forecast, rank, GAME_NOTATION_SHORT).text);
    buffer_add(out, "; p");
    for (int rank = 0; rank < forecast->count; rank++)
        buffer_printf(out, " %.4f", (double)chance_of(forecast, rank));
    buffer_printf(out, "; expected %.3f; predicted_for %d;\n",
                  (double)prediction_expected_score(&forecast->prediction),
                  forecast->prediction.rating);
}

static void add_table(struct buffer *out, const struct forecast *forecast, bool color)
{
    enum { BAR_COLUMNS = 40 };
    const struct cli_board *board = &forecast->board;
    const bool black = chess_of(&board->pos)->turn == BLACK;
    const float *outcomes = forecast->prediction.outcomes;
    board->rules->format(&board->pos, out);
    buffer_add_char(out, '\n');
    terminal_add_ink(out, color, INK_FAINT);
    game_add_ending(out, board->rules, board->rules->ply(&board->pos), forecast->ending);
    if (forecast->count > 0)
        buffer_printf(
            out, ". Rated %d, White wins %.0f%%, draws %.0f%% and loses %.0f%%",
            forecast->prediction.rating, 100.0 * outcomes[black ? PREDICT_LOSS : PREDICT_WIN],
            100.0 * outcomes[PREDICT_DRAW], 100.0 * outcomes[black ? PREDICT_WIN : PREDICT_LOSS]);
    buffer_add_char(out, '.');
    terminal_add_ink(out, color, INK_PLAIN);
    buffer_add_char(out, '\n');
    for (int rank = 0; rank < forecast->count; rank++) {
        buffer_printf(out, "%3d  %-7s %5.1f%%  ", rank + 1,
                      name_of(forecast, rank, GAME_NOTATION_SHORT).text,
                      100.0 * chance_of(forecast, rank));
        terminal_add_bar(out, chance_of(forecast, rank), BAR_COLUMNS);
        buffer_add_char(out, '\n');
    }
}

/* A position that was given as another and its moves, as in UCI, has those for its past. */
static void recall(struct predict_past *past, struct cli_record *record,
                   const struct cli_board *board)
{
    struct game_position pos;
    struct text text;
    struct error ignored;
    game_move move;
    const char *word =
        cli_position_text(record, &text) ? text_find(text, text_of(" moves ")) : NULL;
    if (word &&
        board->rules->parse(&pos, text_between(text.data, word), NULL, &ignored) == STATUS_OK) {
        struct text rest = text_between(word + strlen(" moves "), text_end(text));
        predict_past_start(past, chess_of(&pos));
        while (game_take_move(board->rules, &pos, &rest, &move, &ignored) == STATUS_OK)
            predict_past_play(past, (chess_move)move);
        if (chess_same(&past->pos, chess_of(&board->pos)))
            return;
    }
    predict_past_start(past, chess_of(&board->pos));
}

void predict_position(struct cli_record *record, const struct crowd *crowd, int lines)
{
    struct forecast forecast = { .count = 0 };
    struct predict_past past;
    if (!cli_read_board(record, chess_rules(), &forecast.board))
        return;
    forecast.ending = game_ending_unclaimed(chess_rules()->ending(&forecast.board.pos, 1));
    if (forecast.ending.outcome == GAME_PLAYING) {
        recall(&past, record, &forecast.board);
        forecast.prediction =
            predictor_run(&crowd->predictors[record->worker], &past, crowd->rating);
        forecast.count = prediction_rank(&forecast.prediction, forecast.order,
                                         lines          ? lines
                                         : record->json ? CHESS_MAX_MOVES
                                                        : USUAL_LINES);
    }
    if (record->json) {
        add_json(record->out, &forecast);
    } else if (terminal_gets_output(record->args)) {
        record->styled = true;
        cli_start_paragraph(record);
        add_table(record->out, &forecast, terminal_wants_color(record->args));
    } else {
        add_epd(record->out, &forecast);
    }
}
