#include "client/view/fly_camera.h"

#include "client/view/easing.h"
#include "common/base/trig.h"

static const double SPEED = 16;
static const double ACCELERATION_RATE = 10; // 1/s

FlyCamera fly_camera_from(const Lens *lens) {
  Vec3 ahead = lens->transform.z;
  return (FlyCamera){.at = lens->transform.origin,
                     .yaw = atan2(ahead.x, ahead.z) / RADIANS_PER_DEGREE,
                     .pitch = asin(real_clamp(ahead.y, -1, 1)) / RADIANS_PER_DEGREE};
}

void fly_camera_turn(FlyCamera *camera, double right_degrees, double up_degrees) {
  camera->yaw = fmod(camera->yaw - right_degrees, 360);
  camera->pitch = real_clamp(camera->pitch + up_degrees, -LENS_STEEPEST, LENS_STEEPEST);
}

void fly_camera_move(FlyCamera *camera, Vec3 push, double seconds) {
  Transform level = transform_rotated(VEC_ZERO, (Vec3){0, camera->yaw, 0});
  Vec3 wanted =
      vec_scale(vec_limit(transform_direction(&level, (Vec3){-push.x, push.y, push.z}), 1), SPEED);
  camera->velocity = vec_mix(camera->velocity, wanted, ease(ACCELERATION_RATE, seconds));
  camera->at = vec_step(camera->at, camera->velocity, seconds);
}

Transform fly_camera_transform(const FlyCamera *camera) {
  return transform_rotated(camera->at, (Vec3){-camera->pitch, camera->yaw, 0});
}
