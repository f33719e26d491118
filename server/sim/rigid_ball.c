#include "server/sim/rigid_ball.h"

#include "server/sim/reaction.h"

enum { HEAVY_SUBSTEPS = 4 };

static const double MOST_SPEED = 120;
static const double BOUNCE = 0.35;
static const double QUIET_SPEED = 1.5; // A slower impact does not bounce.
static const double FRICTION = 0.6;
static const double INERTIA = 0.4;   // Of a solid sphere, over its mass times its radius squared.
static const double SMASH_SPEED = 3; // Into a surface; less than this breaks nothing.
static const double SMASH_KEEPS = 0.85;

// Applies a normal impulse with restitution, and a Coulomb friction impulse that trades slip for
// spin. Both are for each unit of mass.
static void bounce(RigidBall *ball, Vec3 normal, double closing) {
  double push = closing * (closing > QUIET_SPEED ? 1 + BOUNCE : 1);
  Vec3 arm = vec_scale(normal, -ball->radius);
  Vec3 slip = vec_in_plane(vec_add(ball->velocity, vec_cross(ball->spin, arm)), normal);
  Vec3 grip = vec_limit(vec_scale(slip, -1 / (1 + 1 / INERTIA)), FRICTION * push);
  ball->velocity = vec_add(vec_step(ball->velocity, normal, push), grip);
  ball->spin =
      vec_step(ball->spin, vec_cross(arm, grip), 1 / (INERTIA * ball->radius * ball->radius));
}

void rigid_ball_rebound(RigidBall *ball, Vec3 normal, Vec3 velocity) {
  double closing = vec_dot(vec_sub(velocity, ball->velocity), normal);
  ball->has_touched = true;
  if (closing <= 0)
    return;
  ball->velocity = vec_sub(ball->velocity, velocity);
  bounce(ball, normal, closing);
  ball->velocity = vec_add(ball->velocity, velocity);
}

// Pushes the ball out of moving parts. The push is at most a quarter of its radius, so its centre
// stays outside the terrain, which is resolved afterwards.
static void meet_parts(RigidBall *ball, double seconds_left) {
  Vec3 start = ball->position;
  for (const Part *part = ball->parts; part < ball->parts + ball->part_count; part++) {
    if (!shape_is_solid(&part->shape))
      continue;
    Vec3 velocity = part_velocity(part, ball->position);
    Surface surface = shape_nearest(&part->shape, vec_step(ball->position, velocity, seconds_left));
    if (surface.distance >= ball->radius)
      continue;
    ball->position =
        vec_toward(start, vec_step(ball->position, surface.normal, ball->radius - surface.distance),
                   ball->radius / 4);
    rigid_ball_rebound(ball, surface.normal, velocity);
  }
}

static bool collide(RigidBall *ball, Sim *sim) {
  const Terrain *terrain = &sim->level->terrain;
  bool broke = false;
  for (BvhQuery search = bvh_query(&terrain->bvh, bounds_around(ball->position, ball->radius));
       bvh_next(&search);) {
    const Solid *solid = &terrain->solids[search.id];
    Surface surface = shape_nearest(&solid->shape, ball->position);
    if (surface.distance >= ball->radius || !surroundings_has(&sim->world.surroundings, solid))
      continue;
    double closing = -vec_dot(ball->velocity, surface.normal);
    const Entity *owner = &sim->level->entities[solid->owner];
    const ServerKind *kind = server_kind_of(owner);
    if (ball->is_heavy && closing > SMASH_SPEED && kind->struck &&
        kind->struck(sim, owner, vec_step(ball->position, surface.normal, -surface.distance))) {
      ball->velocity = vec_scale(ball->velocity, SMASH_KEEPS);
      broke = true;
      continue;
    }
    ball->position = vec_step(ball->position, surface.normal, ball->radius - surface.distance);
    ball->has_touched = true;
    if (closing > 0)
      bounce(ball, surface.normal, closing);
  }
  return broke;
}

bool rigid_ball_step(RigidBall *ball, Sim *sim) {
  ball->velocity = vec_limit(ball->velocity, MOST_SPEED);
  int substeps = (ball->is_heavy ? HEAVY_SUBSTEPS : 1) +
                 (int)(2 * vec_length(ball->velocity) * TICK_SECONDS / ball->radius);
  double seconds = TICK_SECONDS / substeps;
  bool broke = false;
  for (int i = 0; i < substeps; i++) {
    ball->velocity.y -= sim->level->tuning.gravity * seconds;
    ball->position = vec_step(ball->position, ball->velocity, seconds);
    if (ball->part_count > 0)
      meet_parts(ball, seconds * (substeps - 1 - i));
    broke |= collide(ball, sim);
  }
  return broke;
}
