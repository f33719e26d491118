#include "server/sim/reaction.h"

#include <assert.h>

#include "common/motion/species.h"

enum {
  STAGGER_TICKS = 15,
  MERCY_TICKS = 20, // After any hit, nothing else hurts for this long.
  RESPAWN_TICKS = 45,
};

#define SERVER_KIND_BY_NUMBER(number, name) [number] = &name##_server,

const ServerKind *server_kind_of(const Entity *entity) {
  static const ServerKind *const kinds[KIND_LIMIT] = {KIND_LIST(SERVER_KIND_BY_NUMBER)};
  return kinds[entity->kind];
}

void *sim_mutable_state(Sim *sim, const Entity *entity) {
  assert(kind_of(entity)->state.count > 0);
  sim->world.state_ticks[entity->index] = sim->world.last_change_tick =
      sim->tick + sim->between_ticks;
  return world_state(&sim->world, entity);
}

void *sim_moving_state(Sim *sim, const Entity *body) {
  // A body's first move must count as a change, or it would be left out of the room's full state.
  return sim->world.state_ticks[body->index] ? world_state(&sim->world, body)
                                             : sim_mutable_state(sim, body);
}

void sim_wake(Sim *sim, const Entity *entity) {
  assert(server_kind_of(entity)->think);
  for (int i = 0; i < sim->awake_count; i++)
    if (sim->awake[i] == entity->index)
      return;
  sim->awake[sim->awake_count++] = entity->index;
}

Event *sim_add_event(Sim *sim, EventType type, const Entity *entity, int seat) {
  if (sim->event_count < SIM_MAX_EVENTS)
    sim->event_count++;
  Event *event = &sim->events[sim->event_count - 1];
  *event = (Event){.type = (int32_t)type,
                   .tick = sim->tick,
                   .seat = seat,
                   .entity = entity ? entity->index : NOBODY};
  event->at = seat == NOBODY && entity ? entity->root.at
                                       : sim->team.characters[seat == NOBODY ? 0 : seat].position;
  return event;
}

void sim_kill(Sim *sim, const Entity *by, int seat) {
  Character *character = &sim->team.characters[seat];
  if (character->health == 0)
    return;
  character->health = 0;
  if (sim->progress.restore_tick)
    return; // The team is lost already: that is one death, not two.
  sim->progress.deaths++;
  sim->progress.restore_tick = sim->tick + RESPAWN_TICKS;
  sim_add_event(sim, EVENT_DEATH, by, seat);
}

void sim_kill_seats(Sim *sim, const Entity *by, unsigned seats) {
  for (int seat = 0; seat < sim->team.count; seat++)
    if (seats >> seat & 1)
      sim_kill(sim, by, seat);
}

void sim_hurt(Sim *sim, const Entity *by, int seat, Attack attack) {
  Character *character = &sim->team.characters[seat];
  HitCooldown *cooldown = &sim->hit_cooldowns[seat];
  bool recent = cooldown->by != NOBODY && sim->tick < cooldown->tick + MERCY_TICKS;
  if (character->health == 0 || recent ||
      (cooldown->by == by->index && sim->tick < cooldown->until))
    return;
  *cooldown = (HitCooldown){.by = by->index, .tick = sim->tick, .until = attack.until};
  sim_add_event(sim, EVENT_HIT, by, seat);
  character_kick(character, attack.impulse, STAGGER_TICKS);
  if (sim->progress.assists & ASSIST_NO_DAMAGE)
    return;
  if (attack.damage >= character->health)
    sim_kill(sim, by, seat);
  else
    character->health -= attack.damage;
}

void sim_ask_restore(Sim *sim) {
  if (!sim->progress.restore_tick)
    sim->progress.restore_tick = sim->tick + 1;
}
