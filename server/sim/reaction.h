// What a kind does on the server, and all that it may do to the game.
#pragma once

#include "server/sim/sim_state.h"

// Every function may be NULL.
typedef struct ServerKind {
  // Solid bodies, which characters bump into. Without it, they are the kind's outline.
  ShapesFunction *bodies;
  // Bodies that only notice characters.
  ShapesFunction *sensors;
  // Every tick in which a sensor is touched; `seats` has a bit for each who touches.
  void (*touch)(Sim *sim, const Entity *entity, unsigned seats);
  // A signal that one of its FIELD_LISTENS params names was sent.
  void (*signal)(Sim *sim, const Entity *entity);
  // A rigid body has run into one of its solids. Returns true if the solid gave way.
  bool (*struck)(Sim *sim, const Entity *entity, Vec3 at);
  // A character has slammed down on one of its solids.
  void (*slammed)(Sim *sim, const Entity *entity);
  // The room's assist of slower traps has been switched.
  void (*slow)(Sim *sim, const Entity *entity, bool slowed);
  // Every tick after sim_wake, until it returns false.
  bool (*think)(Sim *sim, const Entity *entity);
} ServerKind;

#define SERVER_KIND_DECLARE(number, name) extern const ServerKind name##_server;
KIND_LIST(SERVER_KIND_DECLARE)

const ServerKind *server_kind_of(const Entity *entity);

static inline const void *sim_state(const Sim *sim, const Entity *entity) {
  return world_state(&sim->world, entity);
}

// The entity's state, to write to. Clients will be sent it.
void *sim_mutable_state(Sim *sim, const Entity *entity);

static inline unsigned sim_all_seats(const Sim *sim) {
  return (1U << sim->team.count) - 1;
}

void sim_wake(Sim *sim, const Entity *entity);

// Sends a signal, which arrives later in this tick. An empty name is no signal.
void sim_signal(Sim *sim, const char *name);

// Tells the players and the trace. `entity` may be NULL. Returns the event, for more to be added.
Event *sim_add_event(Sim *sim, EventType type, const Entity *entity, int seat);

typedef struct Attack {
  int32_t damage;
  Vec3 impulse;
  int64_t until; // This entity cannot hurt the same character again before this tick.
} Attack;

void sim_hurt(Sim *sim, const Entity *by, int seat, Attack attack);
void sim_kill(Sim *sim, const Entity *by, int seat);

// Puts the team back at its checkpoint in the next step.
void sim_ask_restore(Sim *sim);
