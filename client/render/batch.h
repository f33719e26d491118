// A mesh on the graphics card: an OpenGL vertex array and its two buffers.
#pragma once

#include <glad/gl.h>

#include "client/render/mesh.h"

// A zeroed Batch is an empty one.
typedef struct Batch {
  GLuint array, buffers[2];
  int index_count;
  Bounds bounds;
  bool casts_shadow;
  double eye_distance; // In this frame, for sorting.
} Batch;

void batch_upload(Batch *batch, const Mesh *mesh, GLenum usage);
void batch_draw(const Batch *batch);
void batch_draw_range(const Batch *batch, int first_index, int end_index);
void batch_release(Batch *batch);
