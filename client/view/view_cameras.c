// Moves a view's cameras: one for everyone, or one for each half of a split screen.
#include <stdlib.h>

#include "client/view/easing.h"
#include "client/view/view.h"

static Subjects subjects_of(const View *view, int lead_seat, unsigned framed_seats) {
  const Team *team = &view->render_state.team;
  const Character *lead = &team->characters[lead_seat];
  Subjects subjects = {.lead = lead->position,
                       .others = bounds_around(lead->position, 0),
                       .surface = character_clings(lead) ? lead->ground_normal : VEC_ZERO,
                       .steers = lead->move_x || lead->move_z,
                       .team = team,
                       .tick = view->render_state.moment.tick};
  for (int seat = 0; seat < team->count; seat++) {
    const Character *other = &team->characters[seat];
    if (framed_seats >> seat & 1)
      subjects.others = bounds_include(subjects.others, other->position);
    if (abs(seat - lead_seat) == 1 && !lead->grounded && (lead->tugged || character_climbs(lead)) &&
        other->position.y > lead->position.y) {
      subjects.hangs = true;
      subjects.holder = other->position;
    }
  }
  return subjects;
}

static void share_controls(Camera *to, const Camera *from, bool turns_too) {
  to->fov_degrees = from->fov_degrees;
  to->reach = from->reach;
  to->zoom = from->zoom;
  to->shake = from->shake;
  if (turns_too) {
    to->yaw = from->yaw;
    to->pitch = from->pitch;
  }
}

static void follow_apart(View *view, const Surroundings *surroundings, Viewpoint viewpoint,
                         double seconds) {
  SplitScreen *split = &view->split;
  split->seats = viewpoint.other_players;
  share_controls(&split->second, &view->camera, !viewpoint.others_look);
  view->camera.lens.aspect = split->second.lens.aspect = viewpoint.aspect / 2;
  Subjects first = subjects_of(view, viewpoint.lead_seat, 0);
  Subjects second = subjects_of(view, __builtin_ctz(split->seats), split->seats);
  camera_follow(&view->camera, &first, surroundings, seconds);
  camera_follow(&split->second, &second, surroundings, seconds);
}

void view_move_cameras(View *view, const Surroundings *surroundings, Viewpoint viewpoint,
                       double ahead, double seconds) {
  const Team *team = &view->render_state.team;
  SplitScreen *split = &view->split;

  if (viewpoint.turns_itself && isfinite(seconds))
    view->camera.yaw +=
        remainder(ahead + viewpoint.yaw_offset - view->camera.yaw, 360) * ease(1, seconds);
  if (!viewpoint.shakes)
    view->camera.shake = 0;
  viewpoint.other_players &= (1U << team->count) - 1;
  bool may_split = viewpoint.other_players && !viewpoint.posing && isfinite(seconds);
  split->is_split &= may_split;

  // The picture of everyone, which is kept up even while it is not shown.
  Camera *shared = split->is_split ? &split->shared : &view->camera;
  Subjects everyone =
      subjects_of(view, viewpoint.lead_seat, viewpoint.posing ? ~0U : viewpoint.framed_seats);
  share_controls(shared, &view->camera, true);
  if (viewpoint.aspect > 0)
    shared->lens.aspect = viewpoint.aspect;
  camera_follow(shared, &everyone, surroundings, seconds);
  if (viewpoint.posing)
    camera_pose(shared, &everyone, surroundings, ahead);

  // The screen splits when that picture loses a player.
  bool serves_all = true;
  for (int seat = 0; seat < team->count; seat++)
    if (viewpoint.other_players >> seat & 1)
      serves_all &= camera_sees(shared, team->characters[seat].position, surroundings);
  if (may_split)
    split_screen_decide(split, &view->camera, serves_all, seconds);
  if (split->is_split)
    follow_apart(view, surroundings, viewpoint, seconds);
}
