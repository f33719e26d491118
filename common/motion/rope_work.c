#include "common/motion/rope_work.h"

static const double ROUNDING_ENERGY = 0.01;

RopeWork rope_work_begin(const Motor *motors, int count, double haul_speed) {
  RopeWork work = {.solid_speed = haul_speed};
  for (const Motor *motor = motors; motor < motors + count; motor++)
    work.solid_speed = real_max(work.solid_speed, vec_length(motor->character->carry));

  // At most, they add their own speed to everyone's.
  for (const Motor *motor = motors; motor < motors + count && work.solid_speed > 0; motor++)
    if (motor->inverse_mass > 0)
      work.allowance += work.solid_speed *
                        (vec_length(motor->character->velocity) + work.solid_speed / 2) /
                        motor->inverse_mass;
  return work;
}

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

void rope_work_take_back(RopeWork *work, Motor *motors, int count) {
  double given =
      real_clamp(real_min(work->energy, work->impulse * work->solid_speed), 0, work->allowance);
  double error = work->energy > ROUNDING_ENERGY ? work->energy - given : 0;
  work->allowance -= given;
  work->energy = work->impulse = 0;
  if (error <= 0)
    return;

  double energy = 0;
  for (const Motor *motor = motors; motor < motors + count; motor++)
    if (was_pulled(motor))
      energy +=
          vec_dot(motor->character->velocity, motor->character->velocity) / 2 / motor->inverse_mass;
  if (energy == 0)
    return;

  double scale = sqrt(real_max(1 - error / energy, 0));
  for (Motor *motor = motors; motor < motors + count; motor++)
    if (was_pulled(motor))
      motor->character->velocity = vec_scale(motor->character->velocity, scale);
}
