#include "common/motion/mover.h"

enum { PUSH_OUT_PASSES = 4 };

static const double STEP_HEIGHT = 0.25;   // An edge this far above the feet is stepped onto.
static const double SETTLED_DEPTH = 1e-4; // Overlap that is not worth another pass.
static const double JAMMED_DEPTH = 0.04;  // Overlap that no pass could mend.
static const double GROUND_SNAP = 0.15;   // A runner follows the ground down this far in a tick.
static const double LEAVING_SPEED = 1.0;  // Faster than this away from a floor is not standing.
static const double FOOTHOLD_SLANT = 0.2; // A rope nearer to upright than this sine lifts the feet.

static void gather(Mover *mover, double reach) {
  const Surroundings *surroundings = mover->surroundings;
  const Terrain *terrain = surroundings->terrain;
  mover->region = bounds_around(mover->character->position, CHARACTER_RADIUS + reach);
  mover->solid_count = 0;
  for (TreeSearch search = tree_search(&terrain->tree, mover->region);
       mover->solid_count < MOVER_MAX_SOLIDS && tree_next(&search);)
    if (surroundings_has(surroundings, &terrain->solids[search.id]))
      mover->solids[mover->solid_count++] = &terrain->solids[search.id].shape;
}

void mover_begin(Mover *mover, Character *character, const Surroundings *surroundings,
                 int64_t tick) {
  mover->character = character;
  mover->surroundings = surroundings;
  mover->tick = tick;
  mover->seconds_left = TICK_SECONDS;
  mover->contact_count = 0;
  mover->steps = true;
  mover->resisted = VEC_ZERO;
  gather(mover, vec_length(character->velocity) * TICK_SECONDS + MOVER_LONGEST_MOVE);
  mover->part_count = surroundings->parts(surroundings->context, mover->region, tick, mover->parts,
                                          MOVER_MAX_PARTS);
}

// Over this tick, of the spot on a part that starts it at `point`.
static Vec3 part_velocity(const Part *part, Vec3 point) {
  Vec3 moved = frame_point(&part->shape.frame, frame_local_point(&part->before, point));
  return vec_limit(vec_scale(vec_sub(moved, point), TICKS_PER_SECOND), CHARACTER_MAX_SPEED);
}

Vec3 mover_platform_velocity(const Mover *mover) {
  for (int i = 0; i < mover->part_count; i++)
    if (mover->parts[i].id == mover->character->platform)
      return part_velocity(&mover->parts[i], mover->character->position);
  return VEC_ZERO;
}

static void note_contact(Mover *mover, Contact contact) {
  for (int i = 0; i < mover->contact_count; i++)
    if (mover->contacts[i].part == contact.part &&
        vec_dot(mover->contacts[i].normal, contact.normal) > 0.999)
      return;
  if (mover->contact_count < MOVER_MAX_CONTACTS)
    mover->contacts[mover->contact_count++] = contact;
}

// Moves `point` out of one surface, and returns how deep it was.
static double push_out(Mover *mover, Vec3 *point, Surface surface, Contact contact) {
  double depth = CHARACTER_RADIUS - surface.distance;
  if (depth <= 0)
    return 0;
  double uprightness = vec_dot(surface.normal, surface.top);
  bool low_edge = mover->steps && surface.top.y >= WALKABLE &&
                  uprightness >= 1 - STEP_HEIGHT / CHARACTER_RADIUS;
  // Rising onto a low edge, instead of glancing off it, forgives steps and clipped corners.
  contact.normal = low_edge ? surface.top : surface.normal;
  *point = vec_step(*point, contact.normal, low_edge ? depth / uprightness : depth);
  note_contact(mover, contact);
  return depth;
}

static void push_out_of_parts(Mover *mover, Vec3 *point) {
  for (int i = 0; i < mover->part_count; i++) {
    const Part *part = &mover->parts[i];
    if (part->shape.flags & SHAPE_STICKY)
      continue;
    // The shape is where it will be at the end of the tick, so ask about where the point will be.
    Vec3 velocity = part_velocity(part, *point);
    Surface surface = shape_nearest(&part->shape, vec_step(*point, velocity, mover->seconds_left));
    push_out(mover, point, surface,
             (Contact){.velocity = velocity, .part = part->id, .flags = part->shape.flags});
  }
}

static double terrain_depth(const Mover *mover, Vec3 point) {
  double depth = 0;
  for (int i = 0; i < mover->solid_count; i++)
    depth = real_max(depth, CHARACTER_RADIUS - shape_nearest(mover->solids[i], point).distance);
  return depth;
}

// Terrain has the last word: a part that crushes a character passes through it.
void mover_advance(Mover *mover) {
  Character *character = mover->character;
  Vec3 from = character->position;
  Vec3 point = vec_toward(from, mover->target, MOVER_LONGEST_MOVE);
  mover->contact_count = 0;
  push_out_of_parts(mover, &point);
  point = vec_toward(from, point, MOVER_LONGEST_MOVE);

  double deepest = 0;
  for (int pass = 0; pass < PUSH_OUT_PASSES; pass++) {
    Bounds ball = bounds_around(point, CHARACTER_RADIUS);
    if (!bounds_contain(&mover->region, &ball))
      gather(mover, vec_distance(from, point) + MOVER_LONGEST_MOVE);
    deepest = 0;
    for (int i = 0; i < mover->solid_count; i++)
      deepest =
          real_max(deepest, push_out(mover, &point, shape_nearest(mover->solids[i], point),
                                     (Contact){.part = NOBODY, .flags = mover->solids[i]->flags}));
    bool only_one = mover->solid_count == 1 && deepest < JAMMED_DEPTH;
    if (deepest < SETTLED_DEPTH || only_one)
      break;
  }

  Vec3 reached = vec_toward(from, point, MOVER_LONGEST_MOVE);
  bool doubtful = deepest > JAMMED_DEPTH / 4 || !vec_within(reached, point, SETTLED_DEPTH);
  if (doubtful &&
      terrain_depth(mover, reached) > real_max(JAMMED_DEPTH, terrain_depth(mover, from))) {
    reached = from;
    character->velocity = VEC_ZERO;
  }
  character->position = mover->target = reached;
  mover_obey_contacts(mover);
}

// Removes the part of `v` that points into any contact. Between two, what is left runs along the
// crease that they make.
static Vec3 clip(const Mover *mover, Vec3 v, bool is_velocity) {
  const Contact *earlier = NULL;
  for (int i = 0; i < 2 * mover->contact_count; i++) {
    const Contact *contact = &mover->contacts[i % mover->contact_count];
    Vec3 surface = is_velocity ? contact->velocity : VEC_ZERO;
    Vec3 relative = vec_sub(v, surface);
    double into = vec_dot(relative, contact->normal);
    if (into > -1e-9)
      continue;
    relative = vec_step(relative, contact->normal, -into);
    if (earlier && vec_dot(relative, earlier->normal) < 0) {
      Vec3 crease = vec_unit(vec_cross(contact->normal, earlier->normal));
      relative = vec_scale(crease, vec_dot(relative, crease));
    }
    v = vec_add(relative, surface);
    earlier = contact;
  }
  return v;
}

void mover_obey_contacts(Mover *mover) {
  Vec3 before = mover->character->velocity;
  mover->character->velocity = clip(mover, before, true);
  mover->resisted = vec_add(mover->resisted, vec_sub(mover->character->velocity, before));
}

Vec3 mover_yield(const Mover *mover, Vec3 direction, bool can_lift) {
  if (mover->footed) {
    Vec3 along_ground = vec_in_plane(direction, mover->character->ground_normal);
    if (!can_lift || !vec_within(along_ground, VEC_ZERO, FOOTHOLD_SLANT))
      direction = along_ground;
  }
  return clip(mover, direction, false);
}

const Contact *mover_floor(const Mover *mover) {
  const Contact *floor = NULL;
  for (const Contact *contact = mover->contacts; contact < mover->contacts + mover->contact_count;
       contact++)
    if (contact->normal.y >= (floor ? floor->normal.y : WALKABLE))
      floor = contact;
  return floor;
}

static bool sweep_down(const Mover *mover, double radius, double length, Hit *hit) {
  Sweep sweep = {.from = mover->character->position,
                 .direction = {0, -1, 0},
                 .length = length,
                 .radius = radius};
  bool found = false;
  for (int i = 0; i < mover->solid_count; i++)
    found |= shape_sweep(mover->solids[i], &sweep, hit);
  for (int i = 0; i < mover->part_count; i++)
    if (!(mover->parts[i].shape.flags & SHAPE_STICKY))
      found |= shape_sweep(&mover->parts[i].shape, &sweep, hit);
  return found;
}

bool mover_probe(const Mover *mover, Sweep sweep, Contact *contact, double *gap) {
  const Shape *shape = NULL;
  const Part *part = NULL;
  Hit hit;
  for (int i = 0; i < mover->solid_count; i++)
    if (shape_sweep(mover->solids[i], &sweep, &hit))
      shape = mover->solids[i];
  for (const Part *each = mover->parts; each < mover->parts + mover->part_count; each++)
    if (!(each->shape.flags & SHAPE_STICKY) && shape_sweep(&each->shape, &sweep, &hit)) {
      part = each;
      shape = &each->shape;
    }
  if (!shape)
    return false;
  Vec3 centre = mover->character->position;
  Surface surface = shape_nearest(shape, centre);
  *gap = surface.distance - CHARACTER_RADIUS;
  *contact = (Contact){.normal = surface.normal,
                       .velocity = part ? part_velocity(part, centre) : VEC_ZERO,
                       .part = part ? part->id : NOBODY,
                       .flags = shape->flags};
  return true;
}

// Keeps a runner on the ground over a crest or down a small step, at the same speed.
// There must be floor under its very centre, so that it leaves a ledge cleanly.
static void follow_ground_down(Mover *mover) {
  Character *character = mover->character;
  Hit hit;
  if (!sweep_down(mover, 0, CHARACTER_RADIUS / WALKABLE + GROUND_SNAP, &hit) ||
      hit.normal.y < WALKABLE || !sweep_down(mover, CHARACTER_RADIUS, GROUND_SNAP, &hit))
    return;

  Vec3 own = vec_sub(character->velocity, character->carry);
  mover->target = vec_step(character->position, VEC_UP, -hit.distance - 10 * SETTLED_DEPTH);
  mover_advance(mover);
  const Contact *floor = mover_floor(mover);
  if (floor)
    character->velocity =
        vec_step(character->carry, vec_unit(vec_in_plane(own, floor->normal)), vec_length(own));
}

bool mover_is_lifted(const Mover *mover) {
  const Character *character = mover->character;
  return character->tugged &&
         vec_dot(vec_sub(character->velocity, character->carry), character->ground_normal) > 0.01;
}

bool mover_rests_on(const Mover *mover, const Contact *contact) {
  return vec_dot(vec_sub(mover->character->velocity, contact->velocity), contact->normal) <
         LEAVING_SPEED;
}

void mover_find_ground(Mover *mover) {
  if (mover->footed && !mover_is_lifted(mover) && !mover_floor(mover))
    follow_ground_down(mover);
  const Contact *floor = mover_floor(mover);
  mover_stand(mover, floor && (mover->footed || mover_rests_on(mover, floor)) ? floor : NULL);
}

void mover_stand(Mover *mover, const Contact *ground) {
  Character *character = mover->character;
  character->grounded = ground != NULL;
  int32_t platform = ground ? ground->part : NOBODY;
  character->ground_normal = ground ? ground->normal : VEC_UP;
  if (platform != character->platform) {
    Vec3 carry = ground ? ground->velocity : VEC_ZERO;
    if (character->braced && character->grounded)
      character->velocity = carry;
    character->carry = carry;
  }
  character->platform = platform;
}

bool mover_touches_sticky_part(const Mover *mover) {
  for (const Part *part = mover->parts; part < mover->parts + mover->part_count; part++)
    if (part->shape.flags & SHAPE_STICKY &&
        shape_nearest(&part->shape, mover->character->position).distance < CHARACTER_RADIUS)
      return true;
  return false;
}
