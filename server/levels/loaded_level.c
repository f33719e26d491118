#include "server/levels/loaded_level.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "proto/wire/level_message.h"

static int64_t fingerprint_of(const Level *level) {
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

LoadedLevel *loaded_level_create(Level *level, Error *error) {
  if (!level)
    return NULL;
  LoadedLevel *loaded = memory_alloc(1, sizeof *loaded);
  *loaded = (LoadedLevel){.level = level, .fingerprint = fingerprint_of(level), .references = 1};
  level_encode(&loaded->message, level);
  if (loaded->message.size <= MESSAGE_MAX_FROM_SERVER)
    return loaded;
  error_write(error, "%s: too large to send; the limit is %d MiB", level->key,
              MESSAGE_MAX_FROM_SERVER >> 20);
  loaded_level_release(loaded);
  return NULL;
}

LoadedLevel *loaded_level_retain(LoadedLevel *loaded) {
  assert(loaded->references > 0);
  loaded->references++;
  return loaded;
}

void loaded_level_release(LoadedLevel *loaded) {
  if (!loaded || --loaded->references > 0)
    return;
  level_destroy(loaded->level);
  encoder_release(&loaded->message);
  free(loaded->saved_run);
  free(loaded);
}
