#include "client/view/view.h"

#include <stdlib.h>

#include "client/kinds/client_kind.h"
#include "client/view/attention.h"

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
static const Effect BURN = {
    EFFECT_SOUND(SOUND_SNAP),
    .burst = {.count = 30, .rgb = 0xff8030, .speed = 7, .size = 0.2, .seconds = 0.7, .gravity = 5}};
static const Burst SLIP_FLUFF = {
    .count = 3, .rgb = 0xffffff, .speed = 2.5, .size = 0.25, .seconds = 0.6};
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
  if (event->type == EVENT_BURN)
    return &BURN;
  if (event->entity == NOBODY)
    return NULL;
  return &client_kind_of(&replica->level->entities[event->entity])->on_event;
}

void view_take_event(View *view, const Replica *replica, const Event *event) {
  const Effect *effect = effect_of(replica, event);
  if (!effect)
    return;
  show_effect(view, effect, event->at);
  if (event->type == EVENT_BURN)
    view->burn_seconds = view->seconds;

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

// Of two of one species, the later wears its player's colour all over.
static uint32_t coat_of(const Team *team, int seat) {
  for (int other = 0; other < seat; other++)
    if (team->characters[other].species == team->characters[seat].species)
      return seat_rgb(seat);
  return 0;
}

// Effects come from what is drawn, not from the server's events, so that they are never late.
static void animate(View *view, int seat, const Replica *replica, double seconds) {
  const Surroundings *surroundings = &replica->world.surroundings;
  const Team *team = &view->render_state.team;
  const Character *character = &team->characters[seat];
  Attention attention = attention_of(&replica->world, team, seat, view->render_state.settled);
  Direction direction = {.gaze = attention.gaze,
                         .fear = attention.danger,
                         .has_won = replica->progress.finish_tick != 0};
  if (view->posing || direction.has_won)
    direction.gaze = view->camera.lens.transform.origin;
  view->mood.danger = real_max(view->mood.danger, attention.danger * !direction.has_won);
  view->mood.motion = real_max(view->mood.motion, vec_length(character->velocity) > 2);
  view->foley.footsteps[seat] = footstep_of(&replica->world, character);

  view->figures[seat].coat = coat_of(team, seat);
  if (costume_of(character)->animate)
    costume_of(character)->animate(&view->figures[seat], character, surroundings, seconds);
  if (figure_update(&view->figures[seat], character, direction, surroundings->tuning, seconds) >
      HARD_LANDING)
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

static Vec3 body_velocity(const World *world, const Entity *entity, Moment moment, int ticks_ago) {
  enum { SPREAD_TICKS = 4 };

  Moment to = {moment.tick - ticks_ago, moment.fraction};
  Moment from = {to.tick - SPREAD_TICKS, moment.fraction};
  return vec_scale(
      vec_sub(world_body_position(world, entity, to), world_body_position(world, entity, from)),
      (double)TICKS_PER_SECOND / SPREAD_TICKS);
}

static DrawContext draw_context_of(const View *view, const Replica *replica, const Entity *entity) {
  const World *world = &replica->world;
  DrawContext now = {.moment = view->render_state.moment,
                     .settled = view->render_state.settled,
                     .state = world_state(world, entity)};
  if (!kind_of(entity)->body)
    return now;

  Moment moment = kind_of(entity)->plan ? now.moment : now.settled;
  now.offset = vec_sub(world_body_position(world, entity, moment), entity->root.at);
  now.velocity = body_velocity(world, entity, moment, 0);
  now.velocity_before = body_velocity(world, entity, moment, 8);
  now.heading = world->tracks ? world->tracks[entity->body].heading : VEC_ZERO;
  return now;
}

static void listen_to(View *view, const Replica *replica, const Entity *entity) {
  DrawContext now = draw_context_of(view, replica, entity);
  if (client_kind_of(entity)->listen)
    client_kind_of(entity)->listen(entity, &now, view->heard, &view->cues);
}

// Tightness is shown only in a level where it does something.
static void animate_rope(View *view, const Replica *replica, int index, double seconds) {
  const Rope *rope = &view->render_state.team.ropes[index];
  DrawnRope *drawn = &view->ropes[index];
  drawn->is_tight = replica->level->needs & CAPABILITY_ROPE_TOOLS && rope_is_tight(rope);
  foley_hear_tightness(&view->foley, index, drawn->is_tight, drawn->shown[DRAWN_SEGMENTS / 2],
                       view->seconds, &view->cues);
  if (rope->state.slip_tick > view->foley.ropes[index].slip_tick) {
    drawn_rope_whip(drawn);
    for (int i = 0; i < DRAWN_POINTS; i += 3)
      particles_burst(&view->particles, &SLIP_FLUFF, drawn->shown[i], view->seconds);
  }
  drawn_rope_update(drawn, rope, &replica->world.surroundings, view->render_state.moment.tick,
                    seconds);
}

static void listen(View *view, const Replica *replica) {
  const Level *level = replica->level;
  foley_update(&view->foley, &view->render_state.team, &level->tuning, view->seconds, &view->cues);
  if (view->render_state.moment.tick <= view->heard.tick)
    return;
  for (BvhQuery search = bvh_query(&level->reaches, bounds_around(view->camera.focus, EARSHOT));
       bvh_next(&search);)
    listen_to(view, replica, &level->entities[search.id]);
  for (int i = 0; i < level->body_count; i++)
    if (vec_within(
            world_body_position(&replica->world, level->bodies[i], view->render_state.settled),
            view->camera.focus, EARSHOT))
      listen_to(view, replica, level->bodies[i]);
  view->heard = view->render_state.moment;
}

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

static void move_cameras(View *view, const Replica *replica, Viewpoint viewpoint, double seconds) {
  const Surroundings *surroundings = &replica->world.surroundings;
  const Team *team = &view->render_state.team;
  SplitScreen *split = &view->split;
  double ahead = way_ahead(replica);
  if (viewpoint.turns_itself && isfinite(seconds))
    view->camera.yaw +=
        remainder(ahead + viewpoint.yaw_offset - view->camera.yaw, 360) * (1 - exp(-seconds));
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

  bool serves_all = true;
  for (int seat = 0; seat < team->count; seat++)
    if (viewpoint.other_players >> seat & 1)
      serves_all &= camera_sees(shared, team->characters[seat].position, surroundings);
  if (may_split)
    split_screen_decide(split, &view->camera, serves_all, seconds);
  if (split->is_split)
    follow_apart(view, surroundings, viewpoint, seconds);
}

void view_update(View *view, const Replica *replica, Viewpoint viewpoint, double seconds) {
  const Team *team = &view->render_state.team;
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
  view->mood = (Mood){0};
  for (int seat = 0; seat < team->count; seat++)
    animate(view, seat, replica, seconds);
  for (int i = 0; i < team->count - 1; i++)
    animate_rope(view, replica, i, seconds);

  move_cameras(view, replica, viewpoint, fresh ? INFINITY : viewpoint.camera_seconds);
  listen(view, replica);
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
    if (seat > 0 && !(replica->progress.restore_tick && view->burn_seconds > 0 &&
                      view->seconds < view->burn_seconds + 1))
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
