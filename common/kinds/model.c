#include "common/kinds/model.h"

#include "common/kinds/palette.h"

static const char *const motions[] = {"still", "bob", "sway", "spin", "watch", NULL};

static const Field params[] = {
    FIELD(1, ModelParams, name, .flags = FIELD_NAME | FIELD_MODEL,
          .help = "A shipped model, or one of your own, without its file's ending. An unknown one "
                  "is a crate."),
    FIELD(2, ModelParams, scale, .flags = FIELD_EXTENT, .initial = {1}, RANGE(0.01, 100),
          .help = "1 is its own size."),
    FIELD(3, ModelParams, rotate, .flags = FIELD_TILT, ANY_ANGLE,
          .help = "Turns about x, then y, then z; `yaw` comes after."),
    FIELD(4, ModelParams, color, ANY_COLOR, .help = "For the parts that take a tint."),
    FIELD(5, ModelParams, solid, .flags = FIELD_HASHED_IF_SET, .sample = "true",
          .help = "Whether it has the collision shapes that its file declares."),
    FIELD(6, ModelParams, motion, .flags = FIELD_HASHED_IF_SET, .choices = motions,
          .help =
              "Only for the eye: it floats, leans in a breeze, turns about its own y, or breathes "
              "and turns to watch the team."),
};

static ModelPlacement placement(const Entity *entity) {
  const ModelParams *model = entity->params;
  return (ModelPlacement){model->name, model->scale, model->rotate, model->solid};
}

const Kind model_kind = {
    .category = CATEGORY_SCENERY,
    .help = "Scenery from a model. `at` is the model's origin, usually under its "
            "middle.",
    .params = FIELD_TABLE(ModelParams, params),
    .placement = placement,
};
