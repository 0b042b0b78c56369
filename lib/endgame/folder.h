/* The folder of stored tables, in which several processes may want to build at once. */
#ifndef TABIYA_ENDGAME_FOLDER_H
#define TABIYA_ENDGAME_FOLDER_H

#include "endgame/file.h"
#include "endgame/watcher.h"

/*
 * Makes the folder if need be, and waits until no other process or thread is building in it. The
 * caller should then look again for the table that it missed. Readers need no claim, and one ends
 * with its process at the latest.
 */
MUST_USE enum status endgame_claim(int *claim, const char *folder, struct error *err);

/* The same for a table that takes minutes, and is always claimed so. Quick ones need not wait. */
MUST_USE enum status endgame_claim_for_long(int *claim, const char *folder, struct error *err);
void endgame_release_claim(int claim);

/* Sets `needed` unless the table is there and sound. The watcher is told of one that is spoilt. */
MUST_USE enum status endgame_look_for(const char *folder, const struct endgame_shape *shape,
                                      int jobs, const struct endgame_watcher *watcher, bool *needed,
                                      struct error *err);

#endif
