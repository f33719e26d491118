#include "client/view/view.h"

#include <stdlib.h>

#include "client/kinds/client_kind.h"
#include "client/view/attention.h"
#include "client/view/draw_context.h"

// A rope that starts to smoke is drawn with no sag for this long, so that it is seen in the flame.
static const double SCORCH_SECONDS = 2;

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
  if (event->type == EVENT_SCORCH && event->seat >= 0 && event->seat < COUNT_OF(view->ropes))
    view->scorched_until[event->seat] = view->seconds + SCORCH_SECONDS;

  // An event that belongs to no one player is heard by all, however far away it is.
  if (effect->has_sound)
    cues_add(&view->cues, (Cue){effect->sound, effect->pitch, event->at, event->seat == NOBODY});
}

// The yaw in which the level goes on from the last checkpoint.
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

  // What is nearby sets its gaze, the music and its footsteps.
  Attention attention = attention_of(&replica->world, team, seat, view->render_state.settled);
  Acting acting = {.gaze = attention.gaze,
                   .fear = attention.danger,
                   .has_won = replica->progress.finish_tick != 0};
  if (view->posing || acting.has_won)
    acting.gaze = view->camera.lens.transform.origin;
  view->mood.danger = real_max(view->mood.danger, attention.danger * !acting.has_won);
  view->mood.motion = real_max(view->mood.motion, vec_length(character->velocity) > 2);
  view->foley.footsteps[seat] = footstep_of(&replica->world, character);

  // Its pose, and dust if it has landed hard.
  view->figures[seat].coat = coat_of(team, seat);
  if (costume_of(character)->animate)
    costume_of(character)->animate(&view->figures[seat], character, surroundings, seconds);
  if (figure_update(&view->figures[seat], character, acting, surroundings->tuning, seconds) >
      HARD_LANDING)
    particles_burst(&view->particles, &DUST, vec_step(character->position, VEC_UP, -0.25),
                    view->seconds);

  // A launch whips the rope and shakes the camera.
  bool flying = character->flight_ticks > 0;
  if (flying && !view->flying[seat] && team->count > 1) {
    drawn_rope_whip(&view->ropes[seat < team->count - 1 ? seat : seat - 1]);
    view->camera.shake = real_max(view->camera.shake, LAUNCH_SHAKE);
  }
  view->flying[seat] = flying;

  // The effects of its own species' moves.
  const Costume *costume = costume_of(character);
  const Effect *own =
      costume->effect ? costume->effect(character, &view->foley.characters[seat]) : NULL;
  if (own)
    show_effect(view, own, character->position);

  // A trail has puffs at even times, however long the frame was.
  bool has_trail =
      flying || (costume->leaves_trail &&
                 costume->leaves_trail(character, view->render_state.moment, surroundings->tuning));
  for (int puff = 1; has_trail && puff * TRAIL_INTERVAL <= view->trail_seconds; puff++) {
    double ago = view->trail_seconds - puff * TRAIL_INTERVAL;
    particles_burst(&view->particles, &TRAIL,
                    vec_step(character->position, character->velocity, -ago), view->seconds - ago);
  }
}

static void listen_to(View *view, const Replica *replica, const Entity *entity) {
  if (!client_kind_of(entity)->listen)
    return;
  DrawContext now = draw_context_of(&view->render_state, &replica->world, entity);
  client_kind_of(entity)->listen(entity, &now, view->heard, &view->cues);
}

// Tightness is shown only in a level where it does something.
static void animate_rope(View *view, const Replica *replica, int index, double seconds) {
  const Rope *rope = &view->render_state.team.ropes[index];
  DrawnRope *drawn = &view->ropes[index];
  drawn->is_tight = replica->level->needs & CAPABILITY_ROPE_TOOLS && rope_is_tight(rope);
  drawn->is_scorched = view->seconds < view->scorched_until[index];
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

void view_update(View *view, const Replica *replica, Viewpoint viewpoint, double seconds) {
  const Team *team = &view->render_state.team;

  // After a teleport, nothing carries over from the last frame.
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

  view_move_cameras(view, &replica->world.surroundings, viewpoint, way_ahead(replica),
                    fresh ? INFINITY : viewpoint.camera_seconds);
  listen(view, replica);
}
