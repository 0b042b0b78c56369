#include "screen/waiting.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/clock.h"
#include "screen/counsel.h"

enum { READ_BYTES = 4096 };

/* A terminal that has been closed is no trouble, but a script that cannot be read to its end is. */
static void read_more(struct desk *desk, struct typing *typing)
{
    const bool too_long = typing->pending.size > LIMIT_RECORD_MIB * (size_t)MIB;
    char *room = too_long ? NULL : buffer_reserve(&typing->pending, READ_BYTES);
    const ssize_t size = room ? read(typing->fd, room, READ_BYTES) : -1;
    if (size > 0)
        buffer_commit(&typing->pending, room + size);
    else if (too_long)
        desk_put_on_record(desk, EXIT_TROUBLE, "stdin: a line is longer than the limit of %d MiB",
                           LIMIT_RECORD_MIB);
    else if (size < 0 && !desk->attended)
        desk_put_on_record(desk, EXIT_TROUBLE, "stdin: cannot read: %s", strerror(errno));
    if (size < 0)
        buffer_clear(&typing->pending);
    typing->ended = size <= 0;
    typing->read_ms = clock_ms();
}

bool waiting_poll(struct desk *desk, struct typing *typing, bool wants_input, int timeout_ms)
{
    struct pollfd waits[] = { { desk->wake[0], POLLIN, 0 },
                              { wants_input ? typing->fd : -1, POLLIN, 0 } };
    char drained[256];
    if (poll(waits, COUNT_OF(waits), timeout_ms) <= 0)
        return false;
    while (read(desk->wake[0], drained, sizeof drained) > 0)
        continue;
    if (waits[1].revents)
        read_more(desk, typing);
    return true;
}

/* A game goes on under a view of it, or the engine's flag would fall with its move in hand. */
static void tick_below(struct desk *desk)
{
    struct activity *top = desk->activity;
    while ((desk->activity = desk->activity->below) != NULL)
        if (desk->activity->calls->tick)
            desk->activity->calls->tick(desk);
    desk->activity = top;
}

bool waiting_tick(struct desk *desk)
{
    tick_below(desk);
    const bool busy = desk->activity->calls->tick && desk->activity->calls->tick(desk);
    if ((desk->hand.holding || desk->hand.choice_count > 0) && !desk_scene(desk).movable)
        hand_drop(&desk->hand);
    return counsel_tick(desk) || busy;
}
