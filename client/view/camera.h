// The third-person camera. The player's yaw and pitch say where they aim. The eye orbits behind
// that aim when there is room, and moves over or aside when there is not (see camera_space.h). The
// lens then turns and widens until the character and the aim are both in the picture.
#pragma once

#include "client/render/lens.h"
#include "client/view/camera_space.h"

typedef struct Camera {
  // Its owner sets these.
  double fov_degrees; // The lens widens beyond this when it must.
  double reach;       // The usual distance, as a multiple of the default.

  double yaw, pitch; // Degrees. At yaw 0 it looks toward +z; a positive pitch looks up.
  double zoom;
  double shake; // From 0 to 1. It dies away.
  double shake_seconds;

  Vec3 lead;               // The played character's place.
  Vec3 focus;              // What the eye orbits: the middle of the subjects, smoothed.
  Orbit dodge, dodge_goal; // How far the eye has moved from behind the aim, and is moving to.
  double distance;         // From the focus to where the eye would be with nothing in the way.
  double boom_length;      // From the lead to the eye while something holds it in; else infinite.
  double steering_offset;  // Degrees from `yaw` to the stick's forward.
  Vec3 target;             // Under the crosshair.
  double aim_depth;        // How far ahead the target has lately been.
  double hanging;          // From 0 to 1, as its interest passes from the aim to...
  Vec3 holder;             // ...whatever the lead hangs from.
  Lens lens;
} Camera;

// Who must be in the picture.
typedef struct Subjects {
  Vec3 lead;        // The one who is being played.
  Bounds others;    // Includes the lead.
  Vec3 surface;     // The normal of the wall or ceiling that the lead holds, or zero.
  bool steers;      // The stick is pushed, so its forward must not change.
  bool hangs;       // From the rope, which leads to...
  Vec3 holder;      // ...this place.
  const Team *team; // The eye stays out of them. May be NULL.
  int64_t tick;     // For the moving parts, which it also stays out of.
} Subjects;

Camera camera_make(void);
void camera_face(Camera *camera, double yaw);
void camera_turn(Camera *camera, double right_degrees, double up_degrees);
void camera_zoom(Camera *camera, double clicks);
// With `seconds` infinite, it is there at once.
void camera_follow(Camera *camera, const Subjects *subjects, const Surroundings *surroundings,
                   double seconds);
// Whether a place is well inside the picture, with no solid in the way.
bool camera_sees(const Camera *camera, Vec3 place, const Surroundings *surroundings);

// Shows the subjects from in front, to the right of a menu. Call it after camera_follow.
void camera_pose(Camera *camera, const Subjects *subjects, const Surroundings *surroundings,
                 double facing);
// Turns this frame's picture, so that its subjects are to the right of a menu.
void camera_make_room(Camera *camera);

// A stick's push, as a level direction in the world.
Vec3 camera_steer(const Camera *camera, double right, double forward);
