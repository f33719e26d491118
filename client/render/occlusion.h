// Screen-space ambient occlusion: from the scene's depth alone, how far each pixel is hemmed in.
// It darkens corners and the ground under things, which makes them sit there.
#pragma once

#include <glad/gl.h>

#include "client/render/viewport.h"
#include "common/base/error.h"
#include "common/base/vec.h"

typedef struct Occlusion {
  GLuint program;
  GLuint depth, depth_target; // A copy of the scene's that a shader can read.
  GLuint shade, shade_target; // The result, at half the size: 1 is open and 0 is shut in.
  int width, height;
} Occlusion;

bool occlusion_begin(Occlusion *occlusion, Error *error);
void occlusion_end(Occlusion *occlusion);

// `spread` is half the picture's width and height at a distance of 1. An empty vertex array must be
// bound. Returns the number of draw calls.
int occlusion_draw(Occlusion *occlusion, GLuint scene, Viewport viewport, Vec3 spread,
                   double near_plane, double far_plane);
