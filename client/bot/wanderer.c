#include "client/bot/wanderer.h"

#include "common/base/count.h"

enum { SHORTEST_TICKS = 15, LONGEST_TICKS = 75 };

static const struct {
  Button button;
  double chance;
} HABITS[] = {{BUTTON_JUMP, 0.4}, {BUTTON_ABILITY, 0.25}, {BUTTON_BRACE, 0.1}, {BUTTON_REEL, 0.1}};

Input wanderer_play(Wanderer *wanderer) {
  if (wanderer->ticks_left-- > 0)
    return wanderer->input;

  Rng *rng = &wanderer->rng;
  unsigned buttons = 0;
  for (int i = 0; i < COUNT_OF(HABITS); i++)
    if (rng_chance(rng, HABITS[i].chance))
      buttons |= HABITS[i].button;
  Vec3 move = rng_direction(rng);
  Vec3 aim = {move.x, fabs(move.y), move.z};
  wanderer->input = input_make(move, aim, buttons);
  wanderer->ticks_left = SHORTEST_TICKS + rng_below(rng, LONGEST_TICKS - SHORTEST_TICKS);
  return wanderer->input;
}
