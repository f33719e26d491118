#include "common/motion/bounce.h"

#include "common/motion/species.h"

static const double TOUCHING = 0.05;
static const double ON_FACE = 0.9; // A cosine. The rim is not springy.
static const double HEAVY = 2;     // The least mass that works a stiff pad.

static double shortfall(Vec3 velocity, Vec3 axis, double least) {
  return least > 0 ? real_max(least - vec_dot(velocity, axis), 0) : 0;
}

static void throw_off(Character *character, const Shape *pad) {
  const Transform *transform = &pad->transform;
  Vec3 boost = vec_scale(transform->z, shortfall(character->velocity, transform->z, pad->boost));
  if (pad->lift > 0)
    character_kick(
        character,
        vec_step(boost, transform->y, shortfall(character->velocity, transform->y, pad->lift)),
        character->stagger_ticks);
  else
    character->velocity = vec_add(character->velocity, boost);
  if (species_of(character)->boosted)
    species_of(character)->boosted(character, transform->y, boost);
}

void bounce_off_pads(Motor *motor) {
  Character *character = motor->character;
  for (const Part *part = motor->parts; part < motor->parts + motor->part_count; part++) {
    const Shape *pad = &part->shape;
    if (!(pad->flags & SHAPE_SPRINGY) ||
        (pad->flags & SHAPE_STIFF && species_of(character)->mass < HEAVY))
      continue;
    Surface surface = shape_nearest(pad, character->position);
    if (surface.distance > CHARACTER_RADIUS + TOUCHING ||
        vec_dot(surface.normal, pad->transform.y) < ON_FACE)
      continue;
    throw_off(character, pad);
    character->bounce_tick = motor->tick;
  }
}
