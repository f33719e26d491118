#include "common/kinds/model.h"

#include "common/kinds/palette.h"

static const Field params[] = {
    FIELD(1, ModelParams, name, .flags = FIELD_NAME | FIELD_MODEL,
          .help = "A file in assets/models, without its ending. An unknown one is a crate."),
    FIELD(2, ModelParams, scale, .flags = FIELD_EXTENT, .initial = {1}, RANGE(0.01, 100),
          .help = "1 is its own size."),
    FIELD(3, ModelParams, rotate, .flags = FIELD_TILT, ANY_ANGLE,
          .help = "Turns about x, then y, then z; `yaw` comes after."),
    FIELD(4, ModelParams, color, .choices = color_names, .help = "For the parts that take a tint."),
};

const Kind model_kind = {
    .help = "Scenery from a model. It is not solid. `at` is the model's origin, usually under its "
            "middle.",
    .params = FIELD_TABLE(ModelParams, params),
};
