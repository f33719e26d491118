// All that is known about one character between two ticks. The server owns it, snapshots carry
// every field, and a client that steps it with the same inputs gets the same bits.
#pragma once

#include "common/motion/climb_state.h"
#include "common/motion/input.h"
#include "common/motion/species_list.h"

#define CHARACTER_RADIUS 0.4
#define CHARACTER_MAX_SPEED 48.0 // Half a radius a substep, so no wall is too thin.
#define WALKABLE 0.64            // The least y of a floor's normal: 50 degrees.

enum { SEATS_MAX = 4, HEALTH_FULL = 100, NOBODY = -1 };

#define SPECIES_STATE(name, Name) Name##State name;

typedef struct Character {
  Vec3 position, velocity;
  // The last input: it shows fresh presses, and partners repeat it.
  int32_t move_x, move_z, buttons;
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
  ClimbState climb;
  // Each species' own state, such as `SpiderState spider`. The others' stay at their defaults.
  SPECIES_LIST(SPECIES_STATE)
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

static inline bool character_climbs(const Character *character) {
  return character->climb.phase == CLIMB_RISING;
}

Input character_last_input(const Character *character);
