#include "common/kinds/block.h"

#include "common/kinds/palette.h"

#define LARGEST_RADIUS 100

#define BLOCK_FIELDS                                                                               \
  FIELD(1, BlockParams, rotate, .flags = FIELD_TILT, ANY_ANGLE,                                    \
        .help = "Turns about x, then y, then z; `yaw` comes after."),                              \
      FIELD(2, BlockParams, material, ANY_MATERIAL, .help = "What it is made of."),                \
      FIELD(3, BlockParams, color, ANY_COLOR, .help = "Its colour."),                              \
      FIELD(4, BlockParams, webbable, .initial = {false},                                          \
            .help = "Whether a shot web sticks to it."),                                           \
      FIELD(5, BlockParams, solid, .initial = {true}, .help = "If false, it is only scenery."),    \
      FIELD(9, BlockParams, visible, .initial = {true},                                            \
            .help = "If false, a model should stand in its place."),                               \
      FIELD(10, BlockParams, slick, .initial = {false},                                            \
            .help = "Soapy: the slime cannot hold it, and the pill bug skids.")
#define RADIUS_FIELD                                                                               \
  FIELD(7, BlockParams, radius, .flags = FIELD_EXTENT, .initial = {0.5},                           \
        RANGE(0.001, LARGEST_RADIUS), .unit = "units", .help = "Half its width.")

static const Field sized_fields[] = {BLOCK_FIELDS,
                                     SIZE_FIELD(6, BlockParams, 1, 1, 1, "Its whole extent.")};
static const Field sphere_fields[] = {BLOCK_FIELDS, RADIUS_FIELD};
static const Field cylinder_fields[] = {
    BLOCK_FIELDS,
    RADIUS_FIELD,
    FIELD(8, BlockParams, height, .flags = FIELD_EXTENT, .initial = {1},
          RANGE(0.001, 2 * WORLD_EXTENT), .unit = "units", .help = "Along its own y."),
};

Shape block_shape(const Entity *entity, ShapeForm form) {
  const BlockParams *params = entity->params;
  Vec3 half = vec_scale(params->size, 0.5);
  if (form == SHAPE_CYLINDER || form == SHAPE_SPHERE)
    half = (Vec3){params->radius, form == SHAPE_SPHERE ? params->radius : params->height / 2,
                  params->radius};
  return (Shape){
      .form = form,
      .flags = (params->webbable ? SHAPE_WEBBABLE : 0U) | (params->slick ? SHAPE_SLICK : 0U),
      .transform =
          transform_compose(&entity->transform, transform_rotated(VEC_ZERO, params->rotate)),
      .half = half,
  };
}

int32_t block_make_unseen(BlockParams *params, ShapeForm form, Vec3 size, Vec3 rotate,
                          int32_t material) {
  static const int32_t kinds[] = {[SHAPE_BOX] = KIND_box,
                                  [SHAPE_RAMP] = KIND_ramp,
                                  [SHAPE_CYLINDER] = KIND_cylinder,
                                  [SHAPE_SPHERE] = KIND_sphere};
  *params = (BlockParams){.size = size,
                          .radius = size.x / 2,
                          .height = size.y,
                          .rotate = rotate,
                          .material = material,
                          .solid = true};
  bool is_round = form == SHAPE_CYLINDER || form == SHAPE_SPHERE;
  bool fits = real_max(size.x, real_max(size.y, size.z)) <= WORLD_EXTENT &&
              (!is_round || params->radius <= LARGEST_RADIUS);
  return fits ? kinds[form] : 0;
}

static void add_if_solid(const Entity *entity, ShapeForm form, Shapes *shapes) {
  const BlockParams *params = entity->params;
  if (params->solid)
    shapes_add(shapes, block_shape(entity, form));
}

static void box_solids(const Entity *entity, Shapes *shapes) {
  add_if_solid(entity, SHAPE_BOX, shapes);
}

static void ramp_solids(const Entity *entity, Shapes *shapes) {
  add_if_solid(entity, SHAPE_RAMP, shapes);
}

static void cylinder_solids(const Entity *entity, Shapes *shapes) {
  add_if_solid(entity, SHAPE_CYLINDER, shapes);
}

static void sphere_solids(const Entity *entity, Shapes *shapes) {
  add_if_solid(entity, SHAPE_SPHERE, shapes);
}

const Kind box_kind = {
    .hotbar_slot = 1,
    .help = "A solid box.",
    .params = FIELD_TABLE(BlockParams, sized_fields),
    .solids = box_solids,
};
const Kind ramp_kind = {
    .hotbar_slot = 2,
    .help = "The lower half of a box: a slope that rises toward +z.",
    .params = FIELD_TABLE(BlockParams, sized_fields),
    .solids = ramp_solids,
};
const Kind cylinder_kind = {
    .help = "An upright solid cylinder.",
    .params = FIELD_TABLE(BlockParams, cylinder_fields),
    .solids = cylinder_solids,
};
const Kind sphere_kind = {
    .help = "A solid ball that does not move.",
    .params = FIELD_TABLE(BlockParams, sphere_fields),
    .solids = sphere_solids,
};
