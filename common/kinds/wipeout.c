#include "common/kinds/wipeout.h"

enum { CLOCKWISE, COUNTERCLOCKWISE };

static const char *const directions[] = {"clockwise", "counterclockwise", NULL};
static const double HUB_RADIUS = 0.7;
static const double HUB_HEIGHT = 5;
static const double ARM_WIDTH = 0.4;

static const Field params[] = {
    CYCLE_FIELDS(WipeoutParams, 15),
    FIELD(5, WipeoutParams, radius, .flags = FIELD_EXTENT, .initial = {7}, RANGE(1, 60),
          .unit = "units", .help = "From the hub to the board's middle."),
    FIELD(6, WipeoutParams, direction, .choices = directions, .help = "As seen from above."),
    FIELD(7, WipeoutParams, size, .flags = FIELD_EXTENT, .initial = {5, 0.5, 2}, RANGE(0.1, 30),
          .unit = "units", .help = "The board: along the arm, thickness, across."),
};

// Turns with the arm, which runs along its +x. Its origin is level with the board's top.
static Transform pose(const Entity *entity, const CycleState *state, Moment moment) {
  const WipeoutParams *wipeout = entity->params;
  double degrees = cycle_degrees(&wipeout->cycle, state, moment);
  return transform_compose(
      &entity->transform,
      transform_rotated(VEC_ZERO,
                        (Vec3){0, wipeout->direction == CLOCKWISE ? -degrees : degrees, 0}));
}

// The hub and the arm lie under the board, where they catch neither riders nor their rope.
static void solids(const Entity *entity, Shapes *shapes) {
  const WipeoutParams *wipeout = entity->params;
  Transform centre =
      transform_shifted(&entity->transform, (Vec3){0, -wipeout->size.y - HUB_HEIGHT / 2, 0});
  shapes_add(shapes, shape_cylinder(centre, HUB_RADIUS, HUB_HEIGHT));
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  const WipeoutParams *wipeout = entity->params;
  Transform turning = pose(entity, state, moment);
  Vec3 board = {wipeout->radius, -wipeout->size.y / 2, 0};
  Vec3 arm = {wipeout->radius / 2, -wipeout->size.y - ARM_WIDTH / 2 - 0.02, 0};
  shapes_add(shapes, shape_box(transform_shifted(&turning, board), wipeout->size));
  shapes_add(shapes, shape_box(transform_shifted(&turning, arm),
                               (Vec3){wipeout->radius, ARM_WIDTH, ARM_WIDTH}));
}

static Bounds reach(const Entity *entity) {
  const WipeoutParams *wipeout = entity->params;
  double farthest = wipeout->radius + (wipeout->size.x + wipeout->size.z) / 2;
  return (Bounds){
      vec_sub(entity->root.at, (Vec3){farthest, wipeout->size.y + 2 * ARM_WIDTH, farthest}),
      vec_add(entity->root.at, (Vec3){farthest, 0, farthest})};
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  const WipeoutParams *wipeout = entity->params;
  Transform turning = pose(entity, state, moment);
  readings_add_number(readings, "angle", cycle_degrees(&wipeout->cycle, state, moment));
  readings_add_place(readings, "board", transform_point(&turning, (Vec3){wipeout->radius, 0, 0}));
}

const Kind wipeout_kind = {
    .category = CATEGORY_TRAPS,
    .help = "A board that circles a hub. At angle 0 the middle of the board's top is at `at` + "
            "[radius, 0, 0]. The angle grows in the direction of travel.",
    .params = FIELD_TABLE(WipeoutParams, params),
    .state = FIELD_TABLE(CycleState, cycle_state_fields),
    .solids = solids,
    .outline = outline,
    .reach = reach,
    .read = take_readings,
};
