// Reads an entity's kind, in a level or an edit.
#pragma once

#include "common/kinds/kind.h"
#include "proto/wire/pack.h"

// The next item is a kind. If it is only a stand-in, the real one comes `gap` items after it, and
// is used if this version has it.
static inline int32_t unpack_kind(ArrayReader *items, int gap) {
  int32_t shown = (int32_t)array_next_int(items, 0, INT32_MAX);
  if (array_remaining(items) <= gap)
    return shown;
  ArrayReader rest = *items;
  for (int i = 0; i < gap; i++)
    array_next(&rest);
  int32_t real = (int32_t)array_next_int(&rest, 0, INT32_MAX);
  return kind_find(real) && kind_find(real)->stand_in == shown ? real : shown;
}
