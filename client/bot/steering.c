#include "client/bot/steering.h"

#include "common/base/trig.h"
#include "common/motion/cling.h"

enum { PUSHES_TRIED = 48 };

static const double FULL_PUSH_ERROR = 1.2; // units/s
static const double BRAKING_SHARE = 0.16;  // Of the torque at the rim. Rolling gives 2/7 at best.
static const double SETTLING_RATE = 3.5;   // 1/s, over the last of the way.

Vec3 steering_on_surface(const Character *self, Vec3 way) {
  Vec3 best = VEC_ZERO;
  double most = 0;
  for (int i = 0; i < PUSHES_TRIED; i++) {
    double degrees = 360.0 * i / PUSHES_TRIED;
    Vec3 push = {trig_sin(degrees), 0, trig_cos(degrees)};
    double gain = vec_dot(cling_direction(self, push), way);
    if (gain > most) {
      most = gain;
      best = push;
    }
  }
  return best;
}

Vec3 steering_to_velocity(const Character *self, Vec3 wanted) {
  Vec3 velocity = vec_flat(self->velocity);
  if (!self->grounded) // What it will have once it has landed and stopped skidding.
    velocity = vec_mix(velocity, vec_scale(vec_cross(self->pillbug.spin, VEC_UP), CHARACTER_RADIUS),
                       2.0 / 7);
  return vec_limit(vec_scale(vec_sub(wanted, velocity), 1 / FULL_PUSH_ERROR), 1);
}

Vec3 steering_approach(const Tuning *tuning, Vec3 way, double speed) {
  double braking = BRAKING_SHARE * tuning->roll_torque * CHARACTER_RADIUS;
  double stoppable = sqrt(2 * braking * vec_length(vec_flat(way)));
  return vec_limit(vec_scale(vec_flat(way), SETTLING_RATE), real_min(speed, stoppable));
}
