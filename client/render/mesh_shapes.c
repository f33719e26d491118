// The shapes of mesh.h: boxes, ellipsoids, lathed and extruded outlines, and tubes.
#include "client/render/mesh.h"
#include "common/base/count.h"
#include "common/base/trig.h"

enum { CORD_SIDES = 6, COARSE_CORD_SIDES = 3, RING_POINTS = 25 };

static const double LARGEST_BEVEL = 0.09;
// A lathe's outline has a crease where the cosine of its bend is less than this.
static const double SMOOTH_BEND = 0.7;

// Joins `rows` runs of `columns` vertices, the first of which is `first`.
static void stitch(Mesh *mesh, int first, int rows, int columns) {
  for (int row = 0; row + 1 < rows; row++)
    for (int column = 0; column + 1 < columns; column++) {
      int at = first + row * columns + column;
      mesh_quad(mesh, at, at + 1, at + columns + 1, at + columns);
    }
}

static int sides_for(const Mesh *mesh, double radius) {
  return (int)(mesh->coarse ? real_clamp(3 + 10 * sqrt(radius), 5, 20)
                            : real_clamp(8 + 22 * sqrt(radius), 8, 40));
}

// One face, with its half of the bevels round it. `face` looks along its z.
static void box_face(Mesh *mesh, const Paint *paint, const Transform *face, Vec3 half,
                     double bevel) {
  // Grain runs the long way, but bricks lie level, and neighbours' patterns line up.
  bool turned = paint->pattern == MATERIAL_WOOD ? half.y > half.x : fabs(face->x.y) > 0.7;
  int first = mesh->vertex_count;
  int across = bevel > 0 ? 4 : 2;
  int rim = bevel > 0 ? 1 : 0; // Whether the outer vertices lean outward.
  for (int row = 0; row < across; row++)
    for (int column = 0; column < across; column++) {
      Vec3 inner = {(column < across / 2 ? -1 : 1) * (half.x - bevel),
                    (row < across / 2 ? -1 : 1) * (half.y - bevel), half.z - bevel};
      Vec3 normal = vec_unit(
          (Vec3){rim * ((column == 3) - (column == 0)), rim * ((row == 3) - (row == 0)), 1});
      Vec3 position = transform_point(face, vec_step(inner, normal, bevel));
      Point2 uv = {vec_dot(position, face->x), vec_dot(position, face->y)};
      mesh_vertex(mesh, paint, position, transform_direction(face, normal),
                  turned ? (Point2){uv.y, uv.x} : uv);
    }
  stitch(mesh, first, across, across);
}

void mesh_box(Mesh *mesh, Paint paint, Transform transform, Vec3 size) {
  Vec3 half = vec_scale(size, 0.5);
  double bevel =
      mesh->coarse ? 0 : real_min(LARGEST_BEVEL, 0.4 * real_min(half.x, real_min(half.y, half.z)));
  for (int sign = -1; sign <= 1; sign += 2) {
    box_face(mesh, &paint,
             &(Transform){transform.origin, vec_scale(transform.x, sign), transform.y,
                          vec_scale(transform.z, sign)},
             half, bevel);
    box_face(mesh, &paint,
             &(Transform){transform.origin, vec_scale(transform.z, -sign), transform.y,
                          vec_scale(transform.x, sign)},
             (Vec3){half.z, half.y, half.x}, bevel);
    box_face(mesh, &paint,
             &(Transform){transform.origin, transform.x, vec_scale(transform.z, -sign),
                          vec_scale(transform.y, sign)},
             (Vec3){half.x, half.z, half.y}, bevel);
  }
}

void mesh_ellipsoid(Mesh *mesh, Paint paint, Transform transform, Vec3 radii) {
  double largest = real_max(radii.x, real_max(radii.y, radii.z));
  int sides = sides_for(mesh, largest);
  int rings = sides / 2 + 1;
  int first = mesh->vertex_count;
  for (int ring = 0; ring <= rings; ring++) {
    double latitude = 180.0 * ring / rings - 90;
    double across = trig_cos(latitude);
    for (int side = 0; side <= sides; side++) {
      double longitude = 360.0 * side / sides;
      Vec3 unit = {across * trig_sin(longitude), trig_sin(latitude), across * trig_cos(longitude)};
      Vec3 normal = vec_unit((Vec3){unit.x / radii.x, unit.y / radii.y, unit.z / radii.z});
      mesh_vertex(
          mesh, &paint,
          transform_point(&transform, (Vec3){unit.x * radii.x, unit.y * radii.y, unit.z * radii.z}),
          transform_direction(&transform, normal),
          (Point2){longitude * RADIANS_PER_DEGREE * largest,
                   latitude * RADIANS_PER_DEGREE * largest});
    }
  }
  stitch(mesh, first, rings + 1, sides + 1);
}

void mesh_ball(Mesh *mesh, Paint paint, Vec3 centre, double radius) {
  mesh_ellipsoid(mesh, paint, transform_at(centre), (Vec3){radius, radius, radius});
}

// Of the outline's side from point `index` to the next: x is outward.
static Vec3 side_normal(const Point2 *outline, int index) {
  return vec_unit(
      (Vec3){outline[index + 1].y - outline[index].y, outline[index].x - outline[index + 1].x, 0});
}

void mesh_lathe(Mesh *mesh, Paint paint, Transform transform, const Point2 *outline, int count) {
  double widest = 0;
  for (int i = 0; i < count; i++)
    widest = real_max(widest, outline[i].x);
  int sides = sides_for(mesh, widest);
  for (int band = 0; band + 1 < count; band++) {
    int first = mesh->vertex_count;
    Vec3 own = side_normal(outline, band);
    for (int end = 0; end < 2; end++) {
      int neighbour = end ? band + 1 : band - 1;
      Vec3 other = neighbour >= 0 && neighbour + 1 < count ? side_normal(outline, neighbour) : own;
      Vec3 normal = vec_dot(own, other) > SMOOTH_BEND + 0.01 ? vec_unit(vec_add(own, other)) : own;
      Point2 point = outline[band + end];
      for (int side = 0; side <= sides; side++) {
        double degrees = 360.0 * side / sides;
        Vec3 out = {trig_sin(degrees), 0, trig_cos(degrees)};
        Vec3 local = vec_step(vec_scale(out, point.x), VEC_UP, point.y);
        Point2 uv = fabs(own.y) > 0.9 ? (Point2){local.x, local.z}
                                      : (Point2){degrees * RADIANS_PER_DEGREE * widest, point.y};
        mesh_vertex(
            mesh, &paint, transform_point(&transform, local),
            transform_direction(&transform, vec_step(vec_scale(out, normal.x), VEC_UP, normal.y)),
            paint.pattern == MATERIAL_WOOD ? (Point2){uv.y, uv.x} : uv);
      }
    }
    stitch(mesh, first, 2, sides + 1);
  }
}

void mesh_slab(Mesh *mesh, Paint paint, Transform transform, const Point2 *outline, int count,
               double thickness) {
  for (int sign = -1; sign <= 1; sign += 2) {
    int first = mesh->vertex_count;
    for (int i = 0; i < count; i++)
      mesh_vertex(
          mesh, &paint,
          transform_point(&transform, (Vec3){outline[i].x, outline[i].y, sign * thickness / 2}),
          vec_scale(transform.z, sign), outline[i]);
    for (int i = 1; i + 1 < count; i++)
      mesh_triangle(mesh, first, first + i + (sign < 0), first + i + (sign > 0));
  }
  for (int i = 0; i < count; i++) {
    const Point2 side[] = {outline[i], outline[(i + 1) % count]};
    Vec3 normal = transform_direction(&transform, side_normal(side, 0));
    double length = hypot(side[1].x - side[0].x, side[1].y - side[0].y);
    int first = mesh->vertex_count;
    for (int corner = 0; corner < 4; corner++) {
      double z = (corner < 2 ? -0.5 : 0.5) * thickness;
      mesh_vertex(mesh, &paint,
                  transform_point(&transform, (Vec3){side[corner % 2].x, side[corner % 2].y, z}),
                  normal, (Point2){corner % 2 * length, z});
    }
    stitch(mesh, first, 2, 2);
  }
}

void mesh_shape(Mesh *mesh, Paint paint, const Shape *shape) {
  const Transform *transform = &shape->transform;
  Vec3 half = shape->half;
  double bevel = real_min(LARGEST_BEVEL / 2, 0.3 * real_min(half.x, half.y));
  switch (shape->form) {
  case SHAPE_BOX:
    mesh_box(mesh, paint, *transform, vec_scale(half, 2));
    break;
  case SHAPE_LOOP: // Its kind builds it.
    break;
  case SHAPE_SPHERE:
    mesh_ellipsoid(mesh, paint, *transform, half);
    break;
  case SHAPE_RAMP: {
    const Point2 outline[] = {{-half.z, -half.y}, {half.z, -half.y}, {half.z, half.y}};
    mesh_slab(
        mesh, paint,
        (Transform){transform->origin, transform->z, transform->y, vec_scale(transform->x, -1)},
        outline, COUNT_OF(outline), 2 * half.x);
    break;
  }
  case SHAPE_CYLINDER: {
    const Point2 outline[] = {{0, -half.y},
                              {half.x - bevel, -half.y},
                              {half.x, bevel - half.y},
                              {half.x, half.y - bevel},
                              {half.x - bevel, half.y},
                              {0, half.y}};
    mesh_lathe(mesh, paint, *transform, outline, COUNT_OF(outline));
    break;
  }
  }
}

void mesh_cord(Mesh *mesh, Paint paint, const Vec3 *points, int count, double first_radius,
               double last_radius) {
  int first = mesh->vertex_count;
  int sides = mesh->coarse ? COARSE_CORD_SIDES : CORD_SIDES;
  Vec3 across = VEC_ZERO;
  double travelled = 0;
  for (int i = 0; i < count; i++) {
    Vec3 along = vec_unit(vec_sub(points[i + (i + 1 < count)], points[i - (i > 0)]));
    // Parallel transport, so that the cord does not twist.
    across = vec_unit(vec_in_plane(across, along));
    if (vec_equal(across, VEC_ZERO))
      across = transform_facing(VEC_ZERO, along).x;
    Vec3 third = vec_cross(along, across);
    double radius = first_radius + (last_radius - first_radius) * i / (count - 1);
    travelled += vec_distance(points[i], points[i - (i > 0)]);
    for (int side = 0; side <= sides; side++) {
      Vec3 out = vec_step(vec_scale(across, trig_cos(360.0 * side / sides)), third,
                          trig_sin(360.0 * side / sides));
      mesh_vertex(mesh, &paint, vec_step(points[i], out, radius), out,
                  (Point2){travelled, 0.8 * side / sides});
    }
  }
  stitch(mesh, first, count, sides + 1);
}

void mesh_rod(Mesh *mesh, Paint paint, Vec3 from, Vec3 to, double radius) {
  mesh_cord(mesh, paint, (const Vec3[]){from, to}, 2, radius, radius);
}

void mesh_ring(Mesh *mesh, Paint paint, Transform transform, double radius, double thickness) {
  Vec3 points[RING_POINTS];
  for (int i = 0; i < RING_POINTS; i++) {
    double degrees = 360.0 * i / (RING_POINTS - 1);
    points[i] = transform_point(&transform,
                                (Vec3){radius * trig_cos(degrees), 0, radius * trig_sin(degrees)});
  }
  mesh_cord(mesh, paint, points, RING_POINTS, thickness, thickness);
}

static Vec3 corner_of(Bounds bounds, int corner) {
  return (Vec3){(corner & 1 ? bounds.high : bounds.low).x,
                (corner & 2 ? bounds.high : bounds.low).y,
                (corner & 4 ? bounds.high : bounds.low).z};
}

void mesh_cage(Mesh *mesh, Paint paint, Bounds bounds, double thickness) {
  for (int corner = 0; corner < 8; corner++)
    for (int axis = 1; axis < 8; axis <<= 1)
      if (!(corner & axis))
        mesh_rod(mesh, paint, corner_of(bounds, corner), corner_of(bounds, corner | axis),
                 thickness);
}
