// The rope's rules: its three stages, reeling, lowering, the launch, and untangling.
// Where it lies is its Path; how it pulls is in tension.h.
#pragma once

#include "common/motion/character.h"
#include "common/motion/path.h"

enum { ROPE_STAGES = 3 };

typedef struct RopeState {
  int32_t stage;
  double limit;
  int32_t pull_ticks;     // Toward the next stage.
  int64_t launch_tick;    // Of the coming launch during a wind-up; afterwards, of the last one.
  int64_t relay_tick;     // When it last passed a neighbouring rope's launch on.
  int64_t slip_tick;      // When it last slipped through a moving solid.
  int32_t untangle_ticks; // For which the button has been held.
  bool passing;           // It was laid straight, perhaps through solids, and is not yet clear.
} RopeState;

typedef struct Rope {
  RopeState state;
  Path path;
} Rope;

extern const FieldTable rope_table; // Of RopeState.

// A whole, slack rope between two places.
void rope_reset(Rope *rope, const Tuning *tuning, Vec3 from, Vec3 to);

double rope_stage_limit(const Tuning *tuning, int stage);
bool rope_is_taut(const Rope *rope); // At its limit.

// Near enough to its limit to trip, sweep and work things.
#define ROPE_TIGHT_SHARE 0.9
bool rope_is_tight(const Rope *rope);

// It is tight, and someone pushes away on it, reels it in or hangs from it.
bool rope_is_pulled(const Rope *rope, const Character ends[2]);

// Whether a character is paying its ropes out slowly: it is braced, and holds jump.
bool rope_end_lowers(const Character *character, const Tuning *tuning);

// `ends` are the two characters. Before they move: untangles, and sets this tick's limit.
void rope_prepare(Rope *rope, const Character ends[2], const Tuning *tuning, int64_t tick);

// After they have moved: counts pulling, goes up a stage, winds up and launches.
void rope_finish(Rope *rope, Character ends[2], const Tuning *tuning, int64_t tick);

// After every rope has finished: if end `from` was launched by its other rope and is about to snap
// this one taut, the far end is launched after it. So a launch runs down a chain, to an anchor.
void rope_pass_launch(Rope *rope, Character ends[2], int from, const Tuning *tuning, int64_t tick);
