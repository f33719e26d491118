// Plain solids: boxes, ramps, cylinders and spheres. A slick one looks like soap.
#include "common/kinds/block.h"
#include "client/kinds/client_kind.h"
#include "common/base/rng.h"

enum { MOST_SUDS = 90, BUBBLES_IN_SUDS = 4 };

static const Paint SOAP = {.rgb = 0xf0a8cc, .pattern = PATTERN_GLOSSY, .glow = 0.05};
static const Paint FOAM = {.rgb = 0xffffff, .pattern = PATTERN_GLOSSY, .glow = 0.2};
static const double SUDS_AREA = 2.5; // One clump to this much surface.

// Clumps of bubbles, so that a slick surface is known by more than its colour.
static void add_suds(const Entity *entity, const Shape *shape, Mesh *mesh) {
  Rng rng = {(uint64_t)entity->index};
  Vec3 half = shape->half;
  Vec3 faces = {half.y * half.z, half.x * half.z, half.x * half.y};
  double total = faces.x + faces.y + faces.z;
  for (int i = 0; i < (int)real_min(8 * total / SUDS_AREA + 1, MOST_SUDS); i++) {
    Vec3 local = rng_inside(&rng, (Bounds){vec_scale(half, -1), half});
    double pick = rng_between(&rng, 0, total);
    if (pick < faces.x)
      local.x = copysign(half.x, local.x);
    else if (pick < faces.x + faces.y)
      local.y = copysign(half.y, local.y);
    else
      local.z = copysign(half.z, local.z);
    for (int bubble = 0; bubble < BUBBLES_IN_SUDS; bubble++) {
      Vec3 near =
          vec_step(transform_point(&shape->transform, local), rng_direction(&rng), 0.11 * bubble);
      Surface surface = shape_nearest(shape, near);
      mesh_ball(mesh, FOAM, vec_step(near, surface.normal, -surface.distance), 0.2 - 0.04 * bubble);
    }
  }
}

static void build(const Entity *entity, ShapeForm form, Mesh *mesh) {
  const BlockParams *params = entity->params;
  Shape shape = block_shape(entity, form);
  Paint webbable = {.rgb = 0xf4f8f8, .pattern = PATTERN_WEBBABLE, .glow = 0.12};
  Paint paint = params->slick ? SOAP : paint_of(params->material, params->color);
  if (!params->visible)
    return;
  mesh_shape(mesh, params->webbable ? webbable : paint, &shape);
  if (params->slick)
    add_suds(entity, &shape, mesh);
}

static void build_box(const Entity *entity, Mesh *mesh) {
  build(entity, SHAPE_BOX, mesh);
}

static void build_ramp(const Entity *entity, Mesh *mesh) {
  build(entity, SHAPE_RAMP, mesh);
}

static void build_cylinder(const Entity *entity, Mesh *mesh) {
  build(entity, SHAPE_CYLINDER, mesh);
}

static void build_sphere(const Entity *entity, Mesh *mesh) {
  build(entity, SHAPE_SPHERE, mesh);
}

const ClientKind box_client = {.build = build_box};
const ClientKind ramp_client = {.build = build_ramp};
const ClientKind cylinder_client = {.build = build_cylinder};
const ClientKind sphere_client = {.build = build_sphere};
