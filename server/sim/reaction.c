#include "server/sim/reaction.h"

#include <string.h>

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

void *sim_change(Sim *sim, const Entity *entity) {
  sim->world.state_ticks[entity->index] = sim->last_change_tick = sim->tick + sim->between_ticks;
  return world_state(&sim->world, entity);
}

void sim_wake(Sim *sim, const Entity *entity) {
  for (int i = 0; i < sim->awake_count; i++)
    if (sim->awake[i] == entity->index)
      return;
  sim->awake[sim->awake_count++] = entity->index;
}

// Each name is sent at most once a tick, so a loop of signals ends.
void sim_signal(Sim *sim, const char *name) {
  for (int i = 0; i < sim->signal_count; i++)
    if (strcmp(sim->signals[i], name) == 0)
      return;
  if (name[0] && sim->signal_count < SIM_MAX_SIGNALS)
    sim->signals[sim->signal_count++] = name;
}

Event *sim_announce(Sim *sim, EventType type, const Entity *entity, int seat) {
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
  sim_announce(sim, EVENT_DEATH, by, seat);
}

void sim_hurt(Sim *sim, const Entity *by, int seat, Blow blow) {
  Character *character = &sim->team.characters[seat];
  Wound *wound = &sim->wounds[seat];
  bool recent = wound->by != NOBODY && sim->tick < wound->tick + MERCY_TICKS;
  if (character->health == 0 || recent || (wound->by == by->index && sim->tick < wound->until))
    return;
  *wound = (Wound){.by = by->index, .tick = sim->tick, .until = blow.until};
  sim_announce(sim, EVENT_HIT, by, seat);
  character_kick(character, blow.impulse, STAGGER_TICKS);
  if (sim->progress.assists & ASSIST_NO_DAMAGE)
    return;
  if (blow.damage >= character->health)
    sim_kill(sim, by, seat);
  else
    character->health -= blow.damage;
}
