#include "server/sim/signals.h"

#include <string.h>

#include "common/level/wiring.h"
#include "server/sim/reaction.h"

// Each name is sent at most once a tick, so a loop of signals ends.
void sim_signal(Sim *sim, const char *name) {
  sim->signals_changed |= name[0] != 0;
  for (int i = 0; i < sim->signal_count; i++)
    if (strcmp(sim->signals[i], name) == 0)
      return;
  if (name[0] && sim->signal_count < SIM_MAX_SIGNALS)
    sim->signals[sim->signal_count++] = name;
}

void sim_signal_turn(Sim *sim, const char *name, bool is_on) {
  if (is_on)
    sim_signal(sim, name);
  else
    sim->signals_changed |= name[0] != 0;
}

bool sim_sender_is_on(const Sim *sim, const Sender *sender) {
  return server_kind_of(sender->entity)->is_on(sim, sender->entity, sender->name);
}

bool sim_signal_is_on(const Sim *sim, const char *name) {
  const Sender *senders;
  int count = wiring_find_senders(sim->level, name, &senders);
  for (const Sender *sender = senders; sender < senders + count; sender++)
    if (sim_sender_is_on(sim, sender))
      return true;
  return false;
}

static void deliver_to(Sim *sim, const Entity *entity, const char *signal) {
  const FieldTable *params = &kind_of(entity)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++) {
    const char *param = field_of(field, entity->params);
    if (field->flags & FIELD_LISTENS && strcmp(param, signal) == 0)
      server_kind_of(entity)->signal(sim, entity, param);
  }
}

void signals_deliver(Sim *sim) {
  const Level *level = sim->level;
  for (int sent = 0; sim->signals_changed;) {
    for (; sent < sim->signal_count; sent++) // A listener may send more.
      for (int i = 0; i < level->listener_count; i++) {
        const Entity *entity = &level->entities[level->listeners[i]];
        if (server_kind_of(entity)->signal)
          deliver_to(sim, entity, sim->signals[sent]);
      }

    // Each follower comes after the logic that feeds it, so none sees a signal flicker.
    sim->signals_changed = false;
    for (int i = 0; i < level->follower_count; i++) {
      const Entity *entity = &level->entities[level->followers[i]];
      server_kind_of(entity)->follow(sim, entity);
    }
  }
  sim->signal_count = 0;
}
