#include "client/view/view.h"

#include <stdlib.h>

#include "client/kinds/client_kind.h"

static const double DRAW_DISTANCE = 110;
static const double EARSHOT = 14;
static const double TRAIL_INTERVAL = 0.012;
static const double HARD_LANDING = 5;

static const Burst DUST = {
    .count = 9, .rgb = 0xe8d8c0, .speed = 3, .size = 0.3, .seconds = 0.5, .opacity = 0.6};
static const Burst TRAIL = {
    .count = 1, .rgb = 0xffd890, .speed = 0.6, .size = 0.32, .seconds = 0.55};
static const Effect HIT = {
    EFFECT_SOUND(SOUND_HIT),
    .burst =
        {.count = 24, .rgb = 0xffc060, .speed = 12, .size = 0.2, .seconds = 0.45, .gravity = 12},
    .shake = 1};
static const Effect DEATH = {EFFECT_SOUND(SOUND_DEATH),
                             .burst = {.count = 36,
                                       .rgb = 0xd8d0c8,
                                       .speed = 6,
                                       .size = 0.6,
                                       .seconds = 0.8,
                                       .gravity = -4,
                                       .opacity = 0.9},
                             .shake = 0.8};
static const double LAUNCH_SHAKE = 0.5;

View *view_create(void) {
  View *view = memory_alloc(1, sizeof *view);
  view->camera = camera_make();
  return view;
}

void view_destroy(View *view) {
  free(view);
}

static void show_effect(View *view, const Effect *effect, Vec3 at) {
  particles_burst(&view->particles, &effect->burst, at, view->seconds);
  view->camera.shake = real_max(view->camera.shake, effect->shake);
}

static const Effect *effect_of(const Replica *replica, const Event *event) {
  if (event->type == EVENT_HIT)
    return &HIT;
  if (event->type == EVENT_DEATH)
    return &DEATH;
  if (event->entity == NOBODY)
    return NULL;
  return &client_kind_of(&replica->level->entities[event->entity])->on_event;
}

void view_take_event(View *view, const Replica *replica, const Event *event) {
  const Effect *effect = effect_of(replica, event);
  if (!effect)
    return;
  show_effect(view, effect, event->at);

  // An event that belongs to no one player is heard by all, however far away it is.
  if (effect->has_sound)
    cues_add(&view->cues, (Cue){effect->sound, effect->pitch, event->at, event->seat == NOBODY});
}

uint32_t rope_stage_rgb(int stage) {
  static const uint32_t colors[ROPE_STAGES] = {0xf4f4ff, 0xffd24a, 0xff5a3c};
  return colors[stage - 1];
}

static double way_ahead(const Replica *replica) {
  int32_t checkpoint = replica->progress.checkpoint;
  return checkpoint == NOBODY ? replica->level->info.facing
                              : replica->level->entities[checkpoint].root.yaw;
}

static void start_afresh(View *view, const Replica *replica, Viewpoint viewpoint) {
  const Team *team = &view->render_state.team;
  double ahead = way_ahead(replica);
  camera_face(&view->camera, ahead + viewpoint.yaw_offset);
  foley_reset(&view->foley, team);
  view->heard = view->render_state.moment;
  view->count = team->count;
  for (int seat = 0; seat < team->count; seat++)
    figure_reset(&view->figures[seat], &team->characters[seat], ahead);
  for (int i = 0; i < team->count - 1; i++)
    drawn_rope_reset(&view->ropes[i], &team->ropes[i]);
}

// Effects come from what is drawn, not from the server's events, so that they are never late.
static void animate(View *view, int seat, const Surroundings *surroundings, double seconds) {
  const Team *team = &view->render_state.team;
  const Character *character = &team->characters[seat];
  Vec3 gaze = team->characters[seat > 0 ? seat - 1 : team->count - 1].position;
  if (view->posing)
    gaze = view->camera.lens.transform.origin;
  if (costume_of(character)->animate)
    costume_of(character)->animate(&view->figures[seat], character, surroundings, seconds);
  if (figure_update(&view->figures[seat], character, gaze, seconds) > HARD_LANDING)
    particles_burst(&view->particles, &DUST, vec_step(character->position, VEC_UP, -0.25),
                    view->seconds);
  bool flying = character->flight_ticks > 0;
  if (flying && !view->flying[seat] && team->count > 1) {
    drawn_rope_whip(&view->ropes[seat < team->count - 1 ? seat : seat - 1]);
    view->camera.shake = real_max(view->camera.shake, LAUNCH_SHAKE);
  }
  view->flying[seat] = flying;

  const Costume *costume = costume_of(character);
  const Effect *own =
      costume->effect ? costume->effect(character, &view->foley.characters[seat]) : NULL;
  if (own)
    show_effect(view, own, character->position);

  bool has_trail =
      flying || (costume->leaves_trail &&
                 costume->leaves_trail(character, view->render_state.moment, surroundings->tuning));
  for (int puff = 1; has_trail && puff * TRAIL_INTERVAL <= view->trail_seconds; puff++) {
    double ago = view->trail_seconds - puff * TRAIL_INTERVAL;
    particles_burst(&view->particles, &TRAIL,
                    vec_step(character->position, character->velocity, -ago), view->seconds - ago);
  }
}

static DrawContext draw_context_of(const View *view, const Replica *replica, const Entity *entity) {
  return (DrawContext){view->render_state.moment, view->render_state.settled,
                       world_state(&replica->world, entity)};
}

static void listen(View *view, const Replica *replica) {
  const Level *level = replica->level;
  foley_update(&view->foley, &view->render_state.team, view->seconds, &view->cues);
  if (view->render_state.moment.tick <= view->heard.tick)
    return;
  for (BvhQuery search = bvh_query(&level->reaches, bounds_around(view->camera.focus, EARSHOT));
       bvh_next(&search);) {
    const Entity *entity = &level->entities[search.id];
    DrawContext now = draw_context_of(view, replica, entity);
    if (client_kind_of(entity)->listen)
      client_kind_of(entity)->listen(entity, &now, view->heard, &view->cues);
  }
  view->heard = view->render_state.moment;
}

void view_update(View *view, const Replica *replica, Viewpoint viewpoint, double seconds) {
  const Team *team = &view->render_state.team;
  const Surroundings *surroundings = &replica->world.surroundings;
  bool fresh = !view->ready || view->run != replica->welcome.run ||
               view->restores != view->render_state.restores || view->count != team->count;
  view->posing = viewpoint.posing;
  if (view->run != replica->welcome.run)
    view->particles = (Particles){0};
  if (fresh)
    start_afresh(view, replica, viewpoint);
  view->ready = true;
  view->run = replica->welcome.run;
  view->restores = view->render_state.restores;
  view->seconds += seconds;

  view->trail_seconds = fmod(view->trail_seconds, TRAIL_INTERVAL) + real_min(seconds, 0.1);
  for (int seat = 0; seat < team->count; seat++)
    animate(view, seat, surroundings, seconds);
  for (int i = 0; i < team->count - 1; i++)
    drawn_rope_update(&view->ropes[i], &team->ropes[i], surroundings,
                      view->render_state.moment.tick, seconds);

  const Character *lead = &team->characters[viewpoint.lead_seat];
  Subjects subjects = {.lead = lead->position,
                       .surface = character_clings(lead) ? lead->ground_normal : VEC_ZERO};
  subjects.others = bounds_around(subjects.lead, 0);
  for (int seat = 0; seat < team->count; seat++)
    if (viewpoint.framed_seats >> seat & 1 || viewpoint.posing)
      subjects.others = bounds_include(subjects.others, team->characters[seat].position);
  if (viewpoint.turns_itself)
    view->camera.yaw +=
        remainder(way_ahead(replica) + viewpoint.yaw_offset - view->camera.yaw, 360) *
        (1 - exp(-seconds));
  if (!viewpoint.shakes)
    view->camera.shake = 0;
  camera_follow(&view->camera, &subjects, surroundings,
                fresh ? INFINITY : viewpoint.camera_seconds);
  if (viewpoint.posing)
    camera_pose(&view->camera, &subjects, surroundings, way_ahead(replica));
  listen(view, replica);
}

static void draw_rope(const View *view, int index, DrawList *draw_list) {
  const RopeState *state = &view->render_state.team.ropes[index].state;
  bool winding = state->launch_tick > view->render_state.moment.tick;
  double shiver = winding ? 0.07 : 0.0012 * state->pull_ticks;
  Vec3 points[DRAWN_POINTS];
  for (int i = 0; i < DRAWN_POINTS; i++) {
    points[i] = view->ropes[index].shown[i];
    points[i].y += shiver * sin(view->seconds * 95) * sin(i * 3 * 3.14159 / DRAWN_SEGMENTS);
  }
  double radius = 0.048 - 0.007 * state->stage;
  mesh_cord(&draw_list->solid,
            paint_glowing(rope_stage_rgb(state->stage), winding ? 1 : 0.15 + 0.1 * state->stage),
            points, DRAWN_POINTS, radius, radius);
}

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
    if (!(parts[i].shape.flags & SHAPE_STICKY))
      found |= shape_sweep(&parts[i].shape, &down, &hit);
  if (found)
    draw_list->blobs[draw_list->blob_count++] =
        (Blob){vec_step(down.from, down.direction, down.length),
               real_max(0.52 - 0.02 * down.length, 0.34)};
}

void view_draw(const View *view, const Replica *replica, DrawList *draw_list) {
  const Team *team = &view->render_state.team;
  const Level *level = replica->level;
  draw_list->lens = view->camera.lens;
  draw_list->focus = view->camera.focus;
  draw_list->seconds = view->seconds;
  for (int seat = 0; seat < team->count; seat++) {
    const Character *character = &team->characters[seat];
    costume_of(character)->draw(&view->figures[seat], character, &draw_list->solid);
    if (costume_of(character)->jelly)
      draw_list->jellies[draw_list->jelly_count++] =
          costume_of(character)->jelly(&view->figures[seat]);
    if (costume_of(character)->draw_shots)
      costume_of(character)->draw_shots(character, view->render_state.moment, &level->tuning,
                                        &draw_list->solid);
    add_blob(character, replica, view->render_state.moment.tick, draw_list);
    if (seat > 0)
      draw_rope(view, seat - 1, draw_list);
  }
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    const ClientKind *client_kind = client_kind_of(entity);
    DrawContext now = draw_context_of(view, replica, entity);
    if (client_kind->draw &&
        (client_kind->travels || vec_within(entity->root.at, draw_list->focus, DRAW_DISTANCE)))
      client_kind->draw(entity, &now, draw_list);
  }
  particles_draw(&view->particles, draw_list);
}
