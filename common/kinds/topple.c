#include "common/kinds/topple.h"

#include "common/kinds/palette.h"

enum { STANDING, FALLEN }; // The numbers of its solids. Each fallen one is FALLEN + its ToppleWay.

static const Field params[] = {
    FIELD(1, ToppleParams, size, .flags = FIELD_EXTENT, .initial = {2.4, 16, 0.2}, RANGE(0.05, 100),
          .unit = "units", .help = "Width, length and thickness."),
    FIELD(2, ToppleParams, lean, .initial = {-4}, RANGE(-60, 60), .unit = "degrees",
          .help = "Its tilt toward +z while it stands."),
    FIELD(3, ToppleParams, fallen, .initial = {90}, RANGE(30, 150), .unit = "degrees",
          .help = "Its tilt once it is down; 90 is level."),
    FIELD(4, ToppleParams, seconds, .initial = {1.8}, RANGE(0.3, 20), .unit = "seconds",
          .help = "How long it falls."),
    FIELD(5, ToppleParams, on, .flags = FIELD_NAME | FIELD_LISTENS,
          .help = "The signal that tips it."),
    FIELD(6, ToppleParams, signal, .flags = FIELD_NAME | FIELD_EMITS,
          .help = "A signal to send when it lands."),
    FIELD(7, ToppleParams, color, .initial = {COLOR_RED}, ANY_COLOR, .help = "Its colour."),
    FIELD(8, ToppleParams, pull, .flags = FIELD_HASHED_IF_SET,
          .help = "If true, a rope round it pulls it over: toward whichever of its four sides it "
                  "is pulled."),
};

static const Field state_fields[] = {
    FIELD(1, ToppleState, fall_tick, ANY_TICK, .flags = FIELD_KEPT),
    FIELD(2, ToppleState, down, .flags = FIELD_KEPT),
    FIELD(3, ToppleState, way, RANGE(0, TOPPLE_WAYS - 1),
          .flags = FIELD_KEPT | FIELD_HASHED_IF_SET),
    FIELD(4, ToppleState, strain_ticks, RANGE(0, TOPPLE_PULL_TICKS), .flags = FIELD_HASHED_IF_SET),
    FIELD(5, ToppleState, pulled_tick, ANY_TICK, .flags = FIELD_HASHED_IF_SET),
};

static Shape tilted(const Entity *entity, double degrees) {
  const ToppleParams *topple = entity->params;
  Transform foot =
      transform_compose(&entity->transform, transform_rotated(VEC_ZERO, (Vec3){degrees, 0, 0}));
  return shape_box(transform_shifted(&foot, (Vec3){0, topple->size.y / 2, -topple->size.z / 2}),
                   topple->size);
}

// `share` of the way down to the back or to one side. It turns about that edge of its foot.
static Shape tipped(const Entity *entity, int32_t way, double share) {
  const ToppleParams *topple = entity->params;
  double side = way == TOPPLE_PLUS_X ? 1 : -1;
  double degrees = topple->fallen * share;
  Vec3 edge =
      way == TOPPLE_BACK ? (Vec3){0, 0, -topple->size.z} : (Vec3){side * topple->size.x / 2, 0, 0};
  Vec3 turn = way == TOPPLE_BACK ? (Vec3){-degrees, 0, 0} : (Vec3){0, 0, -side * degrees};

  Transform leaning = transform_compose(
      &entity->transform, transform_rotated(VEC_ZERO, (Vec3){topple->lean * (1 - share), 0, 0}));
  Transform foot = transform_compose(&leaning, transform_rotated(edge, turn));
  return shape_box(
      transform_shifted(&foot, vec_sub((Vec3){0, topple->size.y / 2, -topple->size.z / 2}, edge)),
      topple->size);
}

Shape topple_shape(const Entity *entity, const ToppleState *state, Moment moment) {
  const ToppleParams *topple = entity->params;
  double share =
      state->fall_tick
          ? real_clamp(moment_seconds_since(moment, state->fall_tick) / topple->seconds, 0, 1)
          : 0;
  if (state->way != TOPPLE_FORWARD)
    return tipped(entity, state->way, share * share * share);
  return tilted(entity, topple->lean + (topple->fallen - topple->lean) * share * share * share);
}

// At rest it is terrain, which the rope wraps. Only while it falls is it a moving part.
static void solids(const Entity *entity, Shapes *shapes) {
  const ToppleParams *topple = entity->params;
  shapes_add(shapes, tilted(entity, topple->lean));
  shapes_add(shapes, tilted(entity, topple->fallen));
  for (int32_t way = TOPPLE_BACK; topple->pull && way < TOPPLE_WAYS; way++)
    shapes_add(shapes, tipped(entity, way, 1));
  for (int i = 0; i < shapes->count; i++)
    shapes->at[i].flags = SHAPE_SWITCHED;
  shapes->at[STANDING].flags |= topple->pull ? SHAPE_WORKED : 0;
}

static bool present(const void *state, int piece) {
  const ToppleState *topple = state;
  return piece == STANDING ? topple->fall_tick == 0 : topple->down && piece == FALLEN + topple->way;
}

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  if (!present(state, STANDING) && !((const ToppleState *)state)->down)
    shapes_add(shapes, topple_shape(entity, state, moment));
}

static Bounds reach(const Entity *entity) {
  const ToppleParams *topple = entity->params;
  double across = 2 * (topple->size.y + topple->size.z + (topple->pull ? topple->size.x : 0));
  Shape swept =
      shape_box(entity->transform, (Vec3){topple->pull ? across : topple->size.x, across, across});
  return shape_bounds(&swept);
}

static void take_readings(const Entity *entity, const void *state, Moment moment,
                          Readings *readings) {
  (void)entity;
  (void)moment;
  readings_add_number(readings, "down", ((const ToppleState *)state)->down);
}

static unsigned needs(const Entity *entity) {
  return ((const ToppleParams *)entity->params)->pull ? CAPABILITY_ROPE_TOOLS : 0;
}

const Kind topple_kind = {
    .category = CATEGORY_MOVING,
    .help = "Skis that a signal tips over toward +z, into a bridge. `at` is their foot.",
    .params = FIELD_TABLE(ToppleParams, params),
    .state = FIELD_TABLE(ToppleState, state_fields),
    .needs = needs,
    .solids = solids,
    .present = present,
    .outline = outline,
    .reach = reach,
    .read = take_readings,
};
