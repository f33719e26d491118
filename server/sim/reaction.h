// What a kind does on the server, and all that it may do to the game.
#pragma once

#include "server/sim/sim_state.h"

// What a rope does to a solid that it wraps.
typedef struct Pull {
  double bend; // How far round the solid it goes, in about radians.
  Vec3 force;  // For each unit of the rope's tension.
} Pull;

// Every function may be NULL.
typedef struct ServerKind {
  // Solid bodies, which characters bump into. Without it, they are the kind's outline.
  ShapesFunction *bodies;
  // Bodies that only notice characters.
  ShapesFunction *sensors;
  bool is_trap; // Its sensors hurt, and players are meant to time their way through them.
  // Every tick in which a sensor is touched; `seats` has a bit for each who touches.
  void (*touch)(Sim *sim, const Entity *entity, unsigned seats);
  // Every tick in which a body that is awake touches a sensor.
  void (*body_touch)(Sim *sim, const Entity *entity, const Entity *body);

  // Every tick in which a rope passes through a sensor. `seat` is the player nearer to `at`.
  void (*rope_touch)(Sim *sim, const Entity *entity, int seat, Vec3 at);

  // Every tick in which a rope that is being pulled wraps one of its SHAPE_WORKED solids.
  void (*pulled)(Sim *sim, const Entity *entity, Pull pull);

  // The moth's gust has reached it, blowing along `way`, whose length is its strength: up to 1.
  void (*gust)(Sim *sim, const Entity *entity, Vec3 way);

  // For a body: it has gone into lava or a pit.
  void (*lost)(Sim *sim, const Entity *entity);

  // A signal was sent. `param` points to the FIELD_LISTENS param that names it.
  void (*signal)(Sim *sim, const Entity *entity, const char *param);

  // Whether it holds on the signal that the FIELD_EMITS param `param` names.
  bool (*is_on)(const Sim *sim, const Entity *entity, const char *param);

  // A signal somewhere may have gone on or off. It must change nothing if its own have not.
  void (*follow)(Sim *sim, const Entity *entity);
  // A rigid body has run into one of its solids. Returns true if the solid gave way.
  bool (*struck)(Sim *sim, const Entity *entity, Vec3 at);
  // A character has slammed down on one of its solids.
  void (*slammed)(Sim *sim, const Entity *entity);
  // The room's assist of slower traps has been switched.
  void (*slow)(Sim *sim, const Entity *entity, bool slowed);
  // Every tick after sim_wake, until it returns false.
  bool (*think)(Sim *sim, const Entity *entity);

  // For a body: every tick, once for all the level's entities of this kind.
  void (*step_all)(Sim *sim);
} ServerKind;

#define SERVER_KIND_DECLARE(number, name) extern const ServerKind name##_server;
KIND_LIST(SERVER_KIND_DECLARE)

const ServerKind *server_kind_of(const Entity *entity);

static inline const void *sim_state(const Sim *sim, const Entity *entity) {
  return world_state(&sim->world, entity);
}

// The entity's state, to write to. Clients will be sent it.
void *sim_mutable_state(Sim *sim, const Entity *entity);

// The same for a body, when only its motion changes. Snapshots carry its position anyway.
void *sim_moving_state(Sim *sim, const Entity *body);

static inline unsigned sim_all_seats(const Sim *sim) {
  return (1U << sim->team.count) - 1;
}

void sim_wake(Sim *sim, const Entity *entity);

// Tells the players and the trace. `entity` may be NULL. Returns the event, for more to be added.
Event *sim_add_event(Sim *sim, EventType type, const Entity *entity, int seat);

typedef struct Attack {
  int32_t damage;
  Vec3 impulse;
  int64_t until; // This entity cannot hurt the same character again before this tick.
} Attack;

void sim_hurt(Sim *sim, const Entity *by, int seat, Attack attack);
void sim_kill(Sim *sim, const Entity *by, int seat);
void sim_kill_seats(Sim *sim, const Entity *by, unsigned seats); // A bit for each.

// Puts the team back at its checkpoint in the next step.
void sim_ask_restore(Sim *sim);
