#include "server/room/bookmark.h"

#include <string.h>

#include "common/base/text.h"
#include "proto/wire/snapshot.h"
#include "server/sim/lineup.h"
#include "server/sim/reaction.h"

static size_t size_for(int awake_count, size_t states_size) {
  return sizeof(Bookmark) + (size_t)awake_count * sizeof(int32_t) + states_size;
}

Bookmark *bookmark_create(int awake_count, size_t states_size) {
  Bookmark *bookmark = memory_alloc(1, size_for(awake_count, states_size));
  bookmark->awake_count = awake_count;
  bookmark->states_size = states_size;
  return bookmark;
}

Bookmark *bookmark_take(const Sim *sim, int64_t fingerprint) {
  int64_t tick = sim->tick + 1; // A change between two ticks belongs to the next.
  Encoder states = {0};
  states_encode(&states, tick, &sim->world, 0);
  Bookmark *bookmark = bookmark_create(sim->awake_count, states.size);
  text_copy(bookmark->level, NAME_SIZE, sim->level->key);
  bookmark->fingerprint = fingerprint;
  bookmark->tick = tick;
  bookmark->progress = sim->progress;
  memcpy(bookmark->awake, sim->awake, (size_t)sim->awake_count * sizeof(int32_t));
  memcpy(bookmark_states(bookmark), states.bytes, states.size);
  encoder_release(&states);
  return bookmark;
}

Bookmark *bookmark_copy(const Bookmark *bookmark) {
  if (!bookmark)
    return NULL;
  size_t size = size_for(bookmark->awake_count, bookmark->states_size);
  return memcpy(memory_alloc(1, size), bookmark, size);
}

static bool read_states(const Bookmark *bookmark, Sim *sim) {
  Error error;
  Decoder *decoder = decoder_create();
  int type = decoder_open(decoder, bookmark_states(bookmark), bookmark->states_size, &error);
  bool read = type == MESSAGE_STATES && states_decode(decoder, &sim->world, &error);
  decoder_destroy(decoder);
  return read;
}

static bool wake_entities(const Bookmark *bookmark, Sim *sim) {
  const Level *level = sim->level;
  for (int i = 0; i < bookmark->awake_count; i++) {
    int32_t index = bookmark->awake[i];
    if (index < 0 || index >= level->entity_count ||
        !server_kind_of(&level->entities[index])->think)
      return false;
    sim_wake(sim, &level->entities[index]);
  }
  return true;
}

// States hold ticks, which must stay in the past. So the time may leap ahead, but never back.
Sim *bookmark_open(const Bookmark *bookmark, const Level *level, int64_t tick, Lineup lineup) {
  int32_t assists = lineup.assists;
  lineup.assists = 0; // The states already show those that the run had.
  Sim *sim = sim_create(level, tick > bookmark->tick ? tick : bookmark->tick, &lineup);
  if (bookmark->progress.checkpoint >= level->entity_count || !read_states(bookmark, sim) ||
      !wake_entities(bookmark, sim)) {
    sim_destroy(sim);
    return NULL;
  }
  sim->progress = bookmark->progress;
  sim->progress.start_tick += sim->tick - bookmark->tick;
  sim->progress.restore_tick = 0;
  sim_ask_restore(sim);
  sim_apply(sim, (SimChange){CHANGE_ASSISTS, assists});
  return sim;
}
