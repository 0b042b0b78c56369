#include "cli/topics.h"

#include "cli/board.h"
#include "cli/offers.h"
#include "cli/report.h"
#include "cli/sink.h"
#include "cli/terminal.h"

static const struct cli_topic *topic_named(const struct cli_topics *topics, struct text name)
{
    const char *synonym = topics->synonym ? topics->synonym(name) : NULL;
    for (int i = 0; i < topics->count; i++)
        if (text_is_any_case(synonym ? text_of(synonym) : name, topics->items[i].name))
            return &topics->items[i];
    return NULL;
}

/* A name of several words may come without quotes. */
static const struct cli_topic *topic_of_all(const struct cli_topics *topics,
                                            const struct cli_args *args)
{
    struct buffer name = { 0 };
    for (int i = 0; i < args->operand_count; i++)
        buffer_printf(&name, "%s%s", i > 0 ? " " : "", args->operands[i]);
    const struct cli_topic *topic = topic_named(topics, buffer_text(&name));
    buffer_release(&name);
    return topic;
}

static void add_record(struct buffer *out, const struct cli_topic *topic,
                       const struct cli_board *board)
{
    struct buffer words = { 0 };
    for (const char *c = topic->words; c[1]; c++)
        buffer_add_char(&words, (char)(*c == '\n' ? ' ' : *c));
    cli_begin_board(out, board, NULL);
    json_put_string(out, "topic", topic->name);
    json_put_string(out, "text", buffer_string(&words));
    buffer_add(out, "}\n");
    out->failed |= words.failed;
    buffer_release(&words);
}

static enum status add_topic(struct buffer *out, const struct cli_topics *topics,
                             const struct cli_topic *topic, const struct cli_args *args,
                             struct error *err)
{
    struct cli_board board = { .rules = cli_rules(args), .operations = text_of("") };
    if (board.rules->parse(&board.pos, text_of(topic->position), NULL, err) != STATUS_OK)
        return err->code;
    if (cli_has(args, &cli_output_options[OPTION_JSON])) {
        add_record(out, topic, &board);
        return STATUS_OK;
    }
    buffer_add(out, out->size > 0 ? "\n" : "");
    terminal_add_ink(out, terminal_wants_color(args), INK_BOLD);
    buffer_add(out, topic->title);
    terminal_add_ink(out, terminal_wants_color(args), INK_PLAIN);
    buffer_printf(out, "\n\n%s\n", topic->words);
    topics->illustrate(out, topic, &board.pos, args);
    return STATUS_OK;
}

static enum status refuse_topic(const struct cli_topics *topics, struct text name,
                                struct error *err)
{
    error_set(err, STATUS_INVALID, "unknown topic '%.*s'; the topics are", TEXT_SHOWN(name));
    for (int i = 0; i < topics->count; i++)
        error_append(err, "%s %s", i > 0 ? "," : "", topics->items[i].name);
    return STATUS_INVALID;
}

enum cli_exit cli_run_topics(const struct cli_args *args, const struct cli_topics *topics)
{
    const struct cli_topic *only = topic_of_all(topics, args);
    const int count = only ? 1 : args->operand_count > 0 ? args->operand_count : topics->count;
    struct buffer out = { 0 };
    struct error err;
    enum status status = STATUS_OK;
    for (int i = 0; i < count && status == STATUS_OK; i++) {
        const struct text name =
            text_of(args->operand_count > 0 ? args->operands[i] : topics->items[i].name);
        const struct cli_topic *topic = only ? only : topic_named(topics, name);
        status =
            topic ? add_topic(&out, topics, topic, args, &err) : refuse_topic(topics, name, &err);
    }
    const bool styled = !cli_has(args, &cli_output_options[OPTION_JSON]);
    const enum cli_exit exit =
        status == STATUS_OK ? sink_write_all(args, &out, styled) : cli_usage(args, "%s", err.text);
    buffer_release(&out);
    return exit;
}

void topics_offer(struct buffer *out, const struct cli_topic *items, int count)
{
    for (int i = 0; i < count; i++)
        cli_offer(out, items[i].name, items[i].title);
}
