#include "client/view/launch_arc.h"

#include "client/view/figure.h"

enum { TICKS_PER_POINT = 3, REFRESH_TICKS = 3, LONGEST_WAIT_TICKS = 2 * TICKS_PER_SECOND };

static bool is_launch_coming(const Team *team, int64_t tick) {
  for (const Rope *rope = team->ropes; rope < team->ropes + team->count - 1; rope++)
    if (rope->state.launch_tick > tick || rope->state.stage > 1)
      return true;
  return false;
}

static int find_launched(const Team *team) {
  for (int seat = 0; seat < team->count; seat++)
    if (team->characters[seat].flight_ticks == 1)
      return seat;
  return NOBODY;
}

// Everyone keeps doing what they do, except that the flyer lets go of the stick.
void launch_arc_update(LaunchArc *arc, const Team *team, const Surroundings *surroundings,
                       int64_t tick) {
  bool is_coming = is_launch_coming(team, tick);
  if (is_coming && tick >= arc->tick && tick < arc->tick + REFRESH_TICKS)
    return;
  *arc = (LaunchArc){.seat = NOBODY, .tick = is_coming ? tick : 0};
  if (!is_coming)
    return;

  // Run ahead until somebody is launched.
  Team future;
  team_copy(&future, team);
  Input inputs[SEATS_MAX] = {0};
  for (int seat = 0; seat < team->count; seat++)
    inputs[seat] = character_last_input(&team->characters[seat]);
  for (int waited = 0; arc->seat == NOBODY && waited < LONGEST_WAIT_TICKS; waited++) {
    team_step(&future, inputs, surroundings, ++tick);
    arc->seat = find_launched(&future);
  }
  if (arc->seat == NOBODY)
    return;

  // Follow the flight.
  const Character *flyer = &future.characters[arc->seat];
  inputs[arc->seat] = (Input){0};
  for (int flown = 1; !arc->lands && arc->count < ARC_POINTS_MAX; flown++) {
    team_step(&future, inputs, surroundings, ++tick);
    arc->lands = flown > TICKS_PER_POINT && (flyer->grounded || flyer->webbed);
    if (arc->lands || flown % TICKS_PER_POINT == 0)
      arc->points[arc->count++] = flyer->position;
  }
}

void launch_arc_draw(const LaunchArc *arc, DrawList *draw_list) {
  if (arc->count == 0)
    return;
  Paint paint = paint_glowing(rgb_mix(seat_rgb(arc->seat), 0xffffff, 0.4), 0.8);
  for (int i = 1; i < arc->count; i++)
    mesh_ball(&draw_list->solid, paint, arc->points[i], 0.14);
  if (arc->lands)
    mesh_ring(&draw_list->solid, paint,
              transform_at(vec_step(arc->points[arc->count - 1], VEC_UP, 0.05 - CHARACTER_RADIUS)),
              0.7, 0.06);
}
