/* A position of Tamerlane chess, and then moves on the next line. */
#include "promises.h"
#include "tamerlane/rules.h"

void fuzz(struct text input)
{
    try_position_and_moves(tamerlane_rules(), input);
}
