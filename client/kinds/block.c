#include "common/kinds/block.h"
#include "client/kinds/looks.h"

static void build(const Entity *entity, ShapeForm form, Mesh *mesh) {
  const BlockParams *params = entity->params;
  Shape shape = block_shape(entity, form);
  Paint webbable = {.rgb = 0xf4f8f8, .pattern = PATTERN_WEBBABLE, .glow = 0.12};
  if (params->visible)
    mesh_shape(mesh, params->webbable ? webbable : paint_of(params->material, params->color),
               &shape);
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
