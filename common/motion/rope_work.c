#include "common/motion/rope_work.h"

static const double ROUNDING_ENERGY = 0.01;

void rope_work_add(RopeWork *work, const Motor *motor, Vec3 before) {
  Vec3 after = motor->character->velocity;
  if (vec_equal(after, before))
    return;
  work->energy += (vec_dot(after, after) - vec_dot(before, before)) / 2 / motor->inverse_mass;
  work->impulse += vec_distance(after, before) / motor->inverse_mass;
}

static bool was_pulled(const Motor *motor) {
  return motor->character->tugged && motor->inverse_mass > 0;
}

void rope_work_take_back(const RopeWork *work, Motor *motors, int count) {
  if (work->energy <= ROUNDING_ENERGY)
    return;
  double energy = 0;
  double platform_speed = 0;
  for (const Motor *motor = motors; motor < motors + count; motor++) {
    const Character *character = motor->character;
    platform_speed = real_max(platform_speed, vec_length(character->carry));
    if (was_pulled(motor))
      energy += vec_dot(character->velocity, character->velocity) / 2 / motor->inverse_mass;
  }
  double error = work->energy - work->impulse * platform_speed;
  if (error <= 0 || energy == 0)
    return;
  double scale = sqrt(real_max(1 - error / energy, 0));
  for (Motor *motor = motors; motor < motors + count; motor++)
    if (was_pulled(motor))
      motor->character->velocity = vec_scale(motor->character->velocity, scale);
}
