/*
 * All that an engine says, from its greeting to its move or its count. This file stands in for
 * uci/process.c, so no process is started: the input is what it prints, and "~" is a long silence.
 */
#include "base/utf8.h"
#include "chess/rules.h"
#include "fuzz.h"
#include "perft/subject.h"

struct uci_process {
    struct text unread;
};

static struct uci_process script;

enum status uci_process_start(struct uci_process **process, const struct uci_command *command,
                              const struct uci_observer *observer, struct error *err)
{
    (void)command, (void)observer, (void)err;
    *process = &script;
    return STATUS_OK;
}

void uci_process_stop(struct uci_process *process, int grace_ms)
{
    (void)process, (void)grace_ms;
}

/* Whatever the engine has said, each command is one line. */
enum uci_wait uci_process_send(struct uci_process *process, struct text line, int64_t deadline)
{
    (void)process, (void)deadline;
    REQUIRE(line.size > 0 && text_count_lines(line) == 0);
    return UCI_DONE;
}

enum uci_wait uci_process_read(struct uci_process *process, int64_t deadline, struct text *line)
{
    (void)deadline;
    if (process->unread.size == 0)
        return UCI_GONE;
    *line = fuzz_copy(text_trim(text_take_until(&process->unread, '\n')));
    return text_is(*line, "~") ? UCI_TIMED_OUT : UCI_DONE;
}

bool uci_process_has_ended(struct uci_process *process)
{
    return process->unread.size == 0;
}

void uci_process_close_output(struct uci_process *process)
{
    (void)process;
}

bool uci_process_left_well(struct uci_process *process)
{
    return uci_process_has_ended(process);
}

void uci_process_add_fate(struct uci_process *process, struct error *err)
{
    (void)process;
    error_append(err, "ended");
}

void uci_process_add_last_words(struct uci_process *process, struct error *err)
{
    (void)process, (void)err;
}

/* There are no more lines than were asked for, and each is legal and has a move of its own. */
static void require_sound_lines(void *context, const struct analysis *analysis)
{
    const struct analysis_request *request = context;
    REQUIRE(analysis->count <= request->lines && analysis->nodes >= 0);
    for (int i = 0; i < analysis->count; i++) {
        const struct analysis_line *line = &analysis->lines[i];
        struct game_position pos = *request->start;
        REQUIRE(line->length > 0 && line->score.kind != SCORE_NONE && line->depth >= 0);
        for (int other = 0; other < i; other++)
            REQUIRE(analysis->lines[other].moves[0] != line->moves[0]);
        for (int ply = 0; ply < line->length; ply++) {
            REQUIRE(game_is_legal(chess_rules(), &pos, line->moves[ply]));
            chess_rules()->play(&pos, line->moves[ply]);
        }
    }
}

static void ask_for_a_move(struct engine_config config, const struct game_position *pos,
                           unsigned dial)
{
    struct engine *engine;
    struct warnings warnings = { 0 };
    struct analysis analysis;
    struct error err;
    game_move moves[GAME_MAX_MOVES];
    chess_rules()->generate(pos, moves);
    struct analysis_request request = { .start = pos,
                                        .limit = { .nodes = 1000 },
                                        .lines = dial & 1 ? 3 : 1,
                                        .candidates = moves,
                                        .candidate_count = dial & 2 ? 2 : 0,
                                        .watcher = { require_sound_lines, &request, NULL } };
    config.lines = request.lines;
    config.threads = dial & 4 ? 2 : 0;
    config.elo = dial & 4 ? 1500 : 0;
    if (!fuzz_accepted(engine_open(&engine, &config, &warnings, &err), &err))
        return;
    const struct text name = text_of(engine->name);
    REQUIRE(name.size > 0 && utf8_is_valid(name) && text_count_lines(name) == 0);
    REQUIRE(engine->elo >= 0);
    if (fuzz_accepted(engine->calls->analyse(engine, &request, &analysis, &err), &err)) {
        require_sound_lines(&request, &analysis);
        REQUIRE(game_is_legal(chess_rules(), pos, analysis.choice));
        REQUIRE(analysis_is_candidate(&request, analysis.choice));
    }
    engine_close(engine);
}

static void ask_for_a_count(struct perft_access access, const struct game_position *pos)
{
    static struct perft_subject subject;
    const struct perft_line line = { .rules = chess_rules(),
                                     .start = *pos,
                                     .start_text = text_of("startpos") };
    struct error err;
    subject.access = &access;
    if (fuzz_accepted(perft_subject_probe(&subject, &err), &err) &&
        fuzz_accepted(perft_subject_ask(&subject, &line, 2, 400, &err), &err))
        REQUIRE(subject.answer.move_count <= PERFT_MOST_ANSWER_MOVES);
    perft_subject_release(&subject);
    subject.access = NULL;
}

void fuzz(struct text input)
{
    static const struct uci_command command = { .words = { "engine" }, .count = 1 };
    static const struct engine_option option = { "Style", "Solid" };
    const unsigned dial = fuzz_take_dial(&input);
    const struct engine_config config = { .command = &command,
                                          .options = &option,
                                          .option_count = dial & 8 ? 1 : 0 };
    struct game_position pos;
    chess_rules()->start(&pos);
    script.unread = input;
    if (dial < 192)
        ask_for_a_move(config, &pos, dial);
    else
        ask_for_a_count((struct perft_access){ dial & 1 ? PERFT_PERFTREE : PERFT_UCI, config,
                                               .request = dial & 2 ? "divide" : NULL },
                        &pos);
}
