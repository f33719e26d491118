// All that is known about one character between two ticks. The server owns it, snapshots carry
// every field, and a client that steps it with the same inputs gets the same bits.
#pragma once

#include "common/motion/input.h"
#include "common/schema/field.h"

#define CHARACTER_RADIUS 0.4
#define CHARACTER_MAX_SPEED 48.0 // Half a radius a substep, so no wall is too thin.
#define CHARACTER_MAX_SPIN (CHARACTER_MAX_SPEED / CHARACTER_RADIUS)
#define WALKABLE 0.64 // The least y of a floor's normal: 50 degrees.

enum { SEATS_MAX = 4, HEALTH_FULL = 100, SHOT_WEBS_MAX = 3, NOBODY = -1 };

typedef struct ShotWeb {
  Vec3 at, normal;
  int64_t tick; // When it was shot; 0 for none.
} ShotWeb;

typedef struct SpiderState {
  int64_t shot_tick; // The last shot, whether or not it stuck.
  Vec3 shot_to;
  ShotWeb webs[SHOT_WEBS_MAX];
} SpiderState;

typedef struct MothState {
  bool flying;
} MothState;

typedef struct SlimeState {
  // On a wall or a ceiling, holding the stick toward `stick` leads along `heading`. Both have
  // length 1, or are zero. `mirrored` swaps left and right, as when a ceiling is seen from below.
  Vec3 stick, heading;
  bool mirrored;
  int32_t slip_ticks; // Until it can cling again.
  int64_t dash_tick;  // When the last dash began.
} SlimeState;

typedef struct PillbugState {
  Vec3 spin; // Radians a second.
  bool slamming;
  int64_t slam_tick; // When the last slam landed.
} PillbugState;

typedef struct Character {
  Vec3 position, velocity;
  int32_t move_x, move_z,
      buttons; // The last input: it shows fresh presses, and partners repeat it.
  bool grounded, braced, webbed;
  bool jumping; // Rising from its own jump, which an early release cuts short.
  bool tugged;  // The rope pulled on it in the last tick.
  Vec3 ground_normal;
  int32_t platform; // The moving part underfoot, or NOBODY.
  Vec3 carry;       // That part's velocity.
  int32_t coyote_ticks, jump_buffer_ticks, web_grace_ticks, stagger_ticks;
  int32_t flight_ticks; // Since it was launched, starting at 1; 0 when not in that flight.
  int32_t carrier;      // The entity that holds it, or NOBODY.
  int32_t health;
  int32_t species;
  int64_t bounce_tick; // When a pad last threw it.
  SpiderState spider;
  MothState moth;
  SlimeState slime;
  PillbugState pillbug;
} Character;

extern const FieldTable character_table;

// Fixed in place by something other than its own feet.
static inline bool character_is_held(const Character *character) {
  return character->webbed || character->carrier != NOBODY || character->health <= 0;
}

// What the rope cannot move.
static inline bool character_is_anchor(const Character *character) {
  return character->braced || character_is_held(character);
}

// It holds a wall or a ceiling.
static inline bool character_clings(const Character *character) {
  return character->grounded && character->ground_normal.y < WALKABLE;
}

Input character_last_input(const Character *character);

// A one-off kick. It takes the character off its feet, and out of control for `stagger_ticks`.
void character_kick(Character *character, Vec3 impulse, int32_t stagger_ticks);

// Rounds to what the wire can carry. Call it after changing a position or velocity.
void character_quantise(Character *character);
