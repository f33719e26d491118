// Dust, sparks, shards and confetti. A particle's place is a closed formula of its age, so the
// frame rate makes no difference.
#pragma once

#include "client/kinds/effect.h"
#include "client/render/draw_list.h"
#include "common/base/rng.h"

enum { PARTICLES_MAX = 512 };

typedef struct Particle {
  Burst look;
  Vec3 start, velocity;
  double born;
} Particle;

// A zeroed Particles is an empty one.
typedef struct Particles {
  Particle at[PARTICLES_MAX];
  int next;
  Rng rng;
} Particles;

void particles_burst(Particles *particles, const Burst *burst, Vec3 at, double now_seconds);

// Also the motes that hang in the air round the draw list's focus.
void particles_draw(const Particles *particles, DrawList *draw_list);
