#include "explore/games.h"

#include "chess/moves.h"
#include "chess/rules.h"
#include "explore/appraise.h"
#include "explore/grow.h"
#include "pgn/facts.h"
#include "pgn/setup.h"

/* Most moves are made in one game only, so that game's result and ratings fit in the edge. */
enum { RATING_BITS = 14, MOST_RATING = (1 << RATING_BITS) - 1, RESULT_SHIFT = 2 * RATING_BITS };

struct digest_head {
    char print[GRAPH_PRINT_SIZE];
    uint32_t input;
    uint32_t game; /* as an edge holds it */
};

/* One follows for each position. */
struct digest_ply {
    struct graph_sketch sketch;
    uint16_t code; /* of the move that led here; 0 at the start, and after a null move */
};

/* How often the input in hand has held a game. */
struct graph_sighting {
    uint32_t input;
    uint32_t copies;
};

/* One that does not fit is no real rating. */
static uint32_t packed_rating(const struct pgn_game *game, const char *tag)
{
    const int64_t rating = pgn_rating_in(game, tag);
    return rating <= MOST_RATING ? (uint32_t)rating : 0;
}

static uint32_t single_game(const struct pgn_game *game)
{
    static const uint32_t results[] = { [PGN_UNFINISHED] = RESULT_UNKNOWN,
                                        [PGN_WHITE_WINS] = RESULT_WHITE,
                                        [PGN_BLACK_WINS] = RESULT_BLACK,
                                        [PGN_DRAWN] = RESULT_DRAW };
    return GRAPH_ONE_GAME | results[pgn_known_result(game)] << RESULT_SHIFT |
           packed_rating(game, "BlackElo") << RATING_BITS | packed_rating(game, "WhiteElo");
}

static struct text known_tag(const struct pgn_game *game, const char *name)
{
    const struct text value = text_trim(pgn_tag(game, name));
    return pgn_is_unknown(value) ? text_of("") : value;
}

/* Each site has its own tag for it. */
static struct text time_of_day(const struct pgn_game *game)
{
    static const char *const tags[] = { "UTCTime", "Time", "StartTime", "EndTime",
                                        "GameStartTime" };
    struct text time = text_of("");
    for (size_t i = 0; i < COUNT_OF(tags) && time.size == 0; i++)
        time = known_tag(game, tags[i]);
    return time;
}

/* Sources spell events and ratings differently, so those count only where no name tells more. */
static uint64_t add_occasion(uint64_t hash, const struct pgn_game *game)
{
    static const char *const tags[] = { "White", "Black", "Date", "Round" };
    static const char *const others[] = { "Event", "Site", "WhiteElo", "BlackElo" };
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        hash = hash_add_text(hash, known_tag(game, tags[i]));
    const bool nameless = known_tag(game, "White").size + known_tag(game, "Black").size == 0;
    for (size_t i = 0; nameless && i < COUNT_OF(others); i++)
        hash = hash_add_text(hash, known_tag(game, others[i]));
    return hash_add_text(hash, time_of_day(game));
}

/* Unlike pgn_identity_of this is stored, and two games on different days are two games. */
static void take_print(char print[GRAPH_PRINT_SIZE], const struct pgn_game *game, uint32_t result)
{
    const struct graph_key start = graph_key_of(chess_of(&game->start));
    uint64_t hashes[] = { 1, 2 };
    for (size_t i = 0; i < COUNT_OF(hashes); i++) {
        hashes[i] =
            add_occasion(hash_add(hash_add(hashes[i], graph_key_hash(&start)), result), game);
        for (pgn_index at = game->nodes[PGN_MAIN_LINE].next; at; at = game->nodes[at].next)
            hashes[i] = hash_add(hashes[i], graph_code_of((chess_move)game->nodes[at].move));
    }
    memcpy(print, hashes, GRAPH_PRINT_SIZE);
}

void graph_digest_game(struct buffer *out, const struct pgn_game *game, uint32_t input,
                       struct appraiser *appraiser)
{
    struct digest_head head = { .input = input, .game = single_game(game) };
    take_print(head.print, game, head.game >> RESULT_SHIFT & 3);
    buffer_add_bytes(out, &head, sizeof head);
    struct chess_position pos = *chess_of(&game->start);
    struct digest_ply ply = { graph_sketch_of(&pos, appraiser ? appraise(appraiser, &pos) : 0), 0 };
    buffer_add_bytes(out, &ply, sizeof ply);
    for (pgn_index at = game->nodes[PGN_MAIN_LINE].next; at; at = game->nodes[at].next) {
        const chess_move move = (chess_move)game->nodes[at].move;
        const int estimate = appraiser ? appraise_after(appraiser, &pos, move) : 0;
        chess_play(&pos, move);
        ply = (struct digest_ply){ graph_sketch_of(&pos, estimate), graph_code_of(move) };
        buffer_add_bytes(out, &ply, sizeof ply);
    }
}

static struct graph_tally tally_of_single_game(uint32_t game)
{
    struct graph_tally tally = { 0 };
    tally.results[game >> RESULT_SHIFT & 3] = 1;
    for (enum color side = WHITE; side <= BLACK; side++) {
        tally.rating_sums[side] = game >> side * RATING_BITS & MOST_RATING;
        tally.rated[side] = tally.rating_sums[side] > 0;
    }
    return tally;
}

struct graph_tally graph_tally_of(struct graph *graph, const struct graph_edge *edge)
{
    if (edge->games & GRAPH_ONE_GAME)
        return tally_of_single_game(edge->games);
    return *(const struct graph_tally *)graph_read(graph, PART_TALLIES, edge->games);
}

void graph_tally_add(struct graph_tally *sum, const struct graph_tally *more)
{
    for (enum graph_result result = 0; result < RESULTS; result++)
        sum->results[result] += more->results[result];
    for (enum color side = WHITE; side <= BLACK; side++) {
        sum->rated[side] += more->rated[side];
        sum->rating_sums[side] += more->rating_sums[side];
    }
}

static void count_game(struct graph *graph, struct graph_edge *edge, uint32_t game)
{
    struct graph_table *table = &graph->tables[PART_TALLIES];
    struct graph_tally *tallies = table->space.data;
    if (edge->games == GRAPH_NONE) {
        edge->games = game;
        return;
    }
    if (edge->games & GRAPH_ONE_GAME) {
        tallies[table->count] = tally_of_single_game(edge->games);
        edge->games = (uint32_t)table->count++;
    }
    const struct graph_tally one = tally_of_single_game(game);
    graph_tally_add(&tallies[edge->games], &one);
}

void graph_importer_release(struct graph_importer *self)
{
    names_release(&self->prints);
    free(self->sightings);
    free(self->edges);
}

static bool number_print(struct graph_importer *self, const char *print, size_t *number)
{
    const size_t fresh = self->prints.count;
    struct graph_sighting *sightings =
        array_reserve(self->sightings, &self->sighting_room, fresh + 1, sizeof *sightings);
    if (!sightings)
        return false;
    self->sightings = sightings;
    sightings[fresh] = (struct graph_sighting){ 0 };
    return names_add(&self->prints, (struct text){ print, GRAPH_PRINT_SIZE }, number);
}

/* STATUS_END if the graph has this copy of the game. */
static enum status enrol(struct graph_importer *self, const struct digest_head *head,
                         struct error *err)
{
    struct graph_table *table = &self->graph->tables[PART_GAMES];
    size_t number;
    if (!graph_make_room(self->graph, PART_GAMES, 1))
        return error_no_memory(err);
    struct graph_game *games = table->space.data;
    for (size_t i = self->prints.count; i < table->count; i++)
        if (!number_print(self, games[i].print, &number))
            return error_no_memory(err);
    if (!number_print(self, head->print, &number))
        return error_no_memory(err);
    if (number == table->count)
        memcpy(games[table->count++].print, head->print, GRAPH_PRINT_SIZE);
    struct graph_sighting *sighting = &self->sightings[number];
    *sighting =
        (struct graph_sighting){ head->input,
                                 sighting->input == head->input ? sighting->copies + 1 : 1 };
    if (sighting->copies <= games[number].copies)
        return STATUS_END;
    games[number].copies++;
    return STATUS_OK;
}

static struct digest_ply ply_at(struct text plies, size_t index)
{
    struct digest_ply ply;
    memcpy(&ply, plies.data + index * sizeof ply, sizeof ply);
    return ply;
}

static bool is_among(const graph_id *edges, size_t count, graph_id edge)
{
    while (count > 0 && edges[count - 1] != edge)
        count--;
    return count > 0;
}

static void add_plies(struct graph_importer *self, struct text plies, size_t count, uint32_t game)
{
    struct graph *graph = self->graph;
    for (size_t i = 0; i < count; i++) {
        const struct digest_ply ply = ply_at(plies, i);
        graph_expect(graph, &ply.sketch.key);
    }
    size_t counted = 0;
    graph_id from = GRAPH_NONE;
    for (size_t i = 0; i < count; i++) {
        const struct digest_ply ply = ply_at(plies, i);
        const graph_id to = graph_add_sketch(graph, &ply.sketch);
        const graph_id id = ply.code ? graph_add_edge(graph, from, ply.code, to) : GRAPH_NONE;
        /* A game that repeats a move is still one game. */
        if (id && !(graph_edge(graph, id)->games && is_among(self->edges, counted, id))) {
            count_game(graph, graph_edge(graph, id), game);
            self->edges[counted++] = id;
        }
        from = to;
    }
}

enum status graph_import(struct graph_importer *self, struct text digest, struct error *err)
{
    struct graph *graph = self->graph;
    struct digest_head head;
    memcpy(&head, digest.data, sizeof head);
    const enum status status = enrol(self, &head, err);
    self->known += status == STATUS_END;
    if (status != STATUS_OK)
        return status == STATUS_END ? STATUS_OK : status;
    const struct text plies = text_after(digest, sizeof head);
    const size_t count = plies.size / sizeof(struct digest_ply);
    graph_id *edges = array_reserve(self->edges, &self->edge_room, count, sizeof *edges);
    self->edges = edges ? edges : self->edges;
    if (!edges || !graph_make_room(graph, PART_TALLIES, count))
        return error_no_memory(err);
    if (graph_reserve(graph, count, err) != STATUS_OK)
        return err->code;
    add_plies(self, plies, count, head.game);
    if (count - 1 > graph->totals.depth)
        graph->totals.depth = count - 1;
    graph->totals.games++;
    self->added++;
    return STATUS_OK;
}
