#include "common/kinds/lamp.h"

#include "common/kinds/palette.h"

static const Field params[] = {
    FIELD(1, LampParams, color, .choices = color_names, .help = "`natural` is a warm bulb."),
    FIELD(2, LampParams, range, .initial = {14}, RANGE(1, 100), .unit = "units",
          .help = "How far its light reaches."),
    FIELD(3, LampParams, brightness, .initial = {1}, RANGE(0, 10),
          .help = "1 is an ordinary bulb."),
};

const Kind lamp_kind = {
    .help = "A point of light. Build its bulb or shade from solids.",
    .params = FIELD_TABLE(LampParams, params),
};
