#include "client/view/foley.h"

#include "client/view/figure.h"

static const double HARD_LANDING = 4;
static const int STAGE_PITCH = 5; // Semitones.

// Each sound's cooldown. For a sound that goes on, such as steps, this is its rhythm.
static const double QUIET_SECONDS[SOUND_COUNT] = {
    [SOUND_STEP] = 0.11,  [SOUND_JUMP] = 0.33,  [SOUND_LAND] = 0.33, [SOUND_FLAP] = 0.13,
    [SOUND_BRACE] = 0.3,  [SOUND_REEL] = 0.1,   [SOUND_SHOT] = 0.19, [SOUND_STUCK] = 0.6,
    [SOUND_CREAK] = 0.35, [SOUND_WIND_UP] = 1,  [SOUND_LAUNCH] = 1,  [SOUND_SQUELCH] = 0.19,
    [SOUND_DASH] = 0.5,   [SOUND_SLAM] = 0.33,  [SOUND_ROLL] = 0.1,  [SOUND_BOUNCE] = 0.4,
    [SOUND_CLIMB] = 0.2,  [SOUND_LOWER] = 0.35, [SOUND_TIGHT] = 0.7, [SOUND_SLIP] = 0.5,
    [SOUND_GUST] = 0.6};

typedef struct Actor {
  const Character *now, *before;
  double *quiet_until;
  double seconds;
  Cues *cues;
  Sound footstep;
} Actor;

static void sound_if(const Actor *actor, bool happens, Sound sound, int pitch) {
  if (!happens || actor->seconds < actor->quiet_until[sound])
    return;
  actor->quiet_until[sound] = actor->seconds + QUIET_SECONDS[sound];
  cues_add(actor->cues, (Cue){.sound = sound == SOUND_STEP ? actor->footstep : sound,
                              .pitch = pitch,
                              .at = actor->now->position});
}

static void hear_character(const Actor *actor) {
  const Character *now = actor->now;
  const Character *before = actor->before;
  int pitch = costume_of(now)->pitch;
  double speed = now->grounded ? vec_distance(now->velocity, now->carry) : 0;
  if (species_of(now)->rolls)
    sound_if(actor, speed > 1, SOUND_ROLL, (int)real_min(speed, PITCH_HIGHEST));
  else
    sound_if(actor, speed > 2, species_of(now)->clings ? SOUND_SQUELCH : SOUND_STEP,
             pitch + (int)(actor->seconds * 97) % 3);
  sound_if(actor, now->bounce_tick > before->bounce_tick, SOUND_BOUNCE, pitch);
  sound_if(actor, now->jumping && !before->jumping, SOUND_JUMP, pitch);
  sound_if(actor, now->grounded && !before->grounded && before->velocity.y < -HARD_LANDING,
           SOUND_LAND, pitch);
  sound_if(actor, now->braced && !before->braced, SOUND_BRACE, pitch);
  sound_if(actor,
           now->braced && now->buttons & BUTTON_REEL && now->climb.phase == CLIMB_NONE &&
               species_of(now)->reels,
           SOUND_REEL, 0);
  sound_if(actor, character_climbs(now), SOUND_CLIMB, pitch);
  sound_if(actor, now->webbed && !before->webbed, SOUND_STUCK, pitch);
  sound_if(actor, now->flight_ticks > 0 && before->flight_ticks == 0, SOUND_LAUNCH, 0);

  const Effect *own = costume_of(now)->effect ? costume_of(now)->effect(now, before) : NULL;
  if (own)
    sound_if(actor, own->has_sound, own->sound, own->pitch);
}

void foley_reset(Foley *foley, const Team *team) {
  for (int seat = 0; seat < team->count; seat++) {
    foley->characters[seat] = team->characters[seat];
    if (seat > 0)
      foley->ropes[seat - 1] = team->ropes[seat - 1].state;
  }
}

void foley_update(Foley *foley, const Team *team, const Tuning *tuning, double now_seconds,
                  Cues *cues) {
  for (int seat = 0; seat < team->count; seat++) {
    Actor actor = {&team->characters[seat],
                   &foley->characters[seat],
                   foley->quiet_until[seat],
                   now_seconds,
                   cues,
                   foley->footsteps[seat]};
    hear_character(&actor);
    sound_if(&actor, rope_end_lowers(actor.now, tuning), SOUND_LOWER, 0);
    if (seat + 1 == team->count)
      break;
    const RopeState *rope = &team->ropes[seat].state;
    sound_if(&actor, rope->pull_ticks > foley->ropes[seat].pull_ticks, SOUND_CREAK,
             (rope->stage - 1) * STAGE_PITCH);
    sound_if(&actor, rope->launch_tick > foley->ropes[seat].launch_tick, SOUND_WIND_UP, 0);
    sound_if(&actor, rope->slip_tick > foley->ropes[seat].slip_tick, SOUND_SLIP, 0);
  }
  foley_reset(foley, team);
}

void foley_hear_tightness(Foley *foley, int rope, bool is_tight, Vec3 at, double now_seconds,
                          Cues *cues) {
  Actor actor = {.now = &(Character){.position = at},
                 .quiet_until = foley->quiet_until[rope],
                 .seconds = now_seconds,
                 .cues = cues};
  sound_if(&actor, is_tight && !foley->was_tight[rope], SOUND_TIGHT, 0);
  foley->was_tight[rope] = is_tight;
}

Sound footstep_of(const World *world, const Character *character) {
  static const Sound sounds[MATERIAL_COUNT] = {
      [MATERIAL_WOOD] = SOUND_STEP_WOOD,  [MATERIAL_PEGBOARD] = SOUND_STEP_WOOD,
      [MATERIAL_PAINT] = SOUND_STEP_WOOD, [MATERIAL_METAL] = SOUND_STEP_METAL,
      [MATERIAL_RUST] = SOUND_STEP_METAL, [MATERIAL_GLASS] = SOUND_STEP_GLASS,
      [MATERIAL_TILE] = SOUND_STEP_GLASS, [MATERIAL_GLOW] = SOUND_STEP_GLASS,
      [MATERIAL_CLOTH] = SOUND_STEP_SOFT, [MATERIAL_CARDBOARD] = SOUND_STEP_SOFT,
      [MATERIAL_GRASS] = SOUND_STEP_SOFT, [MATERIAL_SOIL] = SOUND_STEP_SOFT,
      [MATERIAL_WATER] = SOUND_STEP_WET};
  if (character->platform != NOBODY)
    return SOUND_STEP_METAL;

  const Terrain *terrain = &world->level->terrain;
  Vec3 foot = vec_step(character->position, character->ground_normal, -CHARACTER_RADIUS);
  for (BvhQuery near = bvh_query(&terrain->bvh, bounds_around(foot, 0.1)); bvh_next(&near);) {
    const Solid *solid = &terrain->solids[near.id];
    if (shape_nearest(&solid->shape, foot).distance > 0.1)
      continue;
    const Entity *owner = &world->level->entities[solid->owner];
    const Field *material = fields_find_name(&kind_of(owner)->params, "material");
    if (solid->shape.flags & SHAPE_SLICK)
      return SOUND_STEP_WET;
    return material ? sounds[field_get_whole(material, owner->params)] : SOUND_STEP_WOOD;
  }
  return SOUND_STEP;
}
