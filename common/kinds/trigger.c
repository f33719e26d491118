#include "common/kinds/trigger.h"

static const char *const causes[] = {"any", "all", "launch", "marble", NULL};

static const Field params[] = {
    ZONE_FIELD(4, 4, 4),
    FIELD(2, TriggerParams, when, .choices = causes,
          .help = "Any player is inside, all are at once, one is launched from inside, or a marble "
                  "is inside."),
    FIELD(3, TriggerParams, signal, .flags = FIELD_NAME | FIELD_EMITS, .help = "A signal to send."),
    FIELD(4, TriggerParams, say, .flags = FIELD_NAME | FIELD_SAYS,
          .help = "A conversation to play, the first time only."),
    FIELD(5, TriggerParams, once, .initial = {true},
          .help = "If false, it sends its signal every time."),
    FIELD(6, TriggerParams, marked, .sample = "true", .initial = {false},
          .help = "Whether a glowing ring shows players where it is."),
    FIELD(7, TriggerParams, forward, .flags = FIELD_HASHED_IF_SET,
          .help = "If true, a launch counts only if it goes toward the trigger's +z."),
};

static const Field state[] = {
    FIELD(1, TriggerState, fired, .flags = FIELD_KEPT),
    FIELD(2, TriggerState, holding, .initial = {false}),
};

static unsigned needs(const Entity *entity) {
  return ((const TriggerParams *)entity->params)->when == TRIGGER_MARBLE ? CAPABILITY_ROPE_TOOLS
                                                                         : 0;
}

const Kind trigger_kind = {
    .category = CATEGORY_SIGNALS,
    .hotbar_slot = 7,
    .help = "A space that sends a signal or plays a conversation.",
    .params = FIELD_TABLE(TriggerParams, params),
    .state = FIELD_TABLE(TriggerState, state),
    .needs = needs,
    .reach = zone_reach,
};
