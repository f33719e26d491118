// A bot that plays beside a person. It follows the level's route as any bot does, but it waits at
// the end of the rope, catches a fall, climbs back from its own, and finds its place in the route
// again whenever things have gone otherwise. It never drops a person who hangs from it, and it
// points the way for one who is lost.
#pragma once

#include "client/bot/partner_pointer.h"

typedef struct Partner {
  Bot bot;
  bool is_lost;    // It must find its place before it goes on.
  int64_t tick;    // The last that it played. After a gap, a person has had its seat.
  double nearest;  // The least distance so far to this step's destination.
  int stuck_ticks; // Since it last came nearer.
  int hanging_ticks;
  int leashed_ticks; // For which it has waited at the end of the rope of a person who stands still.
  int snagged_ticks; // For which a rope that is wound round something has kept it back.
  PartnerPointer pointer;
} Partner;

Partner partner_make(const Route *route, int seat);
Input partner_play(Partner *partner, Session *session);
