#include "common/kinds/logic.h"

#include "server/sim/reaction.h"
#include "server/sim/signals.h"

static void set_output(Sim *sim, const Entity *entity, bool is_on) {
  if (((const LogicState *)sim_state(sim, entity))->is_on == is_on)
    return;
  ((LogicState *)sim_mutable_state(sim, entity))->is_on = is_on;
  sim_signal_turn(sim, ((const LogicParams *)entity->params)->signal, is_on);
}

static void obey_signal(Sim *sim, const Entity *entity, const char *param) {
  const LogicParams *logic = entity->params;
  if (logic->rule != LOGIC_TOGGLE && logic->rule != LOGIC_COUNT && logic->rule != LOGIC_TIMER)
    return;
  LogicState *state = sim_mutable_state(sim, entity);
  if (param == logic->reset) {
    set_output(sim, entity, false);
    *state = (LogicState){0};
  } else if (logic->rule == LOGIC_TOGGLE) {
    set_output(sim, entity, !state->is_on);
  } else if (logic->rule == LOGIC_COUNT) {
    state->counted += state->counted < logic->count;
    set_output(sim, entity, state->counted >= logic->count);
  } else {
    state->off_tick = sim->tick + ticks_from_seconds(logic->seconds);
    set_output(sim, entity, true);
    sim_wake(sim, entity);
  }
}

// A delay remembers one rise and one fall. Changes that come quicker than that run together.
static void delay(Sim *sim, const Entity *entity, bool input_is_on) {
  if (((const LogicState *)sim_state(sim, entity))->input_was_on == input_is_on)
    return;
  LogicState *state = sim_mutable_state(sim, entity);
  int64_t due = sim->tick + ticks_from_seconds(((const LogicParams *)entity->params)->seconds);
  int64_t *own = input_is_on ? &state->on_tick : &state->off_tick;
  int64_t *opposite = input_is_on ? &state->off_tick : &state->on_tick;
  if (*own)
    *opposite = 0;
  else
    *own = due;
  state->input_was_on = input_is_on;
  sim_wake(sim, entity);
}

static void follow(Sim *sim, const Entity *entity) {
  const LogicParams *logic = entity->params;
  int given = 0;
  int on = 0;
  for (int i = 0; i < LOGIC_INPUTS; i++) {
    given += logic->inputs[i][0] != 0;
    on += sim_signal_is_on(sim, logic->inputs[i]);
  }
  // The dial of an `all` shows how many are on.
  if (logic->rule == LOGIC_ALL && on != ((const LogicState *)sim_state(sim, entity))->counted)
    ((LogicState *)sim_mutable_state(sim, entity))->counted = on;

  if (logic->rule == LOGIC_ALL)
    set_output(sim, entity, on == given);
  else if (logic->rule == LOGIC_ANY)
    set_output(sim, entity, on > 0);
  else if (logic->rule == LOGIC_NOT)
    set_output(sim, entity, on == 0);
  else if (logic->rule == LOGIC_DELAY)
    delay(sim, entity, on > 0);
}

static bool think(Sim *sim, const Entity *entity) {
  const LogicState *known = sim_state(sim, entity);
  bool rises = known->on_tick && (!known->off_tick || known->on_tick < known->off_tick);
  int64_t due = rises ? known->on_tick : known->off_tick;
  if (due && sim->tick >= due) {
    LogicState *state = sim_mutable_state(sim, entity);
    if (rises)
      state->on_tick = 0;
    else
      state->off_tick = 0;
    set_output(sim, entity, rises);
  }
  return known->on_tick || known->off_tick;
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  return ((const LogicState *)sim_state(sim, entity))->is_on;
}

const ServerKind logic_server = {
    .signal = obey_signal, .is_on = is_on, .follow = follow, .think = think};
