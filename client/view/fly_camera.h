// The camera of a builder or a spectator. It flies where it is steered, through anything.
#pragma once

#include "client/render/lens.h"

typedef struct FlyCamera {
  Vec3 at, velocity;
  double yaw, pitch; // Degrees. At yaw 0 it looks toward +z; a positive pitch looks up.
} FlyCamera;

FlyCamera fly_camera_from(const Lens *lens);
void fly_camera_turn(FlyCamera *camera, double right_degrees, double up_degrees);
// `push` is to the right, up and forward, each from -1 to 1. Forward stays level.
void fly_camera_move(FlyCamera *camera, Vec3 push, double seconds);
Transform fly_camera_transform(const FlyCamera *camera);
