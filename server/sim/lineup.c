#include "server/sim/lineup.h"

#include "common/motion/species.h"
#include "server/sim/reaction.h"

Lineup lineup_of(const Level *level) {
  Lineup lineup = {.count = level->seat_count};
  for (int seat = 0; seat < level->seat_count; seat++)
    lineup.species[seat] = level_species(level, seat);
  return lineup;
}

Lineup lineup_in(const Sim *sim) {
  Lineup lineup = {.count = sim->team.count, .assists = sim->progress.assists};
  for (int seat = 0; seat < lineup.count; seat++)
    lineup.species[seat] = sim->team.characters[seat].species;
  return lineup;
}

static void tie(Sim *sim, int rope) {
  const Character *ends = &sim->team.characters[rope];
  rope_reset(&sim->team.ropes[rope], &sim->level->tuning, ends[0].position, ends[1].position);
}

// The newcomer appears where the last in the chain is, and they push each other apart.
static void join(Sim *sim, int32_t species) {
  Team *team = &sim->team;
  if (team->count == sim->level->seat_count || species < 0 || species >= SPECIES_COUNT)
    return;
  Character *character = &team->characters[team->count];
  fields_reset(&character_table, character);
  character->species = species;
  character->position = character[-1].position;
  character->velocity = character[-1].velocity;
  character->carrier = character[-1].carrier;
  sim->hit_cooldowns[team->count] = (HitCooldown){.by = NOBODY};
  tie(sim, team->count++ - 1);
}

// One who leaves the middle may have kept two far apart, so the team goes back to its checkpoint.
static void leave(Sim *sim, int seat) {
  Team *team = &sim->team;
  if (team->count == 1 || seat < 0 || seat >= team->count)
    return;
  team->count--;
  for (int i = seat; i < team->count; i++) {
    team->characters[i] = team->characters[i + 1];
    sim->hit_cooldowns[i] = sim->hit_cooldowns[i + 1];
    if (i + 1 < team->count)
      team->ropes[i] = team->ropes[i + 1];
  }
  if (seat > 0 && seat < team->count) {
    tie(sim, seat - 1);
    sim_ask_restore(sim);
  }
}

static void assist(Sim *sim, int32_t assists) {
  bool pace_changed = (sim->progress.assists ^ assists) & ASSIST_SLOW_TRAPS;
  sim->progress.assists = assists & ASSISTS_ALL;
  sim->progress.assisted |= sim->progress.assists != 0;
  const Level *level = sim->level;
  for (const Entity *entity = level->entities;
       pace_changed && entity < level->entities + level->entity_count; entity++)
    if (server_kind_of(entity)->slow)
      server_kind_of(entity)->slow(sim, entity, assists & ASSIST_SLOW_TRAPS);
}

void sim_apply(Sim *sim, SimChange change) {
  sim->between_ticks = true;
  if (change.type == CHANGE_RESTORE)
    sim_ask_restore(sim);
  else if (change.type == CHANGE_JOIN)
    join(sim, change.value);
  else if (change.type == CHANGE_LEAVE)
    leave(sim, change.value);
  else if (change.type == CHANGE_ASSISTS)
    assist(sim, change.value);
  sim->between_ticks = false;
}
