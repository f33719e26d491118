// A mesh on the graphics card.
#pragma once

#include <glad/gl.h>

#include "client/render/mesh.h"

// A zeroed Batch is an empty one.
typedef struct Batch {
  GLuint array, buffers[2];
  int index_count;
  Bounds bounds;
  bool casts_shadow;
  double range; // From the eye, in this frame.
} Batch;

void batch_upload(Batch *batch, const Mesh *mesh, GLenum usage);
void batch_draw(const Batch *batch);
void batch_draw_range(const Batch *batch, int first_index, int end_index);
void batch_release(Batch *batch);
