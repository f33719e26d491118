// The text of a file that has been read into memory, and the name that messages call it by.
#pragma once

#include <stddef.h>

enum { SOURCE_MAX_BYTES = 16 << 20 };

typedef struct Source {
  const char *name;
  const char *text;
  size_t size;
} Source;
