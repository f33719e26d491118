#include "server/replay/full_state.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "proto/wire/journal.h"
#include "server/sim/reaction.h"

// A FullState's `numbers` are three for each seat's HitCooldown, and then the indices of the
// entities that are awake.
enum { COOLDOWN_NUMBERS = 3 * SEATS_MAX };

void full_state_write(Encoder *encoder, const Sim *sim) {
  FullState full_state = {.tick = sim->tick, .progress = sim->progress};
  team_copy(&full_state.team, &sim->team);
  full_state.numbers = memory_alloc(COOLDOWN_NUMBERS + (size_t)sim->awake_count, sizeof(int64_t));
  for (const HitCooldown *cooldown = sim->hit_cooldowns; cooldown < sim->hit_cooldowns + SEATS_MAX;
       cooldown++) {
    full_state.numbers[full_state.number_count++] =
        cooldown < sim->hit_cooldowns + sim->team.count ? cooldown->by : NOBODY;
    full_state.numbers[full_state.number_count++] = cooldown->tick;
    full_state.numbers[full_state.number_count++] = cooldown->until;
  }
  for (int i = 0; i < sim->awake_count; i++)
    full_state.numbers[full_state.number_count++] = sim->awake[i];
  full_state_encode(encoder, &full_state, &sim->world);
  free(full_state.numbers);
}

static bool read_numbers(Sim *sim, const int64_t *numbers, int count) {
  const Level *level = sim->level;
  if (count < COOLDOWN_NUMBERS || count > COOLDOWN_NUMBERS + level->entity_count)
    return false;
  for (int seat = 0; seat < SEATS_MAX; seat++, numbers += 3, count -= 3) {
    if (numbers[0] < NOBODY || numbers[0] >= level->entity_count || numbers[1] < 0 ||
        numbers[1] > TICK_MAX)
      return false;
    sim->hit_cooldowns[seat] = (HitCooldown){(int32_t)numbers[0], numbers[1], numbers[2]};
  }
  for (int i = 0; i < count; i++) {
    if (numbers[i] < 0 || numbers[i] >= level->entity_count ||
        !server_kind_of(&level->entities[numbers[i]])->think)
      return false;
    sim_wake(sim, &level->entities[numbers[i]]);
  }
  return true;
}

Sim *full_state_read(const Decoder *decoder, const Level *level, Error *error) {
  Sim *sim = sim_create(level, 0, NULL);
  FullState full_state;
  bool ok = full_state_decode(decoder, &full_state, &sim->world, error) &&
            (read_numbers(sim, full_state.numbers, full_state.number_count) ||
             error_set(error, "full state: its numbers do not fit the level"));
  free(full_state.numbers);
  if (!ok) {
    sim_destroy(sim);
    return NULL;
  }
  sim->tick = full_state.tick;
  sim->progress = full_state.progress;
  team_copy(&sim->team, &full_state.team);
  return sim;
}
