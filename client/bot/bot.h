// A bot that plays one seat by following the level's route. It sees what a person would, the
// predicted team and the traps, and answers with ordinary input. When a step takes too long, it
// asks for the checkpoint and tries again.
#pragma once

#include <stdio.h>

#include "client/session/session.h"
#include "common/base/rng.h"
#include "common/content/route.h"

// How unlike a machine it is, for testing that a level is fair to people.
typedef struct Clumsiness {
  double timing_ms;   // Each step ends early or late by up to this much.
  double aim_degrees; // Each shot is off by up to this much.
  bool takes_detours; // It goes out of its way for crumbs.
} Clumsiness;

typedef struct Bot {
  const Route *route;
  int seat;
  Clumsiness clumsiness;
  Rng rng;
  bool with_people; // It never gives up, and does not expect partners to be exact. See partner.h.
  FILE *log;        // If set, it says here which step it begins, and where.

  int32_t run, restores; // That it last saw.
  int section, step;
  int step_ticks;
  int lateness_ticks; // For this step; negative if it is early.
  int met_ticks;      // For which the step's conditions have held.
  Vec3 step_origin, aim_error;
  unsigned buttons;
  int64_t asked_tick;
} Bot;

Bot bot_make(const Route *route, int seat, Clumsiness clumsiness, uint64_t seed);

// Its input for the session's next tick.
Input bot_play(Bot *bot, Session *session);

static inline bool step_awaits(const RouteStep *step, Condition condition) {
  return step->until >> condition & 1;
}

// The seat that the route's `partner_` conditions are about, in a team of two or more.
static inline int bot_partner_seat(const Bot *bot) {
  return bot->seat > 0 ? bot->seat - 1 : 1;
}

// These let partner.c move it to another place in the route.
int bot_checkpoint_section(const Bot *bot, const Session *session);
void bot_begin_step(Bot *bot, const Session *session, int section, int step);
const RouteStep *bot_step(const Bot *bot);                    // NULL after the last.
Vec3 bot_destination(const Bot *bot, const Session *session); // Of that step, if it moves.
