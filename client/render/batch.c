#include "client/render/batch.h"

#include <stddef.h>

static void describe(GLuint index, int count, GLenum type, bool normalised, size_t offset) {
  glEnableVertexAttribArray(index);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
  glVertexAttribPointer(index, count, type, normalised, sizeof(Vertex), (const void *)offset);
}

void batch_upload(Batch *batch, const Mesh *mesh, GLenum usage) {
  if (!batch->array) {
    glGenVertexArrays(1, &batch->array);
    glGenBuffers(2, batch->buffers);
  }
  glBindVertexArray(batch->array);
  glBindBuffer(GL_ARRAY_BUFFER, batch->buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->buffers[1]);
  glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * (GLsizeiptr)sizeof(Vertex), mesh->vertices,
               usage);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->index_count * (GLsizeiptr)sizeof(uint32_t),
               mesh->indices, usage);
  describe(0, 3, GL_FLOAT, false, offsetof(Vertex, position));
  describe(1, 3, GL_FLOAT, false, offsetof(Vertex, normal));
  describe(2, 2, GL_FLOAT, false, offsetof(Vertex, uv));
  describe(3, 4, GL_UNSIGNED_BYTE, true, offsetof(Vertex, color));
  describe(4, 4, GL_UNSIGNED_BYTE, false, offsetof(Vertex, surface));
  batch->index_count = mesh->index_count;
}

void batch_draw_range(const Batch *batch, int first_index, int end_index) {
  size_t offset = (size_t)first_index * sizeof(uint32_t);
  glBindVertexArray(batch->array);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
  glDrawElements(GL_TRIANGLES, end_index - first_index, GL_UNSIGNED_INT, (const void *)offset);
}

void batch_draw(const Batch *batch) {
  batch_draw_range(batch, 0, batch->index_count);
}

void batch_release(Batch *batch) {
  glDeleteVertexArrays(1, &batch->array);
  glDeleteBuffers(2, batch->buffers);
  *batch = (Batch){0};
}
