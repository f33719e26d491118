#include "common/level/fingerprint.h"

#include "common/base/hash.h"

int64_t level_fingerprint(const Level *level) {
  uint64_t hash = fields_hash(&tuning_table, &level->tuning, HASH_START);
  for (int seat = 0; seat < level->seat_count; seat++)
    hash = fields_hash(&seat_table, &level->seats[seat], hash);
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    hash = fields_hash(&root_table, &entity->root, hash_int(hash, entity->kind));
    hash = fields_hash(&kind_of(entity)->params, entity->params, hash);
  }
  return (int64_t)(hash >> 1);
}
