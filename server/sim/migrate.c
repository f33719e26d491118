#include "server/sim/migrate.h"

#include <stdlib.h>
#include <string.h>

#include "server/sim/reaction.h"

static int32_t new_index(const Level *old, const Level *edited, int32_t index) {
  const Entity *entity = index == NOBODY ? NULL : level_find_uid(edited, old->entities[index].uid);
  return entity && entity->kind == old->entities[index].kind ? entity->index : NOBODY;
}

static void migrate_team(Sim *sim, const Level *old) {
  Team *team = &sim->team;
  for (int seat = 0; seat < team->count; seat++) {
    Character *character = &team->characters[seat];
    int32_t platform = new_index(old, sim->level, part_entity(character->platform));
    character->platform =
        platform == NOBODY ? NOBODY
                           : platform * PARTS_PER_ENTITY + character->platform % PARTS_PER_ENTITY;
    character->carrier = new_index(old, sim->level, character->carrier);
    sim->hit_cooldowns[seat].by = new_index(old, sim->level, sim->hit_cooldowns[seat].by);
    if (seat == 0)
      continue;
    path_reset(&team->ropes[seat - 1].path, character[-1].position, character->position);
    team->ropes[seat - 1].state.passing = true;
  }
}

void sim_migrate(Sim *sim, const Level *edited) {
  const Level *old = sim->level;
  World before = sim->world;
  int32_t *was_awake = sim->awake;
  int awake_count = sim->awake_count;

  // Begin a world on the edited level.
  sim->level = edited;
  world_begin(&sim->world, edited);
  sim->world.parts = before.parts;
  sim->world.last_change_tick = before.last_change_tick;
  sim->signals_changed = true;
  sim->awake = memory_alloc((size_t)edited->entity_count, sizeof *sim->awake);
  sim->awake_count = 0;

  // Entities that are in both levels, matched by uid, keep their state.
  for (int i = 0; i < edited->stateful_count; i++) {
    const Entity *entity = edited->stateful[i];
    int32_t index = new_index(edited, old, entity->index);
    if (index != NOBODY) {
      memcpy(world_state(&sim->world, entity), world_state(&before, &old->entities[index]),
             kind_of(entity)->state.size);
      sim->world.state_ticks[entity->index] = before.state_ticks[index];
    } else if (sim->progress.assists & ASSIST_SLOW_TRAPS && server_kind_of(entity)->slow) {
      server_kind_of(entity)->slow(sim, entity, true);
    }
  }

  // Translate every stored entity index.
  for (int i = 0; i < awake_count; i++) {
    int32_t awake = new_index(old, edited, was_awake[i]);
    if (awake != NOBODY)
      sim->awake[sim->awake_count++] = awake;
  }
  sim->progress.checkpoint = new_index(old, edited, sim->progress.checkpoint);
  sim->progress.assisted = true; // A run through a changing level sets no record.
  migrate_team(sim, old);
  free(was_awake);
  world_end(&before);
}
