// Lava and the pit differ only in their looks.
#include "common/kinds/zone.h"

static const Field params[] = {ZONE_FIELD(4, 1, 4)};

const Kind pit_kind = {
    .category = CATEGORY_TRAPS,
    .help = "A space that cannot be seen, and kills like lava: the end of a long fall.",
    .params = FIELD_TABLE(Zone, params),
    .is_deadly = true,
    .reach = zone_reach,
};

const Kind lava_kind = {
    .category = CATEGORY_TRAPS,
    .help = "A pool that kills at a touch.",
    .params = FIELD_TABLE(Zone, params),
    .is_deadly = true,
    .reach = zone_reach,
};
