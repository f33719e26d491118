// Triangles in world space, built from rounded and turned shapes. Scenery is built once; whatever
// moves is built again each frame into one mesh, so it costs one draw call.
#pragma once

#include "client/render/paint.h"
#include "common/collide/shape.h"

// The four bytes of a vertex's `surface`.
enum {
  SURFACE_PATTERN,
  SURFACE_GLOW,
  SURFACE_TINTED, // 1 if mesh_append's tint replaces its colour.
  SURFACE_PICTURE // An index into Pictures, plus 1; or 0 for none.
};

typedef struct Vertex {
  float position[3], normal[3], uv[2];
  uint8_t color[4]; // RGB and opacity.
  uint8_t surface[4];
} Vertex;

static inline Vec3 vertex_position(const Vertex *vertex) {
  return (Vec3){vertex->position[0], vertex->position[1], vertex->position[2]};
}

static inline Vec3 vertex_normal(const Vertex *vertex) {
  return (Vec3){vertex->normal[0], vertex->normal[1], vertex->normal[2]};
}

enum { PICTURE_PIXELS = 512, PICTURE_BYTES = PICTURE_PIXELS * PICTURE_PIXELS * 4 };

// The textures of glTF models, as square RGBA images one after another. Free `texels`.
typedef struct Pictures {
  unsigned char *texels;
  int count, capacity;
  int version; // Of a library's: it changes whenever they are all dropped.
} Pictures;

typedef struct Models Models;

// A zeroed Mesh is an empty one.
typedef struct Mesh {
  Vertex *vertices;
  uint32_t *indices;
  int vertex_count, vertex_capacity, index_count, index_capacity;
  Pictures pictures;     // Only while a model is being loaded; then they move to the library.
  const Models *library; // Where mesh_model looks.
  bool coarse;           // Shapes that are added get about a quarter of the triangles.
  bool only_measures;    // mesh_model adds only the corners of a model's bounds.
} Mesh;

// A point of an outline: for a lathe, x is the radius.
typedef struct Point2 {
  double x, y;
} Point2;

void mesh_clear(Mesh *mesh);
void mesh_release(Mesh *mesh);

// Its size, for limits: its triangles, or a third of its vertices if that is more. A model from
// another player may have many vertices that no triangle uses.
int mesh_triangle_cost(const Mesh *mesh);
Bounds mesh_bounds(const Mesh *mesh); // A point at the origin, if the mesh is empty.
Bounds bounds_include_mesh(Bounds bounds, const Mesh *mesh);
// Finds the nearest front face that the ray meets, and shortens the ray to there.
bool mesh_raycast(const Mesh *mesh, Sweep *ray, Hit *hit);

// `uv` is in units.
int mesh_vertex(Mesh *mesh, const Paint *paint, Vec3 position, Vec3 normal, Point2 uv);
void mesh_triangle(Mesh *mesh, int a, int b, int c); // Counter-clockwise from outside.
void mesh_quad(Mesh *mesh, int a, int b, int c, int d);

// A copy of `from`, placed by a frame that may be stretched or mirrored. A `tint` of 0 is none.
void mesh_append(Mesh *mesh, const Mesh *from, Transform transform, uint32_t tint);

// Adds a see-through copy of `from`, in one colour.
void mesh_ghost(Mesh *to, const Mesh *from, uint32_t rgb, double opacity);

// Moves the triangles that have this pattern to the end of `to`.
void mesh_move_pattern(Mesh *from, Mesh *to, int pattern);

// Adds a picture, and returns its texels for the caller to fill.
unsigned char *pictures_add(Pictures *pictures);
// Moves a mesh's pictures to the end of `to`, and renumbers its vertices to match.
void mesh_move_pictures(Mesh *mesh, Pictures *to);

void mesh_shape(Mesh *mesh, Paint paint, const Shape *shape); // With softened edges.
void mesh_box(Mesh *mesh, Paint paint, Transform transform, Vec3 size);
void mesh_ellipsoid(Mesh *mesh, Paint paint, Transform transform, Vec3 radii);
void mesh_ball(Mesh *mesh, Paint paint, Vec3 centre, double radius);

// The outline, from the bottom up, turned about the frame's y.
void mesh_lathe(Mesh *mesh, Paint paint, Transform transform, const Point2 *outline, int count);

// An outline in the frame's x-y plane, counter-clockwise and all in view of its first point, made
// thick along z.
void mesh_slab(Mesh *mesh, Paint paint, Transform transform, const Point2 *outline, int count,
               double thickness);

// A cord through the points, whose radius goes evenly from the first to the last.
void mesh_cord(Mesh *mesh, Paint paint, const Vec3 *points, int count, double first_radius,
               double last_radius);
void mesh_rod(Mesh *mesh, Paint paint, Vec3 from, Vec3 to, double radius);
void mesh_ring(Mesh *mesh, Paint paint, Transform transform, double radius,
               double thickness);                                         // About the frame's y.
void mesh_cage(Mesh *mesh, Paint paint, Bounds bounds, double thickness); // A box's twelve edges.

// A soft spot that faces `eye`, for a see-through mesh.
void mesh_spot(Mesh *mesh, uint32_t rgb, double opacity, Vec3 centre, double radius, Vec3 eye);
