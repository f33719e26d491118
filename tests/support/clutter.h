// Seeded scenes full of things for a rope to catch on, and seeded players who thrash about in them.
#pragma once

#include "common/base/rng.h"
#include "server/sim/sim.h"

typedef enum Scene {
  SCENE_FURNITURE, // Stairs, a table, thin posts, a doorway.
  SCENE_TUMBLED,   // 30 boxes at every angle, some as thin as wire.
  SCENE_FLUSH,     // 30 boxes on a grid, touching and overlapping.
  SCENE_LIPS,      // The furniture, with every piece 2 mm out of place.
  SCENE_ROUND,     // Cylinders, spheres and ramps.
  SCENE_COUNT
} Scene;

extern const char *const scene_names[];

// A rectangle whose rim lies in solids or out of reach. A rope can cross it only with its ends.
typedef struct CrossingPlane {
  Vec3 corner, across, up;
} CrossingPlane;

typedef struct Clutter {
  Level *level;
  Sim *sim;
  Rng rng;
  CrossingPlane crossing_planes[8];
  int crossing_plane_count;
  Input inputs[SEATS_MAX];
  int ticks_left[SEATS_MAX]; // Until each player changes its mind.
} Clutter;

void clutter_begin(Clutter *clutter, Scene scene, int seat_count, uint64_t seed);

// An arena with sliding and spinning movers, and in every second one, the furniture.
void clutter_begin_with_movers(Clutter *clutter, int seat_count, uint64_t seed);

// The same, with marbles, roaches and a fan as well.
void clutter_begin_with_bodies(Clutter *clutter, int seat_count, uint64_t seed);

void clutter_end(Clutter *clutter);

// Chooses the next inputs, and now and then throws someone at up to 40 units a second.
void clutter_thrash(Clutter *clutter);
