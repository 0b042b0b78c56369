#include "uci/option.h"

#include <inttypes.h>

const char *const uci_option_types[] = { "string", "check", "spin", "combo", "button", NULL };

struct text uci_take_up_to(struct text *rest, const char *keyword)
{
    const char *start = rest->data;
    const char *end = start;
    for (struct text word; (word = text_take_word(rest)).size > 0 && !text_is(word, keyword);)
        end = text_end(word);
    return text_trim(text_between(start, end));
}

static int64_t number_after(struct text details, const char *keyword, int64_t fallback)
{
    uci_take_up_to(&details, keyword);
    text_to_int(text_take_word(&details), &fallback);
    return fallback;
}

bool uci_option_parse(struct text line, struct uci_option *option)
{
    uci_take_up_to(&line, "name");
    *option = (struct uci_option){ .name = uci_take_up_to(&line, "type") };
    const struct text type = text_take_word(&line);
    const int place = text_place_in(type, uci_option_types);
    option->type = place < 0 ? UCI_STRING : (enum uci_option_type)place;
    option->details = line;
    option->min = number_after(line, "min", INT64_MIN);
    option->max = number_after(line, "max", INT64_MAX);
    return option->name.size > 0 && type.size > 0;
}

static enum status check_combo(const struct uci_option *option, struct text *value,
                               struct error *err)
{
    struct text rest = option->details;
    uci_take_up_to(&rest, "var");
    error_set(err, STATUS_INVALID, "takes one of");
    while (rest.size > 0) {
        const struct text choice = uci_take_up_to(&rest, "var");
        if (text_equals_any_case(choice, *value)) {
            *value = choice;
            return STATUS_OK;
        }
        error_append(err, " '%.*s'", TEXT_SHOWN(choice));
    }
    return STATUS_INVALID;
}

static enum status check_value(const struct uci_option *option, struct text *value,
                               struct error *err)
{
    int64_t number;
    switch (option->type) {
    case UCI_CHECK:
        if (!text_is_any_case(*value, "true") && !text_is_any_case(*value, "false"))
            return error_set(err, STATUS_INVALID, "takes true or false");
        *value = text_of(text_is_any_case(*value, "true") ? "true" : "false");
        return STATUS_OK;
    case UCI_SPIN:
        if (text_to_int(*value, &number) && number >= option->min && number <= option->max)
            return STATUS_OK;
        return error_set(err, STATUS_INVALID, "takes a number from %" PRId64 " to %" PRId64,
                         option->min, option->max);
    case UCI_COMBO:
        return check_combo(option, value, err);
    default:
        /* A line end would start a command of its own. */
        for (size_t i = 0; i < value->size; i++)
            if ((unsigned char)value->data[i] < ' ')
                return error_set(err, STATUS_INVALID, "takes one line of text");
        return STATUS_OK;
    }
}

enum status uci_option_check(const struct uci_option *option, struct text *value, struct error *err)
{
    if (check_value(option, value, err) == STATUS_OK)
        return STATUS_OK;
    error_prepend(err, "the option '%.*s' ", TEXT_SHOWN(option->name));
    return error_append(err, ", not '%.*s'", TEXT_SHOWN(*value));
}

enum status uci_option_add_command(struct buffer *out, const struct uci_option *option,
                                   const char *value, struct error *err)
{
    struct text checked = text_of(value);
    if (uci_option_check(option, &checked, err) != STATUS_OK)
        return err->code;
    buffer_add(out, "setoption name ");
    buffer_add_text(out, option->name);
    if (option->type != UCI_BUTTON) {
        buffer_add(out, " value ");
        buffer_add_text(out, checked);
    }
    return STATUS_OK;
}
