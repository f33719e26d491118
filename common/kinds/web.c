#include "common/kinds/web.h"

static const Field params[] = {
    FIELD(1, WebParams, radius, .flags = FIELD_EXTENT, .initial = {1}, RANGE(0.05, 20),
          .unit = "units", .help = "Of the ball of space that sticks."),
};

static void outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  (void)state;
  (void)moment;
  const WebParams *web = entity->params;
  Shape ball = shape_sphere(entity->root.at, web->radius);
  ball.flags = SHAPE_STICKY;
  shapes_add(shapes, ball);
}

static Bounds reach(const Entity *entity) {
  const WebParams *web = entity->params;
  return bounds_around(entity->root.at, web->radius);
}

const Kind web_kind = {
    .category = CATEGORY_MOVING,
    .help = "Holds whoever touches it, until a fresh press of jump.",
    .params = FIELD_TABLE(WebParams, params),
    .outline = outline,
    .reach = reach,
};
