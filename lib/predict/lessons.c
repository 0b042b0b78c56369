#include "predict/lessons.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "io/crc.h"

#define MAGIC "TABIYAHS"
#define START MAGIC "\x01\0\0\0" /* with the version */
enum { START_SIZE = sizeof START - 1, STAMP_SIZE = 8, CHECK_SIZE = 4 };

/* So that the model also knows what to make of a position that comes alone. */
enum { ONE_WITHOUT_PAST_IN = 16 };

static size_t size_of(const struct predict_record *record)
{
    return (sizeof *record + record->board.move_count * sizeof(struct predict_move) + 3) / 4 * 4;
}

static enum predict_outcome outcome_for(enum pgn_result result, enum color color)
{
    if (result == PGN_UNFINISHED || result == PGN_DRAWN)
        return result == PGN_DRAWN ? PREDICT_DRAW : PREDICT_OUTCOMES;
    return (result == PGN_WHITE_WINS) == (color == WHITE) ? PREDICT_WIN : PREDICT_LOSS;
}

static void add_record(struct buffer *out, struct predict_record *record,
                       const struct predict_study *study, chess_move played)
{
    const size_t start = out->size;
    record->board = study->board;
    while (study->legal[record->played] != played)
        record->played++;
    buffer_add_bytes(out, record, sizeof *record);
    buffer_add_bytes(out, study->moves, study->board.move_count * sizeof *study->moves);
    while (!out->failed && out->size - start < size_of(record))
        buffer_add_char(out, 0);
}

void predict_add_records(struct buffer *out, const struct pgn_game *game, uint64_t number,
                         const int ratings[COLORS], struct predict_study *study)
{
    struct predict_past past, alone;
    predict_past_start(&past, chess_of(&game->start));
    for (pgn_index at = game->nodes[PGN_MAIN_LINE].next; at; at = game->nodes[at].next) {
        const chess_move move = (chess_move)game->nodes[at].move;
        const bool forgets =
            hash_add(number, (uint64_t)chess_ply(&past.pos)) % ONE_WITHOUT_PAST_IN == 0;
        struct predict_record record;
        memset(&record, 0, sizeof record);
        record.game = (uint32_t)number;
        record.rating = (uint16_t)ratings[past.pos.turn];
        record.outcome = (uint16_t)outcome_for(game->result, past.pos.turn);
        predict_past_start(&alone, &past.pos);
        if (move != CHESS_NULL_MOVE) {
            predict_study(study, forgets ? &alone : &past);
            add_record(out, &record, study, move);
        }
        predict_past_play(&past, move);
    }
}

struct text lessons_begin(void)
{
    return (struct text)TEXT_LITERAL(START);
}

struct text lessons_take(struct lessons_writer *writer, struct text records)
{
    writer->check = crc_add(writer->check, records);
    return records;
}

void lessons_add_end(struct buffer *out, const struct lessons_writer *writer)
{
    const size_t start = out->size;
    bytes_add_fixed(out, writer->stamp, STAMP_SIZE);
    bytes_add_fixed(out, crc_add(writer->check, text_after(buffer_text(out), start)), CHECK_SIZE);
}

static bool facts_fit(const uint8_t *facts, const uint8_t *values, int count)
{
    bool fit = true;
    for (int i = 0; i < count; i++)
        fit &= facts[i] < values[i];
    return fit;
}

/* Each number picks a row of weights, so a checksum is not enough to trust it by. */
static bool is_sound(const struct predict_record *record, size_t room)
{
#define BOARD_VALUES_OF(name, values) values,
#define MOVE_VALUES_OF(name, values, pieces) values,
    static const uint8_t board_values[] = { PREDICT_BOARD_FACTS(BOARD_VALUES_OF) };
    static const uint8_t move_values[] = { PREDICT_MOVE_FACTS(MOVE_VALUES_OF) };
    if (room < sizeof *record || room < size_of(record))
        return false;
    const struct predict_board *board = &record->board;
    const struct predict_move *moves = predict_record_sample(record).moves;
    bool sound = board->move_count <= CHESS_MAX_MOVES && record->played < board->move_count &&
                 record->outcome <= PREDICT_OUTCOMES && record->rating <= PREDICT_MOST_RATING &&
                 facts_fit(board->facts, board_values, BOARD_FACTS);
    for (int square = 0; square < SQUARES; square++)
        sound &= (board->squares[square] & ~PREDICT_LOOSE) <= MAN_KINDS;
    for (const struct predict_move *move = moves; move < moves + board->move_count; move++)
        sound &= facts_fit(move->facts, move_values, MOVE_FACTS) && move->facts[FACT_PIECE] &&
                 move->facts[FACT_FROM] && move->facts[FACT_TO];
    return sound;
}

static const struct predict_record *record_at(struct text records, size_t offset)
{
    return offset < records.size ? (const struct predict_record *)(records.data + offset) : NULL;
}

/* A tenth of the games is held out, or about a thousand if that is less. */
static enum status list_records(struct lessons *lessons, struct text records, struct error *err)
{
    enum { ENOUGH_GAMES = 1000, LEAST_STRIDE = 10 };
    const struct predict_record *record;
    size_t count = 0;
    uint32_t game = 0;
    lessons->least_rating = PREDICT_MOST_RATING;
    for (size_t at = 0; (record = record_at(records, at)) != NULL; at += size_of(record), count++) {
        lessons->games += count == 0 || record->game != game;
        game = record->game;
        lessons->least_rating =
            record->rating < lessons->least_rating ? record->rating : lessons->least_rating;
        lessons->most_rating =
            record->rating > lessons->most_rating ? record->rating : lessons->most_rating;
    }
    const uint32_t stride =
        lessons->games / ENOUGH_GAMES > LEAST_STRIDE ? lessons->games / ENOUGH_GAMES : LEAST_STRIDE;
    lessons->taught = calloc(count + 1, sizeof(const struct predict_record *));
    if (!lessons->taught)
        return error_no_memory(err);
    uint32_t games = 0;
    for (size_t at = 0; (record = record_at(records, at)) != NULL; at += size_of(record)) {
        games += at == 0 || record->game != game;
        game = record->game;
        lessons->taught[games % stride == 2 ? count - ++lessons->held_out_count
                                            : lessons->taught_count++] = record;
    }
    lessons->held_out = lessons->taught + lessons->taught_count;
    return STATUS_OK;
}

static bool are_sound(struct text records)
{
    const struct predict_record *record;
    for (size_t at = 0; (record = record_at(records, at)) != NULL; at += size_of(record))
        if (!is_sound(record, records.size - at))
            return false;
    return true;
}

static enum status read_map(struct lessons *lessons, const char *path, struct error *err)
{
    const struct text file = { lessons->map, lessons->map_size };
    const struct text stamp = { text_end(file) - CHECK_SIZE - STAMP_SIZE, STAMP_SIZE };
    const struct text records = text_between(file.data + START_SIZE, stamp.data);
    if (memcmp(file.data, START, START_SIZE) != 0)
        return error_set(err, STATUS_DAMAGED, "%s %s", path,
                         text_starts(file, MAGIC) ? "was written by another version of Tabiya"
                                                  : "holds no lessons of Tabiya's");
    lessons->stamp = bytes_fixed_at(stamp.data, STAMP_SIZE);
    lessons->check = crc_add(0, records);
    if (bytes_fixed_at(text_end(stamp), CHECK_SIZE) != crc_add(lessons->check, stamp) ||
        !are_sound(records))
        return error_set(err, STATUS_DAMAGED, "%s is damaged", path);
    return list_records(lessons, records, err);
}

enum status lessons_open(struct lessons *lessons, const char *path, struct error *err)
{
    struct stat facts;
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        return errno == ENOENT ? error_set(err, STATUS_END, "there is no %s", path)
                               : error_from_errno(err, path);
    enum status status = fstat(fd, &facts) != 0 ? error_from_errno(err, path)
                         : facts.st_size < START_SIZE + STAMP_SIZE + CHECK_SIZE
                             ? error_set(err, STATUS_DAMAGED, "%s is cut short", path)
                             : STATUS_OK;
    void *map = status == STATUS_OK
                    ? mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_SHARED, fd, 0)
                    : MAP_FAILED;
    if (status == STATUS_OK && map == MAP_FAILED)
        status = error_from_errno(err, path);
    close(fd);
    if (status != STATUS_OK)
        return status;
    lessons->map = map;
    lessons->map_size = (size_t)facts.st_size;
    return read_map(lessons, path, err);
}

void lessons_close(struct lessons *lessons)
{
    if (lessons->map)
        munmap(lessons->map, lessons->map_size);
    free(lessons->taught);
    *lessons = (struct lessons){ 0 };
}
