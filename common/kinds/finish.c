#include "common/kinds/zone.h"

static const Field params[] = {GOAL_FIELDS(6, 4, 2)};

const Kind finish_kind = {
    .help = "The level is won once every player has been inside it.",
    .params = FIELD_TABLE(GoalParams, params),
    .state = FIELD_TABLE(Visits, visits_fields),
    .reach = zone_reach,
    .is_goal = true,
};
