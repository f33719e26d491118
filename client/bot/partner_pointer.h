// When nothing has moved on for a while, a bot partner points at the place where the route wants
// the person. It uses the same ping as a player does.
#pragma once

#include "client/bot/bot.h"

// A zeroed PartnerPointer is ready for use.
typedef struct PartnerPointer {
  Vec3 place;          // Where the person is wanted.
  Vec3 bot_position;   // At the last progress.
  double nearest;      // That the person has been to `place`.
  int stalled_ticks;   // Since the bot last went anywhere, or the person came nearer.
  int pings;           // For this place.
  int64_t quiet_until; // The first tick at which it may point again.
} PartnerPointer;

// Call it on each tick that the bot plays.
void partner_pointer_update(PartnerPointer *pointer, const Bot *bot, Session *session);
