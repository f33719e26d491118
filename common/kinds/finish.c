#include "common/kinds/zone.h"

static const Field params[] = {GOAL_FIELDS(6, 4, 2)};

const Kind finish_kind = {
    .category = CATEGORY_GOALS,
    .hotbar_slot = 9,
    .help = "The level is won once every player has been inside it.",
    .params = FIELD_TABLE(GoalParams, params),
    .state = FIELD_TABLE(Visits, visits_fields),
    .reach = zone_reach,
    .is_goal = true,
};
