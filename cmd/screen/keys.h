/* What a terminal sends, as events. */
#ifndef TABIYA_SCREEN_KEYS_H
#define TABIYA_SCREEN_KEYS_H

#include "render/rgb.h"

#define KEY_CONTROL(letter) ((letter) - '@')

/* A control character is its own key. */
enum key {
    KEY_NONE,
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 27,
    KEY_BACKSPACE = 127,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_DELETE,
    KEY_F1,
    KEY_TEXT, /* one character */
    KEY_PASTE,
    KEY_PRESS,
    KEY_RIGHT_PRESS,
    KEY_DRAG,
    KEY_RELEASE,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
    KEY_BACKGROUND, /* the terminal tells its colour */
};

struct key_event {
    int key;
    struct text text; /* borrowed */
    int x;            /* of the mouse, from 0 */
    int y;
    struct rgb color;
};

/*
 * Removes one event from `rest`; one that means nothing to us is KEY_NONE. False if `rest` is only
 * the start of one. Once the input has `paused`, that is so only for a paste.
 */
bool keys_take(struct text *rest, bool paused, struct key_event *event);

#endif
