// A kind is one type of entity, such as a blade or a checkpoint. A root entity is all that a level
// stores of a trap or a prop, and all that crosses the network. Each side builds the rest from it.
//
// To add a kind (docs/contributing.md has a whole example):
//
// 1. Give it a number and a name in list.h.
// 2. In common/kinds/NAME.c, define `const Kind NAME_kind`. It holds what both sides must agree on:
//    a field table for its params, another for its state, and its shapes at any moment.
// 3. In server/kinds/NAME.c, define `const ServerKind NAME_server`: what it does to players.
// 4. In client/kinds/NAME.c, define `const ClientKind NAME_client`: its meshes and its sounds.
//
// The field tables give it the rest: YAML, the wire format, checkpoints, the editor's menus and
// its page in the reference. No other file may name it. If other code must treat it specially, add
// a flag or a hook.
#pragma once

#include "common/collide/shape.h"
#include "common/kinds/list.h"
#include "common/schema/field.h"

#define KIND_NUMBER(number, name) KIND_##name = (number),

enum { KIND_LIST(KIND_NUMBER) KIND_LIMIT };

enum { READINGS_MAX = 4, STATE_MAX_BYTES = 256 };

// What a client says in its hello that it can read. The first release's has none of these.
typedef enum Capability {
  CAPABILITY_ROPE_TOOLS = 1 << 0,    // Movers, marbles, roaches and the kinds that came with them.
  CAPABILITY_SHARED_MODELS = 1 << 1, // The models that a level was published with.
  CAPABILITY_SIGNALS = 1 << 2,       // NOTICE_SIGNALS.
  CAPABILITIES_ALL = (1 << 3) - 1
} Capability;

// A body is an entity that the server moves freely. See body.h.
typedef enum BodyType { BODY_NONE, BODY_ROLLING, BODY_WALKING } BodyType;

// The fields that every entity has.
typedef struct Root {
  char id[NAME_SIZE];
  Vec3 at;
  double yaw;
} Root;

extern const FieldTable root_table;

static inline Transform root_transform(const Root *root) {
  return transform_rotated(root->at, (Vec3){0, root->yaw, 0});
}

// What ties an entity to the other copies of its prop. See common/level/props.h.
typedef struct PropLink {
  char prop[NAME_SIZE];
  int32_t part; // Its number among the prop's parts. It is the same in every copy.

  // How its copy is placed.
  Vec3 at;
  double yaw;
  int32_t color;
} PropLink;

extern const FieldTable prop_link_table;

typedef struct Entity {
  int32_t kind;  // Its number in the list.
  int32_t index; // In the level.
  int32_t uid;   // Unlike the index, it lasts through edits. A level's entities are sorted by it.
  bool is_borrowed; // Its params and link belong to the loaded level that edits began from.
  Root root;
  Transform transform;  // From `at` and `yaw`.
  const void *params;   // The kind's own struct. Its state is kept apart, one copy for each room.
  const PropLink *link; // NULL unless it is part of a prop.
  size_t state_offset;
  int32_t first_moving; // The id of its first SHAPE_WRAPPED part among the terrain's solids.
  int32_t body;         // If it is one, its place in the level's list of bodies.
  int line;             // In the level's file, or 0.
  int item_line; // Of its item in the file's `entities`, which for a prop's part is the whole copy.
} Entity;

// What can be told about an entity by looking: for traces, and for bots to time their moves by.
typedef struct Reading {
  const char *name;
  bool is_place;
  double number;
  Vec3 place;
} Reading;

typedef struct Readings {
  int count;
  Reading at[READINGS_MAX];
} Readings;

// How an entity places a model.
typedef struct ModelPlacement {
  const char *name;
  double scale;
  Vec3 rotate;
  bool is_solid;
} ModelPlacement;

// A page of the editor's palette.
typedef enum KindCategory {
  CATEGORY_BLOCKS,
  CATEGORY_MOVING,
  CATEGORY_TRAPS,
  CATEGORY_SIGNALS,
  CATEGORY_GOALS,
  CATEGORY_SCENERY,
} KindCategory;

// Every function may be NULL.
typedef struct Kind {
  const char *help;
  KindCategory category;
  int hotbar_slot;   // Where the editor's hotbar has it at first, from 1; or 0.
  FieldTable params; // Authored. They travel reliably, with the level.
  FieldTable state;  // Changing. It travels in snapshots, when it has changed.
  bool is_start;     // The team can be put back here, so there must be ground.
  bool is_goal;      // A checkpoint or a finish. Its params are GoalParams, and its state Visits.
  bool is_deadly;    // It never moves, and kills whoever comes within its reach.

  // For the warnings of `check`.
  bool awaits_signal;   // It does nothing until a signal comes.
  bool only_signals;    // It does nothing but send a signal.
  bool may_need_repeat; // A miss or a death undoes what its signal did.

  int most; // In one level, if that is fewer than any other limit allows.
  BodyType body;
  bool is_collectible; // It counts toward the crumbs that the level has.

  // The capabilities that a client must have to play with it.
  unsigned (*needs)(const Entity *entity);

  // In place of `needs`, for a kind that an older client can do without: the older kind that such a
  // client is to see. The two kinds' tables must have no tag in common.
  int32_t stand_in;

  // Whether the signal that it sends can change in the same tick as one that it listens to.
  bool (*relays)(const Entity *entity);

  // For a body that decides ahead where it will go: its offset at a tick in the near future.
  Vec3 (*plan)(const void *state, int64_t tick);

  ModelPlacement (*placement)(const Entity *entity); // For a kind that is a model.

  // What the tables' ranges cannot check. The error starts with the field's name.
  bool (*check)(const Entity *entity, Error *error);
  // Shapes that never move. They join the terrain, and the rope wraps them.
  void (*solids)(const Entity *entity, Shapes *shapes);
  // Whether a solid marked SHAPE_SWITCHED is there.
  bool (*present)(const void *state, int piece);
  // Shapes that a client must know to predict: what can be stood on, or sticks. The rope passes
  // through them unless they are SHAPE_WRAPPED. Those come first, keep their sizes, move as one,
  // and are all there in the default state.
  void (*outline)(const Entity *entity, const void *state, Moment moment, Shapes *shapes);
  // Everywhere that its outline, bodies and sensors can ever be. Without it, nothing touches them.
  Bounds (*reach)(const Entity *entity);
  // Where it holds a passenger.
  Vec3 (*grip)(const Entity *entity, const void *state, Moment moment, int seat);
  void (*read)(const Entity *entity, const void *state, Moment moment, Readings *readings);
} Kind;

#define KIND_DECLARE(number, name) extern const Kind name##_kind;
KIND_LIST(KIND_DECLARE)

extern const char *const kind_names[]; // In the list's order; ends with NULL.

const Kind *kind_find(int64_t number); // NULL if there is none.
const char *kind_name(int32_t number);
int32_t kind_choose(const char *name, Error *error); // 0 if there is none.

static inline const Kind *kind_of(const Entity *entity) {
  return kind_find(entity->kind);
}

// The first of a kind's params that has this flag, or this name; NULL if there is none.
const Field *kind_field_with(int32_t kind, FieldFlag flag);
const Field *kind_field_named(int32_t kind, const char *name);

// The number that a message gives first for a kind. If that is a stand-in's, the kind's own
// follows.
int32_t kind_for_older_clients(int32_t number);

unsigned kind_needs_rope_tools(const Entity *entity);

// For a message: "the mover 'lift'", or "the mover" if it has no id.
#define ENTITY_TITLE(entity) entity_title(entity, (char[2 * NAME_SIZE]){0})
const char *entity_title(const Entity *entity, char text[2 * NAME_SIZE]);

// For a message about something else: "the box on line 7", or "a box" if an edit made it.
#define ENTITY_MENTION(entity) entity_mention(entity, (char[2 * NAME_SIZE]){0})
const char *entity_mention(const Entity *entity, char text[2 * NAME_SIZE]);

void readings_add_number(Readings *readings, const char *name, double number);
void readings_add_place(Readings *readings, const char *name, Vec3 place);
const Reading *readings_find(const Readings *readings, const char *name);

#define SIZE_FIELD(tag, Struct, x, y, z, help_)                                                    \
  FIELD(tag, Struct, size, .flags = FIELD_EXTENT, .initial = {x, y, z},                            \
        RANGE(0.001, 2 * WORLD_EXTENT), .unit = "units", .help = (help_))

#define SENDS_FIELD(tag, Struct, member, help_)                                                    \
  FIELD(tag, Struct, member, .flags = FIELD_NAME | FIELD_EMITS, .help = (help_))

// The row for `while`, which is a word of C's own.
#define WHILE_FIELD(tag, Struct, member, help_)                                                    \
  FIELD_AS(tag, "while", Struct, member, .help = (help_),                                          \
           .flags = FIELD_NAME | FIELD_LISTENS | FIELD_FOLLOWS | FIELD_HASHED_IF_SET)
