// What sets one species of character apart: its rules, as flags and hooks. Its state is in its own
// NAME_state.h, and its looks are a Costume on the client. docs/contributing.md shows how to add
// one.
#pragma once

#include "common/motion/motor.h"

// One character's controls during one tick.
typedef struct Control {
  Character *character;
  const Surroundings *surroundings;
  const Tuning *tuning;
  int64_t tick;
  Vec3 move, aim;
  unsigned held, pressed; // Buttons; `pressed` are those that were not held in the last tick.
  Vec3 velocity;          // In and out; relative to the ground while on it.
  Vec3 gravity;           // In and out.
} Control;

typedef struct Shot {
  Vec3 to, normal; // Where it ends.
  bool sticks;
} Shot;

// Every hook but `steer` may be NULL.
typedef struct Species {
  double mass;
  double windage; // The share of a wind's speed that it takes on.
  bool reels, flies;
  bool rolls;  // It has no feet to grip a slope with, and must slow down before it can brace.
  bool clings; // It goes round an edge, where others step onto it.

  // In the order in which a tick calls them.
  void (*begin_tick)(Character *character);
  void (*ability)(Control *control);         // On a fresh press of the button.
  void (*steer)(Control *control);           // Unless the character is an anchor...
  void (*stand_still)(Character *character); // ...and this if it is.
  void (*rub)(Motor *motor);                 // After each substep.
  void (*find_ground)(Motor *motor);         // In place of motor_find_ground.
  void (*quantise)(Character *character);    // Rounds its own state to what the wire can carry.

  // When something happens to it.
  void (*kicked)(Character *character);
  void (*held)(Character *character); // In each tick that it is webbed, carried, dead or climbing.
  void (*boosted)(Character *character, Vec3 surface_normal, Vec3 added_velocity); // By a pad.

  // What it does to the world.
  Shot (*trace_shot)(const Surroundings *surroundings, Vec3 from, Vec3 direction);
  // If one of its webs touches a character at `position`, gives the spot that holds that character.
  bool (*find_web)(const Character *owner, const Tuning *tuning, Vec3 position, Vec3 *middle);
  bool (*has_slammed)(const Character *character, int64_t tick); // Into the ground, in this tick.
  bool (*has_gusted)(const Character *character, int64_t tick);  // With its wings, in this tick.
} Species;

#define SPECIES_DECLARE(name, Name) extern const Species name##_species;
SPECIES_LIST(SPECIES_DECLARE)

const Species *species_of(const Character *character);

// These two change any character, and call its species' hooks.

// A one-off kick. It takes the character off its feet, and out of control for `stagger_ticks`.
void character_kick(Character *character, Vec3 impulse, int32_t stagger_ticks);

// Rounds to what the wire can carry. Call it after changing a position or velocity.
void character_quantise(Character *character);
