#include "common/kinds/lamp.h"

#include "common/kinds/palette.h"

static const Field params[] = {
    FIELD(1, LampParams, color, ANY_COLOR, .help = "`natural` is a warm bulb."),
    FIELD(2, LampParams, range, .initial = {14}, RANGE(1, 100), .unit = "units",
          .help = "How far its light reaches."),
    FIELD(3, LampParams, brightness, .initial = {1}, RANGE(0, 10),
          .help = "1 is an ordinary bulb."),
    FIELD(4, LampParams, beam, RANGE(-200, 200),
          .help = "If given, it is a dusty shaft that runs this way and this far from `at`."),
    FIELD(5, LampParams, width, .initial = {8}, RANGE(0.5, 50), .unit = "units",
          .help = "Of the shaft."),
    WHILE_FIELD(6, LampParams, held_by, "If given, it is lit only while this signal is on."),
};

static const Field state_fields[] = {
    FIELD(1, LampState, is_held, .flags = FIELD_KEPT | FIELD_HASHED_IF_SET)};

const Kind lamp_kind = {
    .category = CATEGORY_SCENERY,
    .help = "A point of light. Build its bulb or shade from solids.",
    .params = FIELD_TABLE(LampParams, params),
    .state = FIELD_TABLE(LampState, state_fields),
};
