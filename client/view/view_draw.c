// Fills a draw list from a view: the team first, then the entities, then the particles.
#include "client/view/draw_context.h"
#include "client/view/view.h"

static const double DRAW_DISTANCE = 110;

uint32_t rope_stage_rgb(int stage) {
  static const uint32_t colors[ROPE_STAGES] = {0xf4f4ff, 0xffd24a, 0xff5a3c};
  return colors[stage - 1];
}

static void draw_rope(const View *view, int index, DrawList *draw_list) {
  const RopeState *state = &view->render_state.team.ropes[index].state;
  bool winding = state->launch_tick > view->render_state.moment.tick;
  bool hums = view->ropes[index].is_tight && state->stage == 1;
  double shiver = winding ? 0.07 : real_max(0.0012 * state->pull_ticks, 0.012 * hums);
  Vec3 points[DRAWN_POINTS];
  for (int i = 0; i < DRAWN_POINTS; i++) {
    points[i] = view->ropes[index].shown[i];
    points[i].y += shiver * sin(view->seconds * 95) * sin(i * 3 * 3.14159 / DRAWN_SEGMENTS);
  }
  double radius = 0.048 - 0.007 * state->stage;
  mesh_cord(&draw_list->solid,
            paint_glowing(hums ? TIGHT_ROPE_RGB : rope_stage_rgb(state->stage),
                          winding || hums ? 1 : 0.15 + 0.1 * state->stage),
            points, DRAWN_POINTS, radius, radius);
}

// A blob shadow, on the solid or moving part that is straight below.
static void add_blob(const Character *character, const Replica *replica, int64_t tick,
                     DrawList *draw_list) {
  const Surroundings *surroundings = &replica->world.surroundings;
  Sweep down = {.from = character->position, .direction = {0, -1, 0}, .length = 40};
  Hit hit;
  bool found = surroundings_sweep(surroundings, down, &hit);
  if (found)
    down.length = hit.distance;
  Part parts[8];
  for (int i = surroundings->parts(surroundings->context, sweep_bounds(&down), tick, parts,
                                   COUNT_OF(parts));
       i-- > 0;)
    if (shape_is_solid(&parts[i].shape))
      found |= shape_sweep(&parts[i].shape, &down, &hit);
  if (found)
    draw_list->blobs[draw_list->blob_count++] =
        (Blob){vec_step(down.from, down.direction, down.length),
               real_max(0.52 - 0.02 * down.length, 0.34)};
}

// The silk that a climber goes back along.
static void draw_lifeline(const Character *character, Mesh *mesh) {
  Vec3 from = character->position;
  for (int i = character->climb.point_count; character_climbs(character) && i-- > 0;) {
    Vec3 to = vec_step(character->climb.lifeline[i], VEC_UP, i == 0 ? -CHARACTER_RADIUS : 0);
    mesh_rod(mesh, paint_glowing(0xd8f0ff, 0.5), from, to, 0.015);
    from = to;
  }
}

static void draw_team(const View *view, const Replica *replica, DrawList *draw_list) {
  const Team *team = &view->render_state.team;
  bool is_rope_burnt = replica->progress.restore_tick && view->burn_seconds > 0 &&
                       view->seconds < view->burn_seconds + 1;
  for (int seat = 0; seat < team->count; seat++) {
    const Character *character = &team->characters[seat];
    const Costume *costume = costume_of(character);
    costume->draw(&view->figures[seat], character, &draw_list->solid);
    figure_draw_belt(&view->figures[seat], character, seat_rgb(seat), &draw_list->solid);
    if (costume->jelly)
      draw_list->jellies[draw_list->jelly_count++] = costume->jelly(&view->figures[seat]);
    figure_draw_feelings(&view->figures[seat], draw_list);
    draw_lifeline(character, &draw_list->solid);
    add_blob(character, replica, view->render_state.moment.tick, draw_list);
    if (seat > 0 && !is_rope_burnt)
      draw_rope(view, seat - 1, draw_list);
  }
  draw_list->team_index_count = draw_list->solid.index_count;

  for (const Character *each = team->characters; each < team->characters + team->count; each++)
    if (costume_of(each)->draw_shots)
      costume_of(each)->draw_shots(each, view->render_state.moment, &replica->level->tuning,
                                   &draw_list->solid);
}

void view_draw(const View *view, const Replica *replica, int picture, DrawList *draw_list) {
  const Level *level = replica->level;
  const Camera *camera = view_camera(view, picture);
  draw_list->lens = camera->lens;
  draw_list->environment = level->environment;
  draw_list->downdraft = level->tuning.downdraft;
  draw_list->focus = camera->focus;
  draw_list->lead = camera->lead;
  draw_list->seconds = view->seconds;

  draw_team(view, replica, draw_list);
  for (int i = 0; i < level->entity_count && !draw_list_is_full(draw_list); i++) {
    const Entity *entity = &level->entities[i];
    const ClientKind *client_kind = client_kind_of(entity);
    if (!client_kind->draw ||
        !(client_kind->travels || vec_within(entity->root.at, draw_list->focus, DRAW_DISTANCE)))
      continue;
    DrawContext now = draw_context_of(&view->render_state, &replica->world, entity);
    client_kind->draw(entity, &now, draw_list);
  }
  particles_draw(&view->particles, draw_list);
}
