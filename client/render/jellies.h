// Draws a draw list's jellies. They share one subdivided cube, which never leaves the graphics
// card.
#pragma once

#include "client/render/batch.h"
#include "client/render/draw_list.h"
#include "common/base/error.h"

typedef struct Jellies {
  GLuint program;
  Batch cube;
} Jellies;

bool jellies_begin(Jellies *jellies, Error *error);
void jellies_end(Jellies *jellies);

// With the program in use, and premultiplied blending on. Returns the number of draw calls.
int jellies_draw(const Jellies *jellies, const DrawList *draw_list);
