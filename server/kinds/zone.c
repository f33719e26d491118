#include "server/kinds/zone.h"

void zone_sensors(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  (void)state;
  (void)moment;
  shapes_add(shapes, zone_shape(entity));
}

bool zone_visit(Sim *sim, const Entity *entity, unsigned seats) {
  const Visits *known = sim_state(sim, entity);
  unsigned visited = ((unsigned)known->seats | seats) & sim_all_seats(sim);
  bool doomed = sim->progress.restore_tick != 0;
  if (known->complete || doomed ||
      (visited == (unsigned)known->seats && visited != sim_all_seats(sim)))
    return false;
  Visits *visits = sim_mutable_state(sim, entity);
  visits->seats = (int32_t)visited;
  visits->complete = visited == sim_all_seats(sim);
  return visits->complete;
}

unsigned zone_seats_inside(const Sim *sim, const Entity *entity) {
  Shape shape = zone_shape(entity);
  unsigned seats = 0;
  for (int seat = 0; seat < sim->team.count; seat++)
    if (shape_nearest(&shape, sim->team.characters[seat].position).distance < CHARACTER_RADIUS)
      seats |= 1U << seat;
  return seats;
}
