#include "common/motion/bounce.h"

#include "common/motion/species.h"

static const double TOUCHING = 0.05;
static const double ON_FACE = 0.9; // A cosine. The rim is not springy.
static const double HEAVY = 2;     // The least mass that works a stiff pad.

static double shortfall(Vec3 velocity, Vec3 axis, double least) {
  return least > 0 ? real_max(least - vec_dot(velocity, axis), 0) : 0;
}

static void throw_off(Character *character, const Shape *pad) {
  const Frame *frame = &pad->frame;
  Vec3 boost = vec_scale(frame->z, shortfall(character->velocity, frame->z, pad->boost));
  if (pad->lift > 0)
    character_kick(character,
                   vec_step(boost, frame->y, shortfall(character->velocity, frame->y, pad->lift)),
                   character->stagger_ticks);
  else
    character->velocity = vec_add(character->velocity, boost);
  if (species_of(character)->rolls) // Or it would skid the boost away.
    character->spin = vec_step(character->spin, vec_cross(frame->y, boost), 1 / CHARACTER_RADIUS);
}

void bounce_off_pads(Mover *mover) {
  Character *character = mover->character;
  for (const Part *part = mover->parts; part < mover->parts + mover->part_count; part++) {
    const Shape *pad = &part->shape;
    if (!(pad->flags & SHAPE_SPRINGY) ||
        (pad->flags & SHAPE_STIFF && species_of(character)->mass < HEAVY))
      continue;
    Surface surface = shape_nearest(pad, character->position);
    if (surface.distance > CHARACTER_RADIUS + TOUCHING ||
        vec_dot(surface.normal, pad->frame.y) < ON_FACE)
      continue;
    throw_off(character, pad);
    character->bounce_tick = mover->tick;
  }
}
