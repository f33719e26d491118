// Triangles in world space, built from rounded and turned shapes. Scenery is built once; whatever
// moves is built again each frame into one mesh, so it costs one draw call.
#pragma once

#include "client/render/paint.h"
#include "common/collide/shape.h"

typedef struct Vertex {
  float position[3], normal[3], uv[2];
  uint8_t color[4];   // RGB and opacity.
  uint8_t surface[4]; // Pattern, glow, whether it takes a tint, and its picture counted from 1.
} Vertex;

enum { PICTURE_PIXELS = 512, PICTURE_BYTES = PICTURE_PIXELS * PICTURE_PIXELS * 4 };

// The textures of glTF models, as square RGBA images one after another. Free `texels`.
typedef struct Pictures {
  unsigned char *texels;
  int count;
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
} Mesh;

// A point of an outline: for a lathe, x is the radius.
typedef struct Point2 {
  double x, y;
} Point2;

void mesh_clear(Mesh *mesh);
void mesh_release(Mesh *mesh);

// `uv` is in units.
int mesh_vertex(Mesh *mesh, const Paint *paint, Vec3 position, Vec3 normal, Point2 uv);
void mesh_triangle(Mesh *mesh, int a, int b, int c); // Counter-clockwise from outside.
void mesh_quad(Mesh *mesh, int a, int b, int c, int d);

// A copy of `from`, placed by a frame that may be stretched or mirrored. A `tint` of 0 is none.
void mesh_append(Mesh *mesh, const Mesh *from, Transform transform, uint32_t tint);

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
               double thickness); // About the frame's y.

// A soft spot that faces `eye`, for a see-through mesh.
void mesh_spot(Mesh *mesh, uint32_t rgb, double opacity, Vec3 centre, double radius, Vec3 eye);
