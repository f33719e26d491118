#include "common/motion/motor.h"

enum { PUSH_OUT_PASSES = 4 };

static const double STEP_HEIGHT = 0.25;   // An edge this far above the feet is stepped onto.
static const double SETTLED_DEPTH = 1e-4; // Overlap that is not worth another pass.
static const double JAMMED_DEPTH = 0.04;  // Overlap that no pass could mend.
static const double GROUND_SNAP = 0.15;   // A runner follows the ground down this far in a tick.
static const double LEAVING_SPEED = 1.0;  // Faster than this away from a floor is not standing.
static const double FOOTHOLD_SLANT = 0.2; // A rope nearer to upright than this sine lifts the feet.
static const double WEDGE_COSINE = -0.1;  // Two surfaces that face each other more than this.

static void gather(Motor *motor, double reach) {
  const Surroundings *surroundings = motor->surroundings;
  const Terrain *terrain = surroundings->terrain;
  motor->region = bounds_around(motor->character->position, CHARACTER_RADIUS + reach);
  motor->solid_count = 0;
  for (BvhQuery search = bvh_query(&terrain->bvh, motor->region);
       motor->solid_count < MOTOR_MAX_SOLIDS && bvh_next(&search);)
    if (surroundings_has(surroundings, &terrain->solids[search.id]))
      motor->solids[motor->solid_count++] = &terrain->solids[search.id].shape;
}

void motor_begin(Motor *motor, Character *character, const Surroundings *surroundings,
                 int64_t tick) {
  motor->character = character;
  motor->surroundings = surroundings;
  motor->tick = tick;
  motor->seconds_left = TICK_SECONDS;
  motor->contact_count = 0;
  motor->steps = true;
  motor->resisted = VEC_ZERO;
  gather(motor, vec_length(character->velocity) * TICK_SECONDS + MOTOR_LONGEST_MOVE);
  motor->part_count = surroundings->parts(surroundings->context, motor->region, tick, motor->parts,
                                          MOTOR_MAX_PARTS);
}

Vec3 motor_platform_velocity(const Motor *motor) {
  for (int i = 0; i < motor->part_count; i++)
    if (motor->parts[i].id == motor->character->platform)
      return part_velocity(&motor->parts[i], motor->character->position);
  return VEC_ZERO;
}

static void note_contact(Motor *motor, Contact contact) {
  for (int i = 0; i < motor->contact_count; i++)
    if (motor->contacts[i].part == contact.part &&
        vec_dot(motor->contacts[i].normal, contact.normal) > 0.999)
      return;
  if (motor->contact_count < MOTOR_MAX_CONTACTS)
    motor->contacts[motor->contact_count++] = contact;
}

// Moves `point` out of one surface, and returns how deep it was.
static double push_out(Motor *motor, Vec3 *point, Surface surface, Contact contact) {
  double depth = CHARACTER_RADIUS - surface.distance;
  if (depth <= 0)
    return 0;
  double uprightness = vec_dot(surface.normal, surface.top);
  bool low_edge = motor->steps && surface.top.y >= WALKABLE &&
                  uprightness >= 1 - STEP_HEIGHT / CHARACTER_RADIUS;
  // Rising onto a low edge, instead of glancing off it, forgives steps and clipped corners.
  contact.normal = low_edge ? surface.top : surface.normal;
  *point = vec_step(*point, contact.normal, low_edge ? depth / uprightness : depth);
  note_contact(motor, contact);
  return depth;
}

static void push_out_of_parts(Motor *motor, Vec3 *point) {
  for (int i = 0; i < motor->part_count; i++) {
    const Part *part = &motor->parts[i];
    if (!shape_is_solid(&part->shape))
      continue;
    // The shape is where it will be at the end of the tick, so ask about where the point will be.
    Vec3 velocity = part_velocity(part, *point);
    Surface surface = shape_nearest(&part->shape, vec_step(*point, velocity, motor->seconds_left));
    push_out(motor, point, surface,
             (Contact){.velocity = velocity, .part = part->id, .flags = part->shape.flags});
  }
}

static double terrain_depth(const Motor *motor, Vec3 point) {
  double depth = 0;
  for (int i = 0; i < motor->solid_count; i++)
    depth = real_max(depth, CHARACTER_RADIUS - shape_nearest(motor->solids[i], point).distance);
  return depth;
}

// Terrain is resolved last, and wins: a part that crushes a character passes through it.
void motor_advance(Motor *motor) {
  Character *character = motor->character;
  Vec3 from = character->position;
  Vec3 point = vec_toward(from, motor->target, MOTOR_LONGEST_MOVE);
  motor->contact_count = 0;
  push_out_of_parts(motor, &point);
  point = vec_toward(from, point, MOTOR_LONGEST_MOVE);

  double deepest = 0;
  for (int pass = 0; pass < PUSH_OUT_PASSES; pass++) {
    Bounds ball = bounds_around(point, CHARACTER_RADIUS);
    if (!bounds_contain(&motor->region, &ball))
      gather(motor, vec_distance(from, point) + MOTOR_LONGEST_MOVE);
    deepest = 0;
    for (int i = 0; i < motor->solid_count; i++)
      deepest =
          real_max(deepest, push_out(motor, &point, shape_nearest(motor->solids[i], point),
                                     (Contact){.part = NOBODY, .flags = motor->solids[i]->flags}));
    bool only_one = motor->solid_count == 1 && deepest < JAMMED_DEPTH;
    if (deepest < SETTLED_DEPTH || only_one)
      break;
  }

  Vec3 reached = vec_toward(from, point, MOTOR_LONGEST_MOVE);
  bool doubtful = deepest > JAMMED_DEPTH / 4 || !vec_within(reached, point, SETTLED_DEPTH);
  if (doubtful &&
      terrain_depth(motor, reached) > real_max(JAMMED_DEPTH, terrain_depth(motor, from))) {
    reached = from;
    character->velocity = VEC_ZERO;
  }
  character->position = motor->target = reached;
  motor_obey_contacts(motor);
}

// Removes the part of `v` that points into any contact. Between two, what is left runs along the
// crease that they make.
static Vec3 clip(const Motor *motor, Vec3 v, bool is_velocity) {
  const Contact *earlier = NULL;
  for (int i = 0; i < 2 * motor->contact_count; i++) {
    const Contact *contact = &motor->contacts[i % motor->contact_count];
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

// A wedge that closes would shoot the ball out far faster than either of its sides moves, as
// fingers shoot a pip. Returns the most speed that the contacts may leave a ball that had `speed`.
static double wedge_speed_limit(const Motor *motor, double speed) {
  const Contact *end = motor->contacts + motor->contact_count;
  bool is_wedged = false;
  for (const Contact *side = motor->contacts; side < end; side++) {
    speed = real_max(speed, vec_length(side->velocity));
    for (const Contact *other = motor->contacts; other < end; other++)
      is_wedged |=
          side->flags & SHAPE_WRAPPED && vec_dot(side->normal, other->normal) < WEDGE_COSINE;
  }
  return is_wedged ? speed : INFINITY;
}

void motor_obey_contacts(Motor *motor) {
  Vec3 before = motor->character->velocity;
  Vec3 after = clip(motor, before, true);
  if (motor->contact_count > 1 && motor->part_count > 0)
    after = vec_limit(after, wedge_speed_limit(motor, vec_length(before)));
  motor->character->velocity = after;
  motor->resisted = vec_add(motor->resisted, vec_sub(motor->character->velocity, before));
}

Vec3 motor_yield(const Motor *motor, Vec3 direction, bool can_lift) {
  if (motor->footed) {
    Vec3 along_ground = vec_in_plane(direction, motor->character->ground_normal);
    if (!can_lift || !vec_within(along_ground, VEC_ZERO, FOOTHOLD_SLANT))
      direction = along_ground;
  }
  return clip(motor, direction, false);
}

const Contact *motor_floor(const Motor *motor) {
  const Contact *floor = NULL;
  for (const Contact *contact = motor->contacts; contact < motor->contacts + motor->contact_count;
       contact++)
    if (contact->normal.y >= (floor ? floor->normal.y : WALKABLE))
      floor = contact;
  return floor;
}

void motor_join_contacts(Motor *motor) {
  if (motor->contact_count < 2 || motor_floor(motor))
    return;
  Vec3 support = vec_add(VEC_UP, clip(motor, (Vec3){0, -1, 0}, false));
  if (support.y < WALKABLE * WALKABLE) // A slope bears the square of its normal's y.
    return;
  Contact floor = motor->contacts[0];
  floor.normal = vec_unit(support);
  if (motor->contact_count < MOTOR_MAX_CONTACTS)
    motor->contact_count++;
  motor->contacts[motor->contact_count - 1] = floor;
}

static bool sweep_down(const Motor *motor, double radius, double length, Hit *hit) {
  Sweep sweep = {.from = motor->character->position,
                 .direction = {0, -1, 0},
                 .length = length,
                 .radius = radius};
  bool found = false;
  for (int i = 0; i < motor->solid_count; i++)
    found |= shape_sweep(motor->solids[i], &sweep, hit);
  for (int i = 0; i < motor->part_count; i++)
    if (shape_is_solid(&motor->parts[i].shape))
      found |= shape_sweep(&motor->parts[i].shape, &sweep, hit);
  return found;
}

bool motor_probe(const Motor *motor, Sweep sweep, Contact *contact, double *gap) {
  const Shape *shape = NULL;
  const Part *part = NULL;
  Hit hit;
  for (int i = 0; i < motor->solid_count; i++)
    if (shape_sweep(motor->solids[i], &sweep, &hit))
      shape = motor->solids[i];
  for (const Part *each = motor->parts; each < motor->parts + motor->part_count; each++)
    if (shape_is_solid(&each->shape) && shape_sweep(&each->shape, &sweep, &hit)) {
      part = each;
      shape = &each->shape;
    }
  if (!shape)
    return false;
  Vec3 centre = motor->character->position;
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
static void follow_ground_down(Motor *motor) {
  Character *character = motor->character;
  Hit hit;
  if (!sweep_down(motor, 0, CHARACTER_RADIUS / WALKABLE + GROUND_SNAP, &hit) ||
      hit.normal.y < WALKABLE || !sweep_down(motor, CHARACTER_RADIUS, GROUND_SNAP, &hit))
    return;

  Vec3 own = vec_sub(character->velocity, character->carry);
  motor->target = vec_step(character->position, VEC_UP, -hit.distance - 10 * SETTLED_DEPTH);
  motor_advance(motor);
  const Contact *floor = motor_floor(motor);
  if (floor)
    character->velocity =
        vec_step(character->carry, vec_unit(vec_in_plane(own, floor->normal)), vec_length(own));
}

bool motor_is_lifted(const Motor *motor) {
  const Character *character = motor->character;
  return character->tugged &&
         vec_dot(vec_sub(character->velocity, character->carry), character->ground_normal) > 0.01;
}

bool motor_rests_on(const Motor *motor, const Contact *contact) {
  return vec_dot(vec_sub(motor->character->velocity, contact->velocity), contact->normal) <
         LEAVING_SPEED;
}

void motor_find_ground(Motor *motor) {
  if (motor->footed && !motor_is_lifted(motor) && !motor_floor(motor))
    follow_ground_down(motor);
  const Contact *floor = motor_floor(motor);
  motor_stand(motor, floor && (motor->footed || motor_rests_on(motor, floor)) ? floor : NULL);
}

void motor_stand(Motor *motor, const Contact *ground) {
  Character *character = motor->character;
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

bool motor_touches_sticky_part(const Motor *motor) {
  for (const Part *part = motor->parts; part < motor->parts + motor->part_count; part++)
    if (part->shape.flags & SHAPE_STICKY &&
        shape_nearest(&part->shape, motor->character->position).distance < CHARACTER_RADIUS)
      return true;
  return false;
}
