// A length of toy racing track: a gutter between two rails, clear so that it hides nobody.
#include "common/kinds/loop.h"
#include "client/kinds/client_kind.h"
#include "common/collide/track.h"

enum { SEGMENTS = 60, STRIPS = 6, BAND = 5 }; // Every BAND-th segment is solid.

static const double CLEAR_OF_FLOOR = 0.015;
static const uint32_t ORANGE = 0xf07820;
static const double CLEAR_WITHIN = 50; // From farther off, the rails are enough.
static const double RAIL_RADIUS = 0.11;

// `depth` is how far under the bed.
static void add_patch(Mesh *mesh, const Shape *track, Paint paint, int segment, int strip,
                      double depth) {
  int first = mesh->vertex_count;
  for (int corner = 0; corner < 4; corner++) {
    double degrees = 360.0 * (segment + (corner == 1 || corner == 2)) / SEGMENTS;
    double aside = track->half.x * ((double)(strip + (corner >= 2)) / STRIPS - 0.5);
    Vec3 at = track_point(track, degrees, aside);
    Vec3 normal = vec_unit(vec_cross(vec_sub(track_point(track, degrees + 0.1, aside), at),
                                     vec_sub(track_point(track, degrees, aside + 0.01), at)));
    mesh_vertex(mesh, &paint, vec_step(at, normal, -depth), vec_scale(normal, depth > 0 ? -1 : 1),
                (Point2){0, 0});
  }
  if (depth > 0)
    mesh_quad(mesh, first + 3, first + 2, first + 1, first);
  else
    mesh_quad(mesh, first, first + 1, first + 2, first + 3);
}

static void add_hoop(Mesh *mesh, const Shape *track, Paint paint, int segment, double depth) {
  for (int strip = 0; strip < STRIPS; strip++) {
    add_patch(mesh, track, paint, segment, strip, -CLEAR_OF_FLOOR);
    add_patch(mesh, track, paint, segment, strip, depth);
  }
}

static void build(const Entity *entity, Mesh *mesh) {
  const LoopParams *loop = entity->params;
  Shape track = loop_shape(entity);
  Paint paint = paint_with(color_rgb(loop->color, ORANGE), PATTERN_GLOSSY);
  for (int segment = 0; segment < SEGMENTS; segment++) {
    if (segment % BAND == 0)
      add_hoop(mesh, &track, paint, segment, RAIL_RADIUS / 2);
    for (int side = -1; side <= 1; side += 2)
      mesh_rod(mesh, paint, track_point(&track, 360.0 * segment / SEGMENTS, side * loop->width / 2),
               track_point(&track, 360.0 * (segment + 1.1) / SEGMENTS, side * loop->width / 2),
               RAIL_RADIUS);
  }
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  (void)now;
  const LoopParams *loop = entity->params;
  if (!vec_within(entity->root.at, draw_list->focus, CLEAR_WITHIN))
    return;
  Shape track = loop_shape(entity);
  Paint clear = {.rgb = color_rgb(loop->color, ORANGE), .pattern = PATTERN_PLAIN, .opacity = 0.25};
  for (int segment = 0; segment < SEGMENTS; segment++)
    if (segment % BAND)
      add_hoop(&draw_list->see_through, &track, clear, segment, RAIL_RADIUS / 2);
}

const ClientKind loop_client = {.build = build, .draw = draw};
