// What sets one kind of character apart. A new one is a line in the list and a file of its own.
#pragma once

#include "common/motion/motor.h"

// The order is permanent: a species crosses the wire as its place in this list.
#define SPECIES_LIST(X) X(spider) X(moth) X(slime) X(pillbug)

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

typedef struct Species {
  double mass;
  bool reels, flies;
  bool rolls;  // It has no feet to grip a slope with, and must slow down before it can brace.
  bool clings; // It goes round an edge, where others step onto it.
  void (*steer)(Control *control);   // Not called while the character is an anchor.
  void (*ability)(Control *control); // On a fresh press. May be NULL.
  void (*rub)(Motor *motor);         // After each substep. May be NULL.
  void (*find_ground)(Motor *motor); // In place of motor_find_ground. May be NULL.
} Species;

#define SPECIES_DECLARE(name) extern const Species name##_species;
SPECIES_LIST(SPECIES_DECLARE)

#define SPECIES_NUMBER(name) SPECIES_##name,

enum { SPECIES_LIST(SPECIES_NUMBER) SPECIES_COUNT };

#define SPECIES_NAME(name) #name,
extern const char *const species_names[]; // Ends with NULL.

const Species *species_of(const Character *character);
