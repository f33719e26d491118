#include "server/sim/sim.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "server/sim/bodies.h"
#include "server/sim/gust.h"
#include "server/sim/reaction.h"
#include "server/sim/rope_touch.h"
#include "server/sim/signals.h"
#include "server/sim/touch.h"

static void bodies(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  ShapesFunction *own = server_kind_of(entity)->bodies;
  (own ? own : world_outline)(entity, state, moment, shapes);
}

static void place_team(Sim *sim) {
  int32_t checkpoint = sim->progress.checkpoint;
  Vec3 places[SEATS_MAX];
  level_start_places(sim->level, checkpoint == NOBODY ? NULL : &sim->level->entities[checkpoint],
                     places);
  team_place(&sim->team, &sim->level->tuning, places);
  for (int seat = 0; seat < sim->team.count; seat++) {
    sim->team.characters[seat].grounded = checkpoint != NOBODY;
    sim->hit_cooldowns[seat] = (HitCooldown){.by = NOBODY};
  }
}

Sim *sim_create(const Level *level, int64_t tick, const Lineup *lineup) {
  Lineup players = lineup ? *lineup : lineup_of(level);
  assert(players.count >= 1 && players.count <= level->seat_count);
  Sim *sim = memory_alloc(1, sizeof *sim);
  sim->level = level;
  sim->tick = tick;
  sim->awake = memory_alloc((size_t)level->entity_count, sizeof *sim->awake);
  world_begin(&sim->world, level);
  sim->world.parts = bodies;
  sim->signals_changed = true;
  fields_reset(&progress_table, &sim->progress);
  sim->progress.start_tick = tick;

  sim->team.count = players.count;
  for (int seat = 0; seat < players.count; seat++)
    sim->team.characters[seat].species = players.species[seat];
  place_team(sim);
  sim_apply(sim, (SimChange){CHANGE_ASSISTS, players.assists});
  return sim;
}

void sim_start_at(Sim *sim, const Entity *checkpoint) {
  sim->progress.checkpoint = checkpoint ? checkpoint->index : NOBODY;
  place_team(sim);
}

void sim_start_from(Sim *sim, const Vec3 places[SEATS_MAX]) {
  sim->progress.assisted = true;
  for (int seat = 0; seat < sim->team.count; seat++)
    if (level_solid_at(sim->level, places[seat]))
      return;
  team_place(&sim->team, &sim->level->tuning, places);
  for (int rope = 0; rope < sim->team.count - 1; rope++)
    sim->team.ropes[rope].state.passing = true;
}

void sim_destroy(Sim *sim) {
  if (!sim)
    return;
  world_end(&sim->world);
  free(sim->awake);
  free(sim);
}

// Respawns the team at its checkpoint. Every state field that is not FIELD_KEPT goes back to its
// default, so no kind needs code for this.
static void restore(Sim *sim) {
  const Level *level = sim->level;
  for (int i = 0; i < level->stateful_count; i++) {
    const Entity *entity = level->stateful[i];
    if (fields_reset_unkept(&kind_of(entity)->state, world_state(&sim->world, entity)))
      sim_mutable_state(sim, entity);
  }
  place_team(sim);
  sim->progress.restore_tick = 0;
  sim->progress.restores++;
  sim->signals_changed = true;
  sim_add_event(sim, EVENT_RESPAWN, NULL, NOBODY);
}

static void notice_team(Sim *sim) {
  const Team *team = &sim->team;
  for (int rope = 0; rope < team->count - 1; rope++)
    if (team->ropes[rope].state.launch_tick == sim->tick) {
      sim->progress.launches++;
      sim_add_event(sim, EVENT_LAUNCH, NULL,
                    character_is_anchor(&team->characters[rope]) ? rope + 1 : rope);
    }
  for (int rope = 0; rope < team->count - 1; rope++)
    if (team->ropes[rope].state.slip_tick == sim->tick)
      sim_add_event(sim, EVENT_SLIP, NULL, rope);
  for (int seat = 0; seat < team->count; seat++)
    if (team->characters[seat].position.y < LEVEL_DEADLY_DEPTH)
      sim_kill(sim, NULL, seat);
}

static void think(Sim *sim) {
  int kept = 0;
  for (int i = 0; i < sim->awake_count; i++) {
    const Entity *entity = &sim->level->entities[sim->awake[i]];
    if (server_kind_of(entity)->think(sim, entity))
      sim->awake[kept++] = entity->index;
  }
  sim->awake_count = kept;
}

void sim_step(Sim *sim, const Input *inputs) {
  sim->tick++;
  sim->event_count = 0;
  Vec3 before[SEATS_MAX] = {0};
  for (int seat = 0; seat < sim->team.count; seat++)
    before[seat] = sim->team.characters[seat].position;

  // Move the characters and their ropes.
  team_step(&sim->team, inputs, &sim->world.surroundings, sim->tick);
  notice_team(sim);

  // Let the entities react.
  touch_sensors(sim, before);
  gusts_blow(sim);
  if (sim->level->needs & CAPABILITY_ROPE_TOOLS) {
    ropes_touch(sim);
    bodies_step(sim);
  }
  think(sim);
  signals_deliver(sim);

  if (sim->progress.restore_tick == sim->tick)
    restore(sim);
}

static uint64_t hash_without_entities(const Sim *sim) {
  return fields_hash(&progress_table, &sim->progress,
                     team_hash(&sim->team, hash_int(HASH_START, sim->tick)));
}

uint64_t sim_quick_hash(const Sim *sim) {
  uint64_t hash = hash_without_entities(sim);
  for (int i = 0; i < sim->awake_count; i++) {
    const Entity *entity = &sim->level->entities[sim->awake[i]];
    hash = fields_hash(&kind_of(entity)->state, sim_state(sim, entity), hash);
  }
  return hash;
}

uint64_t sim_hash(const Sim *sim) {
  uint64_t hash = hash_without_entities(sim);
  for (int i = 0; i < sim->level->stateful_count; i++) {
    const Entity *entity = sim->level->stateful[i];
    hash = fields_hash(&kind_of(entity)->state, sim_state(sim, entity), hash);
  }
  return hash;
}
