#include "common/kinds/trigger.h"
#include "common/base/text.h"
#include "server/kinds/zone.h"
#include "server/sim/bodies.h"
#include "server/sim/signals.h"

static const double FORWARD = 0.7; // Within about 45 degrees.

static bool holds_marble(const Sim *sim, const Entity *entity) {
  Shape zone = zone_shape(entity);
  for (int i = 0; i < sim->level->body_count; i++)
    if (kind_of(sim->level->bodies[i])->body == BODY_ROLLING &&
        body_touches(sim, sim->level->bodies[i], &zone))
      return true;
  return false;
}

static bool cause_holds(const Sim *sim, const Entity *entity, unsigned seats) {
  const TriggerParams *trigger = entity->params;
  if (trigger->when == TRIGGER_MARBLE)
    return holds_marble(sim, entity);
  if (trigger->when == TRIGGER_ANY)
    return seats != 0;
  if (trigger->when == TRIGGER_ALL)
    return seats == sim_all_seats(sim);
  for (int seat = 0; seat < sim->team.count; seat++)
    if (seats >> seat & 1 && sim->team.characters[seat].flight_ticks == 1 &&
        (!trigger->forward || vec_dot(vec_unit(vec_flat(sim->team.characters[seat].velocity)),
                                      entity->transform.z) > FORWARD))
      return true;
  return false;
}

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  const TriggerParams *trigger = entity->params;
  const TriggerState *known = sim_state(sim, entity);
  if (known->holding || (known->fired && trigger->once) || !cause_holds(sim, entity, seats))
    return;
  if (trigger->say[0] && !known->fired)
    text_copy(sim_add_event(sim, EVENT_DIALOGUE, entity, NOBODY)->name, NAME_SIZE, trigger->say);
  *(TriggerState *)sim_mutable_state(sim, entity) =
      (TriggerState){.fired = true, .holding = !trigger->once};
  sim_signal(sim, trigger->signal);
  if (!trigger->once)
    sim_wake(sim, entity);
}

static void body_touch(Sim *sim, const Entity *entity, const Entity *body) {
  if (kind_of(body)->body == BODY_ROLLING)
    touch(sim, entity, 0);
}

// Waits for its cause to end.
static bool think(Sim *sim, const Entity *entity) {
  if (cause_holds(sim, entity, zone_seats_inside(sim, entity)))
    return true;
  ((TriggerState *)sim_mutable_state(sim, entity))->holding = false;
  sim_signal_turn(sim, ((const TriggerParams *)entity->params)->signal, false);
  return false;
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  const TriggerState *state = sim_state(sim, entity);
  return ((const TriggerParams *)entity->params)->once ? state->fired : state->holding;
}

const ServerKind trigger_server = {.sensors = zone_sensors,
                                   .touch = touch,
                                   .body_touch = body_touch,
                                   .think = think,
                                   .is_on = is_on};
