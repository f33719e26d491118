// Runs a function in a copy of this process. Use it for a library that may crash or hang on a bad
// file: the caller goes on, and can end it at any time.
#pragma once

#include <stdio.h>

#include "common/base/error.h"

typedef struct Subprocess Subprocess;

typedef enum SubprocessStatus {
  SUBPROCESS_RUNNING,
  SUBPROCESS_DONE,
  SUBPROCESS_DIED, // It crashed, ran out of time, or could not write its output.
} SubprocessStatus;

// `run` writes its result to `output`. Nothing else that it changes is seen by the caller.
Subprocess *subprocess_start(void (*run)(const void *context, FILE *output), const void *context,
                             unsigned max_seconds, Error *error);
SubprocessStatus subprocess_poll(Subprocess *child, bool waits);
FILE *subprocess_output(Subprocess *child); // Once it is done. Read it from the start.
void subprocess_destroy(Subprocess *child); // Ends it, if it is running. It may be NULL.
