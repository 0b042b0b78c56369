/* The documented limits on input. Past one, a reader refuses and names it. */
#ifndef TABIYA_BASE_BOUNDS_H
#define TABIYA_BASE_BOUNDS_H

enum {
    MIB = 1 << 20,
    LIMIT_RECORD_MIB = 64,
    LIMIT_VARIATION_DEPTH = 500,
    LIMIT_LINE_PLIES = 20000,
    LIMIT_SETTINGS_MIB = 1,
};

#endif
