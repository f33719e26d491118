// A level in memory. Once finished it never changes, so all the rooms that play it share one.
// What does change, the entities' state, is in a World.
#pragma once

#include "common/collide/terrain.h"
#include "common/kinds/kind.h"
#include "common/level/dialogue.h"
#include "common/level/environment.h"
#include "common/motion/character.h"
#include "common/motion/tuning.h"

enum {
  LEVEL_FORMAT = 1,
  LEVEL_MAX_ENTITIES = 50000,
  LEVEL_MAX_SPHERES = 5000, // A sphere's hull, for the rope, costs four times a box's.
  LEVEL_MAX_LISTENERS = 1000,
  LEVEL_MAX_SENDERS = 64, // Of one signal, if anything follows it on and off.
  LEVEL_MAX_BODIES = 128, // A snapshot has room for their positions.
};

#define LEVEL_DEADLY_DEPTH (-120.0)

// A *derived* entity is a collision shape of a solid model; see model_solids.h. Its uid is at least
// this. Nobody edits it, and no file holds it.
enum { FIRST_DERIVED_UID = 1 << 30 };

typedef struct LevelInfo {
  int32_t format;
  char name[64];       // For people.
  int32_t min_players; // 0 means every seat.
  char next[NAME_SIZE];
  double facing;
  char about[160];
  double gold, silver, bronze; // Medal times in seconds; 0 for none.
  bool ends_story;
  bool free_play;
} LevelInfo;

typedef struct Seat {
  int32_t character; // 0 is any; otherwise one more than a species.
  Vec3 at;
  int line; // In the level's file, or 0.
} Seat;

static inline bool seat_takes_any(const Seat *seat) {
  return seat->character == 0;
}

extern const FieldTable level_info_table, seat_table;

// An entity that sends a signal.
typedef struct Sender {
  const char *name; // Within the entity's params.
  const Entity *entity;
} Sender;

typedef struct Level {
  char key[NAME_SIZE]; // What commands call it: its file's name.
  int32_t revision;    // Counts the edits that have changed its dialogue or its number of seats.
  LevelInfo info;
  int next_line, medals_line; // Where its file gives those, or 0.
  Environment environment;
  Tuning tuning;
  Seat seats[SEATS_MAX];
  int seat_count;
  Entity *entities;
  int entity_count, entity_capacity;
  Dialogue dialogue;

  // Worked out by level_finish.
  int authored_count; // The entities that are not derived. They come first.
  Terrain terrain;
  Bvh reaches;        // Where each entity can touch anything. Ids are indices of entities.
  int32_t *listeners; // The entities that listen to a signal, in order.
  int listener_count;
  // The listeners that follow a signal on and off, in topological order: each after its inputs.
  int32_t *followers;
  int follower_count;
  Sender *senders; // Sorted by name.
  int sender_count;
  const Entity **stateful; // The entities that have any state, in order. Most have none.
  int stateful_count;
  const Entity **named; // The entities that have an id, sorted by it.
  int named_count;
  const Entity **bodies;
  int body_count;
  int kind_counts[KIND_LIMIT];
  int crumb_count;
  unsigned needs; // The capabilities that a client must have.
  size_t state_size;

  // The params and hulls of a level that was loaded are in `original`. The levels that edits make
  // from it borrow those that have not changed, and keep only the rest in their own arena.
  Arena arena;
  SharedArena *original;
  bool is_edited;
} Level;

// Create, fill in, add entities, then call level_finish.
Level *level_create(void);
Level *level_create_edited(const Level *before); // Empty, but able to borrow from `before`.
void level_destroy(Level *level);

// Adds an entity with default params, which `*params` lets the caller fill in.
Entity *level_add(Level *level, int32_t kind, void **params, Error *error);

// Adds an entity of the level that this one is an edit of, unchanged.
bool level_keep(Level *level, const Level *before, const Entity *entity, Error *error);

// Where its entities' params and its solids' hulls go.
static inline Arena *level_parts_arena(Level *level) {
  return level->is_edited ? &level->arena : &level->original->arena;
}

// Ties an entity to a prop. It does nothing if `link` is NULL, or names none.
void level_link(Level *level, Entity *entity, const PropLink *link);

const Entity *level_find(const Level *level, const char *id); // Once it is finished.
const Entity *level_find_uid(const Level *level, int32_t uid);
int32_t level_species(const Level *level, int seat);
int level_min_players(const Level *level);

const Solid *level_solid_at(const Level *level, Vec3 place); // One that it is inside; or NULL.

// Where each seat's character starts: at a checkpoint, or with NULL at the level's start.
// False if the checkpoint has no ground under one of them.
bool level_start_places(const Level *level, const Entity *checkpoint, Vec3 *places);
