/* The one folder under TMPDIR that holds all temporary files of a test program or a fuzz target. */
#ifndef TABIYA_TESTS_SCRATCH_H
#define TABIYA_TESTS_SCRATCH_H

/* The first call makes it. NULL if that fails. */
const char *scratch_folder(void);

/* Removes it with all that is in it, if it was made. */
void scratch_remove(void);

#endif
