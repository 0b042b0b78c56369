#include "screen/hand.h"

void hand_drop(struct hand *hand)
{
    hand->holding = hand->pressed_again = hand->hinting = false;
    hand->choice_count = hand->hop_count = 0;
}

bool hand_has_touched(const struct hand *hand, struct diagram_square square)
{
    for (int i = 0; i < hand->hop_count; i++)
        if (diagram_same_square(hand->hops[i], square))
            return true;
    return diagram_same_square(hand->held, square);
}

void hand_point(struct hand *hand, const struct diagram_board *board, int files, int ranks)
{
    struct diagram_square squares[DIAGRAM_MOST_SQUARES];
    const int count = diagram_squares(board, squares);
    const struct diagram_square from = hand->cursor;
    int least = INT32_MAX;
    for (int i = 0; i < count; i++) {
        const int across = squares[i].file - from.file;
        const int up = squares[i].rank - from.rank;
        const int onward = across * files + up * ranks;
        const int aside = abs(across * ranks) + abs(up * files);
        /* Up and down a board of only dark squares, the cursor zigzags within a pair of files. */
        const int cost = files != 0
                             ? onward + 100 * aside
                             : 10 * onward + 4 * aside + (squares[i].file / 2 != from.file / 2);
        const bool fits =
            hand->pointing ? onward > 0 && aside <= (board->number && ranks != 0) : true;
        const int distance = hand->pointing ? cost : abs(across) + abs(up);
        if (fits && diagram_square_name(board, squares[i]).text[0] && distance < least) {
            least = distance;
            hand->cursor = squares[i];
        }
    }
    hand->pointing = hand->placed = true;
}

/* What is left of a move that starts on a square and agrees with the hops so far. */
struct course {
    int stops; /* 0 if the move is no such one */
    struct diagram_square next;
    struct diagram_square last;
};

static struct course course_of(const struct hand *hand, const struct game_look *look,
                               const struct game_position *pos, game_move move,
                               struct diagram_square from)
{
    const struct diagram_mark way = look->arrow(pos, move);
    struct diagram_square stops[LOOK_MOST_STOPS] = { way.to };
    const int count = look->stops ? look->stops(move, stops) : 1;
    bool agrees = diagram_same_square(way.from, from) && count > hand->hop_count;
    for (int i = 0; agrees && i < hand->hop_count; i++)
        agrees = diagram_same_square(stops[i], hand->hops[i]);
    return agrees ? (struct course){ count - hand->hop_count, stops[hand->hop_count], way.to }
                  : (struct course){ 0 };
}

bool hand_targets(const struct hand *hand, const struct game_look *look,
                  const struct game_position *pos, bool targets[HAND_SPAN][HAND_SPAN])
{
    game_move moves[GAME_MAX_MOVES];
    bool any = false;
    for (int i = hand->holding ? look->rules()->generate(pos, moves) : 0; i-- > 0;) {
        const struct course course = course_of(hand, look, pos, moves[i], hand->held);
        if (course.stops > 0)
            any = targets[course.next.rank][course.next.file + 1] =
                targets[course.last.rank][course.last.file + 1] = true;
    }
    return any;
}

bool hand_hop(struct hand *hand, const struct game_look *look, const struct game_position *pos,
              struct diagram_square square)
{
    game_move moves[GAME_MAX_MOVES];
    for (int i = look->rules()->generate(pos, moves); i-- > 0;) {
        const struct course course = course_of(hand, look, pos, moves[i], hand->held);
        if (course.stops > 1 && diagram_same_square(course.next, square)) {
            hand->hops[hand->hop_count++] = square;
            return true;
        }
    }
    return false;
}

game_move hand_reach(struct hand *hand, const struct game_look *look,
                     const struct game_position *pos, struct diagram_mark way)
{
    game_move moves[GAME_MAX_MOVES];
    const int count = look->rules()->generate(pos, moves);
    int found = 0;
    hand->choice_count = hand->chosen = 0;
    for (int i = 0; i < count && found < HAND_MOST_CHOICES; i++) {
        const struct course course = course_of(hand, look, pos, moves[i], way.from);
        if (course.stops == 0 || !diagram_same_square(course.last, way.to))
            continue;
        /* Hop by hop, the last one is not in doubt, though a longer way may end there too. */
        if (course.stops == 1 && hand->hop_count > 0)
            return moves[i];
        hand->choices[found++] = moves[i];
    }
    hand->choice_count = found > 1 ? found : 0;
    return found == 1 ? hand->choices[0] : GAME_NO_MOVE;
}

static struct look_man arrival_of(const struct game_look *look, const struct game_position *pos,
                                  game_move move)
{
    struct game_position after = *pos;
    look->rules()->play(&after, move);
    return look->man_at(&after, look->arrow(pos, move).to);
}

static bool is_promotion(const struct hand *hand, const struct game_look *look,
                         const struct game_position *pos)
{
    return arrival_of(look, pos, hand->choices[0]).kind !=
           arrival_of(look, pos, hand->choices[1]).kind;
}

void hand_add_choice(struct buffer *out, const struct hand *hand, const struct game_look *look,
                     const struct game_position *pos, int index)
{
    if (is_promotion(hand, look, pos))
        buffer_add(out, look->face(arrival_of(look, pos, hand->choices[index])).name);
    else
        game_add_move(out, look->rules(), pos, hand->choices[index], GAME_NOTATION_LONG);
}

game_move hand_choose(const struct hand *hand, const struct game_look *look,
                      const struct game_position *pos, struct text answer)
{
    struct error ignored;
    game_move spelled = GAME_NO_MOVE;
    if (look->rules()->parse_move(pos, answer, &spelled, &ignored) != STATUS_OK)
        spelled = GAME_NO_MOVE;
    for (int i = 0; i < hand->choice_count; i++) {
        const struct look_face face = look->face(arrival_of(look, pos, hand->choices[i]));
        const bool named =
            text_is_any_case(answer, face.name) || text_is_any_case(answer, face.token);
        if (hand->choices[i] == spelled || (answer.size == 1 && answer.data[0] == '1' + i) ||
            (named && is_promotion(hand, look, pos)))
            return hand->choices[i];
    }
    return GAME_NO_MOVE;
}
