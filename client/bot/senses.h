// Evaluates a route's step for a bot: where it leads, and whether its `until` conditions hold.
#pragma once

#include "client/session/session.h"
#include "common/content/route.h"

typedef struct Senses {
  const Session *session;
  const Character *team; // All of them, as they are thought to be now.
  const Character *self, *partner;
  const Rope *rope; // NULL if it is alone.
  const RouteStep *step;
  Vec3 origin;         // Where it was when the step began.
  int step_ticks;      // Since then.
  bool is_lenient;     // Its partner is a person, who does not know the route's exact places.
  int foresight_ticks; // A bot that acts early judges the conditions this far ahead.
} Senses;

Vec3 senses_destination(const Senses *senses);
Vec3 senses_destination_velocity(const Senses *senses);
bool senses_conditions_hold(const Senses *senses);
