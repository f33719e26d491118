// A character's ball while a tick is being worked out: what is near it, what it touches, and how
// it moves without entering anything.
#pragma once

#include "common/motion/character.h"
#include "common/motion/surroundings.h"

enum { SUBSTEPS = 4, MOTOR_MAX_SOLIDS = 128, MOTOR_MAX_PARTS = 24, MOTOR_MAX_CONTACTS = 4 };

#define SUBSTEP_SECONDS (TICK_SECONDS / SUBSTEPS)
#define MOTOR_LONGEST_MOVE 0.3 // In one go. Less than the radius, so the centre cannot skip a wall.

typedef struct Contact {
  Vec3 normal;
  Vec3 velocity;  // Of the surface.
  int32_t part;   // Its id, or NOBODY for terrain.
  unsigned flags; // Of the shape.
} Contact;

typedef struct Motor {
  Character *character;
  const Surroundings *surroundings;
  int64_t tick;
  double seconds_left; // Until the end of the tick.
  Vec3 gravity;
  Vec3 target;         // Where it is about to go.
  double inverse_mass; // 0 for an anchor.
  bool footed;         // It began the tick standing, and has not jumped.
  bool steps;          // It is lifted onto low edges.
  Vec3 own_velocity;   // As its controls left it, relative to the ground.
  Vec3 resisted;       // The change that contacts have made to its velocity in this substep.

  Bounds region; // Everything in here is listed below.
  int solid_count, part_count;
  const Shape *solids[MOTOR_MAX_SOLIDS];
  Part parts[MOTOR_MAX_PARTS];

  int contact_count;
  Contact contacts[MOTOR_MAX_CONTACTS];
} Motor;

void motor_begin(Motor *motor, Character *character, const Surroundings *surroundings,
                 int64_t tick);

// The velocity that keeps a rider on its platform through this tick, turning included.
Vec3 motor_platform_velocity(const Motor *motor);

// Goes toward `target`, sliding along what it meets. Replaces the contacts.
void motor_advance(Motor *motor);

// Takes away any velocity into the contacts.
void motor_obey_contacts(Motor *motor);

// The part of a pull's direction that the contacts, and a foothold, let the ball follow.
// A steep pull lifts it off its feet only if the far end `can_lift`.
Vec3 motor_yield(const Motor *motor, Vec3 direction, bool can_lift);

// At the end of the tick: decides whether it stands, and on what.
void motor_find_ground(Motor *motor);

// Where steep faces together hold the ball up, as in a crevice, adds a floor to its contacts.
void motor_join_contacts(Motor *motor);

// The most level contact that can be stood on, or NULL.
const Contact *motor_floor(const Motor *motor);

// Makes `ground` what it stands on or holds. With NULL, it is in the air.
void motor_stand(Motor *motor, const Contact *ground);

// Whether the rope has drawn it away from its ground in this tick.
bool motor_is_lifted(const Motor *motor);

// Whether it has met a surface, and is not on its way off it.
bool motor_rests_on(const Motor *motor, const Contact *contact);

// Finds the first solid or part in a sweep's way. `contact` is then the spot on that shape which is
// nearest to the ball, and `gap` how far the ball is from touching it.
bool motor_probe(const Motor *motor, Sweep sweep, Contact *contact, double *gap);

bool motor_touches_sticky_part(const Motor *motor);
