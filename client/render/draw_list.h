// One frame's worth of things to draw, apart from the scenery that the renderer keeps.
// Filling it needs no OpenGL.
#pragma once

#include "client/render/lens.h"
#include "client/render/mesh.h"
#include "common/level/environment.h"

enum { LIGHTS_MAX = 6, BLOBS_MAX = 4, JELLIES_MAX = 4, JELLY_NODES = 6 };

enum { DRAW_LIST_MAX_TRIANGLES = 1000000 };

typedef struct Light {
  Vec3 at;
  uint32_t rgb;
  double range, brightness;
} Light;

// The dark spot straight under a character, by which players judge a jump.
typedef struct Blob {
  Vec3 at; // On the ground.
  double radius;
} Blob;

// A soft cube, which the vertex shader bends.
typedef struct Jelly {
  Transform transform;
  double radius;
  Vec3 shifts[JELLY_NODES]; // Of the middle of each face, in the frame: +x, -x, +y, -y, +z, -z.
  uint32_t rgb;
} Jelly;

typedef struct DrawList {
  Lens lens;
  Environment environment;
  Vec3 focus;       // Shadows are sharpest round here.
  Vec3 lead;        // What comes between the eye and this place fades.
  double downdraft; // The level's downward wind, which carries the motes of dust.
  double seconds;   // For things that flicker and flow.
  Mesh solid, see_through;
  int team_index_count; // The team is this many indices at the start of `solid`. It shows through
                        // walls.
  Light lights[LIGHTS_MAX];
  Blob blobs[BLOBS_MAX];
  Jelly jellies[JELLIES_MAX];
  int light_count, blob_count, jelly_count;
} DrawList;

void draw_list_clear(DrawList *draw_list);
void draw_list_release(DrawList *draw_list);
// Whether it has DRAW_LIST_MAX_TRIANGLES. A loop over a level's entities must then stop adding.
bool draw_list_is_full(const DrawList *draw_list);

// When there are too many, those that matter least at the focus are left out.
void draw_list_add_light(DrawList *draw_list, Light light);
void draw_list_add_glow(DrawList *draw_list, uint32_t rgb, Vec3 at, double radius);
