// What an entity has in both a level and an edit: its kind, and the optional values at its end.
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

// The tail is the real kind, if it has a stand-in or a link; and then the link.
static inline size_t entity_tail_length(const Entity *entity) {
  return entity->link ? 2 : kind_for_older_clients(entity->kind) != entity->kind;
}

static inline void pack_entity_tail(Packer *packer, const Entity *entity) {
  if (entity_tail_length(entity) > 0)
    msgpack_pack_int(packer, entity->kind);
  if (entity->link)
    pack_fields(packer, &prop_link_table, entity->link);
}

static inline bool unpack_entity_tail(ArrayReader *items, PropLink *link, Error *error) {
  *link = (PropLink){0};
  if (array_remaining(items) < 2)
    return true;
  array_next(items);
  return unpack_fields(array_next(items), &prop_link_table, link, error);
}
