// A bot that plays beside a person. It follows the level's route as any bot does, but it waits at
// the end of the rope, catches a fall, climbs back from its own, and finds its place in the route
// again whenever things have gone otherwise.
#pragma once

#include "client/bot/bot.h"

typedef struct Partner {
  Bot bot;
  bool is_lost;    // It must find its place before it goes on.
  int64_t tick;    // The last that it played. After a gap, a person has had its seat.
  double nearest;  // The least distance so far to this step's destination.
  int stuck_ticks; // Since it last came nearer.
  int hanging_ticks;
} Partner;

Partner partner_make(const Route *route, int seat);
Input partner_play(Partner *partner, Session *session);
