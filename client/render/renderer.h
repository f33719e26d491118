// Draws a DrawList and the scenery: a shadow pass, a lit pass, a see-through pass and, at high
// quality, ambient occlusion and bloom. It uses only what OpenGL 3.3 and WebGL2 share.
#pragma once

#include "client/render/draw_list.h"
#include "client/render/viewport.h"
#include "common/base/error.h"

typedef enum Quality { QUALITY_LOW, QUALITY_HIGH } Quality;

typedef struct Renderer Renderer;

// Needs a current OpenGL context for as long as it lives.
Renderer *renderer_create(Quality quality, Error *error);
void renderer_destroy(Renderer *renderer);

// Scenery comes in pieces, each drawn by one call, or skipped when it is out of view.
void renderer_clear_scenery(Renderer *renderer);
void renderer_add_scenery(Renderer *renderer, const Mesh *piece, bool casts_shadow);
// The scenery's glass, which is drawn after all that is opaque.
void renderer_set_glass(Renderer *renderer, const Mesh *glass);

// Call it each frame. It uploads the models' textures only when they have changed.
void renderer_set_pictures(Renderer *renderer, const Pictures *pictures);

// Leaves the picture in the window's back buffer. Returns the number of draw calls.
int renderer_draw(Renderer *renderer, const DrawList *draw_list, Viewport viewport);

// The back buffer as RGB, bottom row first. Free it.
unsigned char *renderer_read_pixels(int width, int height);
