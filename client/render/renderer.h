// Draws a DrawList and the scenery: a shadow pass, a lit pass, a see-through pass and, at high
// quality, bloom.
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

// Leaves the picture in the window's back buffer. Returns the number of draw calls.
int renderer_draw(Renderer *renderer, const DrawList *draw_list, Viewport viewport);

// The back buffer as RGB, bottom row first. Free it.
unsigned char *renderer_read_pixels(int width, int height);
