#include "common/kinds/pad.h"

static const double THICKNESS = 0.3;

static const Field params[] = {
    FIELD(1, PadParams, radius, .flags = FIELD_EXTENT, .initial = {1.2}, RANGE(0.3, 20),
          .unit = "units", .help = "Half its width."),
    FIELD(2, PadParams, lift, .initial = {16}, RANGE(0, 45), .unit = "units/s",
          .help = "The speed away from its face."),
    FIELD(3, PadParams, boost, RANGE(0, 45), .unit = "units/s",
          .help = "The least speed along its z."),
    FIELD(4, PadParams, tilt, RANGE(-90, 90), .unit = "degrees",
          .help = "Leans its face toward +z."),
    FIELD(5, PadParams, stiff, .initial = {false},
          .help = "If true, only the pill bug is heavy enough."),
};

Transform pad_pose(const Entity *entity) {
  const PadParams *pad = entity->params;
  return transform_compose(&entity->transform,
                           transform_rotated(VEC_ZERO, (Vec3){pad->tilt, 0, 0}));
}

static Shape disc(const Entity *entity) {
  const PadParams *pad = entity->params;
  Transform face = pad_pose(entity);
  Shape shape = shape_cylinder(transform_shifted(&face, (Vec3){0, -THICKNESS / 2, 0}), pad->radius,
                               THICKNESS);
  shape.flags = SHAPE_SPRINGY | (pad->stiff ? SHAPE_STIFF : 0U);
  shape.lift = pad->lift;
  shape.boost = pad->boost;
  return shape;
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  (void)state;
  (void)moment;
  shapes_add(shapes, disc(entity));
}

static Bounds reach(const Entity *entity) {
  Shape shape = disc(entity);
  return shape_bounds(&shape);
}

const Kind pad_kind = {
    .category = CATEGORY_MOVING,
    .help = "A bounce pad. `at` is the middle of its face, which may be level with a floor. Speed "
            "along the face is kept.",
    .params = FIELD_TABLE(PadParams, params),
    .outline = outline,
    .reach = reach,
};
