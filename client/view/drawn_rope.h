// The rope as players see it: 30 Verlet segments that sag, rest on surfaces and whip. It is only a
// picture. Each point is on a leash from its place on the taut path, and the leash shrinks to
// nothing as the rope tightens and at every wrap point, so the picture never lies about the path.
// It steps at a fixed rate of its own, so it moves the same at any frame rate.
#pragma once

#include "common/motion/rope.h"

enum { DRAWN_SEGMENTS = 30, DRAWN_POINTS = DRAWN_SEGMENTS + 1 };

typedef struct DrawnRope {
  Vec3 at[DRAWN_POINTS], before[DRAWN_POINTS];
  Vec3 shown[DRAWN_POINTS]; // For this frame.
  Vec3 ends[2];             // In the last frame.
  double unstepped_seconds;
  bool is_tight;    // Its owner sets this, to have it drawn with no sag.
  bool is_scorched; // Or this, which does the same but makes no hum.
} DrawnRope;

void drawn_rope_reset(DrawnRope *drawn, const Rope *rope);
void drawn_rope_update(DrawnRope *drawn, const Rope *rope, const Surroundings *surroundings,
                       int64_t tick, double seconds);

// Sends a wave down it.
void drawn_rope_whip(DrawnRope *drawn);
