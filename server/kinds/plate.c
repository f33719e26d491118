#include "common/kinds/plate.h"

#include "common/motion/species.h"
#include "server/kinds/zone.h"
#include "server/sim/bodies.h"
#include "server/sim/signals.h"

static const double ROUNDING = 0.001; // So that 0.4 and 0.8 make 1.2.

static void touch(Sim *sim, const Entity *entity, unsigned seats) {
  (void)seats;
  sim_wake(sim, entity);
}

static void body_touch(Sim *sim, const Entity *entity, const Entity *body) {
  (void)body;
  sim_wake(sim, entity);
}

static double load_on(const Sim *sim, const Entity *entity) {
  double load = 0;
  unsigned seats = zone_seats_inside(sim, entity);
  for (int seat = 0; seat < sim->team.count; seat++)
    if (seats >> seat & 1)
      load += species_of(&sim->team.characters[seat])->mass;
  Shape zone = zone_shape(entity);
  Bounds near = bounds_grow(shape_bounds(&zone), ROUNDING);
  for (int i = 0; i < sim->level->body_count; i++) {
    const Entity *body = sim->level->bodies[i];
    Bounds own = bounds_around(body_position(sim, body), body_params(body)->radius);
    if (bounds_overlap(&near, &own) && body_touches(sim, body, &zone))
      load += body_params(body)->weight;
  }
  return real_quantise(load);
}

static bool think(Sim *sim, const Entity *entity) {
  const PlateParams *plate = entity->params;
  const PlateState *known = sim_state(sim, entity);
  PlateState next = {.load = load_on(sim, entity)};
  next.is_pressed = next.load > plate->weight - ROUNDING;
  if (known->is_pressed && !next.is_pressed) {
    int64_t release_tick =
        known->release_tick ? known->release_tick : sim->tick + ticks_from_seconds(plate->linger);
    next.is_pressed = sim->tick < release_tick;
    next.release_tick = next.is_pressed ? release_tick : 0;
  }

  if (next.is_pressed != known->is_pressed) {
    sim_signal_turn(sim, plate->signal, next.is_pressed);
    sim_add_event(sim, EVENT_SWITCH, entity, NOBODY);
  }
  if (!fields_equal(&kind_of(entity)->state, known, &next))
    *(PlateState *)sim_mutable_state(sim, entity) = next;
  return next.is_pressed || next.load > 0;
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  return ((const PlateState *)sim_state(sim, entity))->is_pressed;
}

const ServerKind plate_server = {.sensors = zone_sensors,
                                 .touch = touch,
                                 .body_touch = body_touch,
                                 .is_on = is_on,
                                 .think = think};
