#include "screen/keys.h"

#include "base/utf8.h"

static int take_number(struct text *parameters)
{
    int64_t number = 0;
    text_to_int(text_take_until(parameters, ';'), &number);
    return number > 0 && number < 100000 ? (int)number : 0;
}

static void read_mouse(struct text parameters, char last, struct key_event *event)
{
    enum { BUTTON = 3, MOVING = 32, WHEEL = 64, LEFT = 0, RIGHT = 2 };
    const int code = take_number(&parameters);
    event->x = take_number(&parameters) - 1;
    event->y = take_number(&parameters) - 1;
    if (code & WHEEL)
        event->key = (code & BUTTON) == 0   ? KEY_WHEEL_UP
                     : (code & BUTTON) == 1 ? KEY_WHEEL_DOWN
                                            : KEY_NONE;
    else if ((code & BUTTON) == LEFT)
        event->key = last == 'm' ? KEY_RELEASE : code & MOVING ? KEY_DRAG : KEY_PRESS;
    else if ((code & BUTTON) == RIGHT && last == 'M' && !(code & MOVING))
        event->key = KEY_RIGHT_PRESS;
}

static int named_key(struct text parameters, char last)
{
    static const struct {
        char last;
        int number;
        enum key key;
    } keys[] = {
        { 'A', 0, KEY_UP },   { 'B', 0, KEY_DOWN },    { 'C', 0, KEY_RIGHT },
        { 'D', 0, KEY_LEFT }, { 'H', 0, KEY_HOME },    { 'F', 0, KEY_END },
        { 'P', 0, KEY_F1 },   { '~', 1, KEY_HOME },    { '~', 7, KEY_HOME },
        { '~', 4, KEY_END },  { '~', 8, KEY_END },     { '~', 3, KEY_DELETE },
        { '~', 11, KEY_F1 },  { '~', 5, KEY_PAGE_UP }, { '~', 6, KEY_PAGE_DOWN },
    };
    const int number = last == '~' ? take_number(&parameters) : 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].last == last && keys[i].number == number)
            return (int)keys[i].key;
    return KEY_NONE;
}

/* After ESC [ or ESC O. */
static bool take_sequence(struct text *rest, struct key_event *event)
{
    size_t size = 0;
    while (size < rest->size && (rest->data[size] < '@' || rest->data[size] > '~'))
        size++;
    if (size == rest->size)
        return false;
    struct text parameters = { rest->data, size };
    const char last = rest->data[size];
    *rest = text_after(*rest, size + 1);
    if (text_take(&parameters, "<"))
        read_mouse(parameters, last, event);
    else
        event->key = named_key(parameters, last);
    return true;
}

/* After ESC ]: "11;rgb:ffff/ffff/dddd", of which the first two digits of each part count. */
static bool take_report(struct text *rest, struct key_event *event)
{
    size_t size = 0;
    while (size < rest->size && rest->data[size] != '\a' && rest->data[size] != '\\')
        size++;
    if (size == rest->size)
        return false;
    struct text report = { rest->data, size };
    *rest = text_after(*rest, size + 1);
    char digits[6];
    if (!text_take(&report, "11;rgb:"))
        return true;
    for (int i = 0; i < 3; i++) {
        const struct text part = text_take_until(&report, '/');
        if (part.size < 2)
            return true;
        memcpy(&digits[2 * i], part.data, 2);
    }
    if (rgb_parse((struct text){ digits, sizeof digits }, &event->color))
        event->key = KEY_BACKGROUND;
    return true;
}

static bool take_paste(struct text *rest, struct text after_start, struct key_event *event)
{
    const struct text closing = TEXT_LITERAL("\033[201~");
    const char *end = text_find(after_start, closing);
    if (!end)
        return false;
    event->key = KEY_PASTE;
    event->text = text_between(after_start.data, end);
    *rest = text_between(end + closing.size, text_end(*rest));
    return true;
}

static bool take_escaped(struct text *rest, bool paused, struct key_event *event)
{
    struct text after = text_after(*rest, 1);
    if (text_take(&after, "[200~"))
        return take_paste(rest, after, event);
    const bool sequence = text_take(&after, "[") || text_take(&after, "O");
    const bool report = !sequence && text_take(&after, "]");
    if (sequence || report) {
        const bool whole = sequence ? take_sequence(&after, event) : take_report(&after, event);
        if (whole || paused)
            *rest = whole ? after : text_after(*rest, rest->size);
        return whole || paused;
    }
    if (after.size == 0 && !paused)
        return false;
    event->key = KEY_ESCAPE;
    *rest = after;
    return true;
}

bool keys_take(struct text *rest, bool paused, struct key_event *event)
{
    *event = (struct key_event){ .key = KEY_NONE };
    if (rest->size == 0)
        return false;
    const unsigned char first = (unsigned char)rest->data[0];
    if (first == KEY_ESCAPE)
        return take_escaped(rest, paused, event);
    uint32_t code;
    const size_t size = utf8_decode(*rest, &code);
    if (size == 0 && rest->size < 4 && !paused)
        return false;
    if (first < ' ' || first == KEY_BACKSPACE)
        event->key = first == '\n' ? KEY_ENTER : first == '\b' ? KEY_BACKSPACE : first;
    else if (size > 0)
        *event = (struct key_event){ .key = KEY_TEXT, .text = { rest->data, size } };
    *rest = text_after(*rest, size > 0 ? size : 1);
    return true;
}
