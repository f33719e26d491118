#include "client/render/mesh.h"

#include <stdlib.h>
#include <string.h>

#include "client/render/patterns.h"
#include "common/base/memory.h"

void mesh_clear(Mesh *mesh) {
  mesh->vertex_count = mesh->index_count = 0;
}

void mesh_release(Mesh *mesh) {
  free(mesh->vertices);
  free(mesh->indices);
  free(mesh->pictures.texels);
  *mesh = (Mesh){0};
}

static uint8_t byte(double share) {
  return (uint8_t)(real_clamp(share, 0, 1) * 255);
}

int mesh_vertex(Mesh *mesh, const Paint *paint, Vec3 position, Vec3 normal, Point2 uv) {
  mesh->vertices = memory_reserve(mesh->vertices, &mesh->vertex_capacity, mesh->vertex_count + 1,
                                  sizeof(Vertex));
  double tiles = 1 / pattern_size(paint->pattern);
  mesh->vertices[mesh->vertex_count] = (Vertex){
      .position = {(float)position.x, (float)position.y, (float)position.z},
      .normal = {(float)normal.x, (float)normal.y, (float)normal.z},
      .uv = {(float)(uv.x * tiles), (float)(uv.y * tiles)},
      .color = {(uint8_t)(paint->rgb >> 16), (uint8_t)(paint->rgb >> 8), (uint8_t)paint->rgb,
                byte(paint->opacity)},
      .surface = {(uint8_t)paint->pattern, byte(paint->glow), paint->tinted},
  };
  return mesh->vertex_count++;
}

void mesh_triangle(Mesh *mesh, int a, int b, int c) {
  mesh->indices =
      memory_reserve(mesh->indices, &mesh->index_capacity, mesh->index_count + 3, sizeof(uint32_t));
  mesh->indices[mesh->index_count++] = (uint32_t)a;
  mesh->indices[mesh->index_count++] = (uint32_t)b;
  mesh->indices[mesh->index_count++] = (uint32_t)c;
}

void mesh_quad(Mesh *mesh, int a, int b, int c, int d) {
  mesh_triangle(mesh, a, b, c);
  mesh_triangle(mesh, a, c, d);
}

static void transform_floats(float *v, const Transform *transform) {
  Vec3 moved = transform_point(transform, (Vec3){v[0], v[1], v[2]});
  v[0] = (float)moved.x;
  v[1] = (float)moved.y;
  v[2] = (float)moved.z;
}

void mesh_append(Mesh *mesh, const Mesh *from, Transform transform, uint32_t tint) {
  double volume = vec_dot(transform.x, vec_cross(transform.y, transform.z));
  if (fabs(volume) < 1e-12)
    return;

  // Normals turn by the cofactor matrix, which keeps them square to a stretched surface.
  Transform normals = {VEC_ZERO, vec_cross(transform.y, transform.z),
                       vec_cross(transform.z, transform.x), vec_cross(transform.x, transform.y)};
  double scale = cbrt(volume) / volume;
  normals = transform_scaled(
      normals, (Vec3){copysign(scale, volume), copysign(scale, volume), copysign(scale, volume)});

  int first = mesh->vertex_count;
  mesh->vertices = memory_reserve(mesh->vertices, &mesh->vertex_capacity,
                                  first + from->vertex_count, sizeof(Vertex));
  for (int i = 0; i < from->vertex_count; i++) {
    Vertex *vertex = &mesh->vertices[mesh->vertex_count++];
    *vertex = from->vertices[i];
    transform_floats(vertex->position, &transform);
    transform_floats(vertex->normal, &normals);
    for (int channel = 0; channel < 3 && tint && vertex->surface[SURFACE_TINTED]; channel++)
      vertex->color[channel] = (uint8_t)(tint >> (16 - 8 * channel));
  }

  // A mirror turns each triangle inside out, unless two of its corners change places.
  bool mirrored = volume < 0;
  for (int i = 0; i < from->index_count; i += 3)
    mesh_triangle(mesh, first + (int)from->indices[i], first + (int)from->indices[i + 1 + mirrored],
                  first + (int)from->indices[i + 2 - mirrored]);
}

void mesh_move_pattern(Mesh *from, Mesh *to, int pattern) {
  int kept = 0;
  for (int i = 0; i < from->index_count; i += 3) {
    bool moves = from->vertices[from->indices[i]].surface[SURFACE_PATTERN] == pattern;
    if (moves) {
      to->vertices =
          memory_reserve(to->vertices, &to->vertex_capacity, to->vertex_count + 3, sizeof(Vertex));
      mesh_triangle(to, to->vertex_count, to->vertex_count + 1, to->vertex_count + 2);
    }
    for (int corner = i; corner < i + 3; corner++)
      if (moves)
        to->vertices[to->vertex_count++] = from->vertices[from->indices[corner]];
      else
        from->indices[kept++] = from->indices[corner];
  }
  from->index_count = kept;
}

unsigned char *pictures_add(Pictures *pictures) {
  pictures->texels =
      memory_reserve(pictures->texels, &pictures->capacity, pictures->count + 1, PICTURE_BYTES);
  return pictures->texels + (size_t)pictures->count++ * PICTURE_BYTES;
}

void mesh_move_pictures(Mesh *mesh, Pictures *to) {
  for (int i = 0; i < mesh->vertex_count; i++)
    if (mesh->vertices[i].surface[SURFACE_PICTURE])
      mesh->vertices[i].surface[SURFACE_PICTURE] =
          (uint8_t)(mesh->vertices[i].surface[SURFACE_PICTURE] + to->count);
  for (int i = 0; i < mesh->pictures.count; i++)
    memcpy(pictures_add(to), mesh->pictures.texels + (size_t)i * PICTURE_BYTES, PICTURE_BYTES);
  free(mesh->pictures.texels);
  mesh->pictures = (Pictures){0};
}

void mesh_spot(Mesh *mesh, uint32_t rgb, double opacity, Vec3 centre, double radius, Vec3 eye) {
  static const Point2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  Paint paint = {.rgb = rgb, .pattern = PATTERN_DOT, .opacity = opacity};
  Transform facing = transform_facing(centre, vec_sub(eye, centre));
  int first = mesh->vertex_count;
  for (int i = 0; i < 4; i++)
    mesh_vertex(mesh, &paint,
                transform_point(&facing, (Vec3){(2 * corners[i].x - 1) * radius,
                                                (2 * corners[i].y - 1) * radius, 0}),
                facing.z, corners[i]);
  mesh_quad(mesh, first, first + 1, first + 2, first + 3);
}

void mesh_ghost(Mesh *to, const Mesh *from, uint32_t rgb, double opacity) {
  int first = to->vertex_count;
  for (int i = 0; i < from->vertex_count; i++) {
    Vec3 normal = vertex_normal(&from->vertices[i]);
    Paint paint = {.rgb = rgb_mix(0, rgb, 0.72 + 0.2 * normal.y - 0.12 * normal.x),
                   .pattern = PATTERN_PLAIN,
                   .opacity = opacity};
    mesh_vertex(to, &paint, vec_step(vertex_position(&from->vertices[i]), normal, 0.01), normal,
                (Point2){0, 0});
  }
  for (int i = 0; i < from->index_count; i += 3)
    mesh_triangle(to, first + (int)from->indices[i], first + (int)from->indices[i + 1],
                  first + (int)from->indices[i + 2]);
}

int mesh_triangle_cost(const Mesh *mesh) {
  return (mesh->index_count > mesh->vertex_count ? mesh->index_count : mesh->vertex_count) / 3;
}

Bounds bounds_include_mesh(Bounds bounds, const Mesh *mesh) {
  for (int i = 0; i < mesh->vertex_count; i++)
    bounds = bounds_include(bounds, vertex_position(&mesh->vertices[i]));
  return bounds;
}

Bounds mesh_bounds(const Mesh *mesh) {
  if (mesh->vertex_count == 0)
    return (Bounds){0};
  return bounds_include_mesh(bounds_around(vertex_position(mesh->vertices), 0), mesh);
}

bool mesh_raycast(const Mesh *mesh, Sweep *ray, Hit *hit) {
  bool found = false;
  for (int first = 0; first < mesh->index_count; first += 3) {
    const uint32_t *index = &mesh->indices[first];
    Vec3 corners[3];
    for (int i = 0; i < 3; i++)
      corners[i] = vec_sub(vertex_position(&mesh->vertices[index[i]]), ray->from);
    bool inside = true; // The ray passes on the same side of all three edges.
    for (int i = 0; i < 3 && inside; i++)
      inside = vec_dot(vec_cross(corners[i], corners[(i + 1) % 3]), ray->direction) <= 0;
    if (!inside)
      continue;

    Vec3 normal =
        vec_unit(vec_cross(vec_sub(corners[1], corners[0]), vec_sub(corners[2], corners[0])));
    double approach = vec_dot(normal, ray->direction);
    double distance = approach < 0 ? vec_dot(normal, corners[0]) / approach : -1;
    if (distance < 0 || distance >= ray->length)
      continue;
    *hit = (Hit){.distance = ray->length = distance, .normal = normal};
    found = true;
  }
  return found;
}
