#include "common/kinds/lamp.h"

#include "server/sim/reaction.h"
#include "server/sim/signals.h"

static void follow(Sim *sim, const Entity *entity) {
  bool is_held = sim_signal_is_on(sim, ((const LampParams *)entity->params)->held_by);
  if (is_held != ((const LampState *)sim_state(sim, entity))->is_held)
    ((LampState *)sim_mutable_state(sim, entity))->is_held = is_held;
}

const ServerKind lamp_server = {.follow = follow};
