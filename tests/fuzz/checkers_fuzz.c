/* A position of checkers, and then moves on the next line. */
#include "checkers/rules.h"
#include "promises.h"

void fuzz(struct text input)
{
    try_position_and_moves(checkers_rules(), input);
}
