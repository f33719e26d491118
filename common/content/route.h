// How to win a level, as data: for each checkpoint and seat, a list of steps, each with what to
// press and what to wait for. docs/bots.md describes the file.
#pragma once

#include "common/level/level.h"
#include "common/schema/document.h"

enum { ROUTE_FORMAT = 1, ROUTE_MAX_SECTIONS = 256, ROUTE_MAX_STEPS = 256 };

// The order is that of `condition_names`.
typedef enum Condition {
  UNTIL_ARRIVED,
  UNTIL_PAST,
  UNTIL_GROUNDED,
  UNTIL_AIRBORNE,
  UNTIL_FALLING,
  UNTIL_WEBBED,
  UNTIL_LAUNCHED,
  UNTIL_RIDING,
  UNTIL_CARRIED,
  UNTIL_TAUT,
  UNTIL_WINDOW,
  UNTIL_PARTNER_NEAR,
  UNTIL_PARTNER_PAST,
  UNTIL_PARTNER_GROUNDED,
  UNTIL_PARTNER_WEBBED,
  UNTIL_PARTNER_FREE,
  UNTIL_PARTNER_BRACED,
  UNTIL_PARTNER_LAUNCHED,
  UNTIL_WEB,
  UNTIL_BRACED,
  UNTIL_BOUNCED,
  UNTIL_TEAM_NEAR,
  UNTIL_TIGHT,
  UNTIL_WRAPPED,
  UNTIL_HANGING,
  CONDITION_COUNT
} Condition;

typedef struct RouteStep {
  Vec3 to;
  char on[NAME_SIZE]; // If set, `to` is in the frame of this entity's moving part.
  Vec3 spread;        // From one seat's `to` to the next's, with the team centred on `to`.
  double speed;       // For one who rolls; 0 keeps pace with a runner.
  bool fly;
  bool detour; // Only a bot that collects crumbs takes this step.
  int32_t hold, tap;
  Vec3 aim; // A place, not a direction.
  int32_t until;
  double within;
  Vec3 spot, toward;
  double spot_within;
  char watch[NAME_SIZE], reading[NAME_SIZE];
  Vec3 between; // The range that the watched reading must be in: from its x to its z.
  double seconds, timeout;
  bool moves; // `to` was given.
  int line;
} RouteStep;

typedef struct Section {
  char from[NAME_SIZE]; // A checkpoint's id; empty for the start.
  RouteStep *steps[SEATS_MAX];
  int step_counts[SEATS_MAX];
  int line;
} Section;

typedef struct Route {
  Section *sections; // In the order in which they are played.
  int count;
  char like[NAME_SIZE]; // The file only names another level, whose route serves.
  Arena arena;
} Route;

// Release the route whether or not these succeed.
bool route_parse(Route *route, Source source, Error *error);
bool route_load(Route *route, const char *level_name_or_path, Error *error);
void route_release(Route *route);

// Whether every id that the route uses is in the level.
bool route_fits(const Route *route, const Level *level, Error *error);
// route_fits passes a detour that does not fit, since an older server's level may lack its crumb.
bool route_step_fits(const RouteStep *step, const Level *level, Error *error);
