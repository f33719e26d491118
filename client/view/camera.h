// The third-person camera: it orbits whoever is played here, keeps them all in the picture, and
// stays out of walls.
#pragma once

#include "client/render/lens.h"
#include "common/motion/surroundings.h"

// The crosshair's height on the screen, from -1 to 1. It is above the middle, clear of the
// characters, because most of what is worth a web is up.
#define CROSSHAIR_Y 0.35

typedef struct Camera {
  double yaw, pitch; // Degrees. At yaw 0 it looks toward +z; a positive pitch looks up.
  double zoom;
  double shake; // From 0 to 1. It dies away.
  double shake_seconds;
  Vec3 focus;
  double dodge; // Degrees of pitch that keep it out of a wall or ceiling that the lead holds.
  double distance;
  Lens lens;
} Camera;

// Who must be in the picture.
typedef struct Subjects {
  Vec3 lead;     // The one who is being played.
  Bounds others; // Includes the lead.
  Vec3 surface;  // The normal of the wall or ceiling that the lead holds, or zero.
} Subjects;

Camera camera_make(void);
void camera_face(Camera *camera, double yaw);
void camera_turn(Camera *camera, double right_degrees, double up_degrees);
void camera_zoom(Camera *camera, double clicks);

// With `seconds` infinite, it is there at once.
void camera_follow(Camera *camera, const Subjects *subjects, const Surroundings *surroundings,
                   double seconds);

// A portrait of the subjects from in front, to the right of a menu. Call it after camera_follow.
void camera_pose(Camera *camera, const Subjects *subjects, const Surroundings *surroundings,
                 double facing);
// Turns this frame's picture, so that its subjects are to the right of a menu.
void camera_make_room(Camera *camera);
// A stick's push, as a level direction in the world.
Vec3 camera_steer(const Camera *camera, double right, double forward);

// The place under the crosshair.
Vec3 camera_target(const Camera *camera, const Surroundings *surroundings);
