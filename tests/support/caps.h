// Caps on memory and processor time, under which a test shows that something is cheap. A program
// that passes one is ended. The sanitizers need more than any cap, so under them there is none.
#pragma once

#include <stddef.h>

enum { CAP_MEGABYTES = 256, CAP_SECONDS = 10 }; // On top of what has been used so far.

void caps_begin(void);
void caps_end(void);

size_t caps_bytes_mapped(void); // The process's address space, whether or not it has been touched.
