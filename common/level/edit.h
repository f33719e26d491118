// A change to a level. A level never changes, so an edit makes a new one; the server and its
// clients each do that with the same function, and get the same level.
#pragma once

#include <stdalign.h>

#include "common/level/level.h"

enum { EDIT_MAX_ENTITIES = 200, EDIT_MAX_LINES = 50, PARAMS_MAX_BYTES = 640 };

// An entity apart from any level: in an edit, a builder's hand or a template.
typedef struct Blueprint {
  int32_t uid;
  int32_t kind; // In an edit, 0 removes the entity.
  bool is_new;  // In an edit: there is no entity with this uid yet.
  Root root;
  PropLink link; // It names no prop unless the entity is part of one.
  alignas(max_align_t) unsigned char params[PARAMS_MAX_BYTES];
} Blueprint;

// A zeroed Edit is an empty one.
typedef struct Edit {
  Blueprint *at;
  int count, capacity;
  bool has_header; // The edit also sets the level's info and seats, below.
  LevelInfo info;
  Seat seats[SEATS_MAX];
  bool has_environment; // Only with a header. The first release's headers have none.
  Environment environment;

  // Only a server makes an edit that changes these two. It then sends its clients the whole level.
  int32_t seat_count;           // With a header; 0 leaves it as it is.
  char conversation[NAME_SIZE]; // If set, `lines` replaces it. With no lines, it is removed.
  Dialogue lines;
  int32_t lines_place; // See dialogue_replace.
} Edit;

Blueprint blueprint_make(int32_t kind); // With defaults.
Blueprint blueprint_of(const Entity *entity);
// The entity's params and link point into the blueprint.
Entity blueprint_entity(const Blueprint *blueprint);

bool edit_add(Edit *edit, const Blueprint *blueprint, Error *error);
// Copies the level's info, seats and environment into the edit, for the caller to change.
void edit_set_header(Edit *edit, const Level *level);
Edit edit_copy(const Edit *edit);
void edit_release(Edit *edit);
// Appends `next` to `all`, so that one edit has the effect of both. EDIT_MAX_ENTITIES does not
// apply. `all` must start empty and grow only by this function, which keeps it sorted by uid.
void edit_combine(Edit *all, const Edit *next);

// Whether the level still has every change that the edit made.
bool edit_is_in_effect(const Edit *edit, const Level *level);

// The level after the edit, checked like any other; or NULL. `undo` may be NULL.
Level *level_edit(const Level *level, const Edit *edit, Edit *undo, Error *error);
