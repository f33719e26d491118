#include "common/kinds/loop.h"

#include "common/collide/track.h"
#include "common/kinds/palette.h"

static const Field params[] = {
    FIELD(1, LoopParams, radius, .flags = FIELD_EXTENT, .initial = {2.4}, RANGE(2, 12),
          .unit = "units", .help = "Half its height."),
    FIELD(2, LoopParams, width, .initial = {2.2}, RANGE(1.5, 3), .unit = "units",
          .help = "Of its lane."),
    FIELD(3, LoopParams, color, ANY_COLOR, .help = "Its colour."),
};

Shape loop_shape(const Entity *entity) {
  const LoopParams *loop = entity->params;
  Shape track = track_shape(transform_shifted(&entity->transform, (Vec3){0, loop->radius, 0}),
                            loop->radius, loop->width);
  track.flags = SHAPE_SHEER;
  return track;
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  (void)state;
  (void)moment;
  shapes_add(shapes, loop_shape(entity));
}

static Bounds reach(const Entity *entity) {
  Shape track = loop_shape(entity);
  return shape_bounds(&track);
}

const Kind loop_kind = {
    .category = CATEGORY_MOVING,
    .help =
        "A loop for the pill bug, which enters toward +z half a `width` to the -x side of `at`, "
        "and leaves as far to the other. `at` is on the floor. The slime cannot hold it.",
    .params = FIELD_TABLE(LoopParams, params),
    .outline = outline,
    .reach = reach,
};
