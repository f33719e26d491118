#include "common/kinds/zone.h"

static const Field params[] = {GOAL_FIELDS(6, 4, 4)};

const Kind checkpoint_kind = {
    .category = CATEGORY_GOALS,
    .hotbar_slot = 8,
    .help = "Reached once every player has been inside it. The team then comes back here, side by "
            "side along its x, on the ground below `at`.",
    .params = FIELD_TABLE(GoalParams, params),
    .state = FIELD_TABLE(Visits, visits_fields),
    .reach = zone_reach,
    .is_start = true,
    .is_goal = true,
};
