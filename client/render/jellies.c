#include "client/render/jellies.h"

#include "client/render/shader.h"
#include "common/base/count.h"

enum { CUTS = 10 }; // Along each edge.

static void add_face(Mesh *mesh, Vec3 out, Vec3 across) {
  Paint paint = {.pattern = PATTERN_PLAIN};
  Vec3 up = vec_cross(out, across);
  for (int row = 0; row <= CUTS; row++)
    for (int column = 0; column <= CUTS; column++) {
      Vec3 at = vec_step(vec_step(out, across, 2.0 * column / CUTS - 1), up, 2.0 * row / CUTS - 1);
      int last = mesh_vertex(mesh, &paint, at, out, (Point2){0, 0});
      if (row > 0 && column > 0)
        mesh_quad(mesh, last - CUTS - 2, last - CUTS - 1, last, last - 1);
    }
}

bool jellies_begin(Jellies *jellies, Error *error) {
  static const Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  Mesh cube = {0};
  for (int face = 0; face < JELLY_NODES; face++)
    add_face(&cube, vec_scale(axes[face / 2], face % 2 ? -1 : 1), axes[(face / 2 + 1) % 3]);
  batch_upload(&jellies->cube, &cube, GL_STATIC_DRAW);
  mesh_release(&cube);
  jellies->program = shader_load("jelly", "", error);
  return jellies->program != 0;
}

void jellies_end(Jellies *jellies) {
  batch_release(&jellies->cube);
  glDeleteProgram(jellies->program);
}

static void set_vectors(GLuint program, const char *name, const Vec3 *vectors, int count) {
  float floats[JELLY_NODES][3];
  for (int i = 0; i < count; i++)
    for (int axis = 0; axis < 3; axis++)
      floats[i][axis] = (float)vec_component(vectors[i], axis);
  glUniform3fv(glGetUniformLocation(program, name), count, floats[0]);
}

int jellies_draw(const Jellies *jellies, const DrawList *draw_list) {
  GLuint program = jellies->program;
  for (const Jelly *jelly = draw_list->jellies; jelly < draw_list->jellies + draw_list->jelly_count;
       jelly++) {
    const Vec3 transform[] = {jelly->transform.x, jelly->transform.y, jelly->transform.z,
                              jelly->transform.origin};
    Vec3 color = rgb_to_vec(jelly->rgb);
    set_vectors(program, "frame", transform, COUNT_OF(transform));
    set_vectors(program, "shifts", jelly->shifts, JELLY_NODES);
    shader_set_vec(program, "color", color);
    shader_set_real(program, "radius", jelly->radius);
    batch_draw(&jellies->cube);
  }
  return draw_list->jelly_count;
}
