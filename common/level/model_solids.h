// Collision for models. A model's file may declare a few collision shapes, and a placement
// with `solid: true` gets them as derived entities: invisible blocks at the end of the level's
// list. They cross the wire as ordinary blocks, so even the first release's clients predict against
// them, and no mesh is ever needed.
#pragma once

#include "common/level/edit.h"
#include "common/schema/document.h"

enum {
  MODEL_MAX_SOLIDS = 16,
  SOLID_MODELS_MAX = 256, // Different ones, in one level.
  LAST_AUTHORED_UID = (INT32_MAX - FIRST_DERIVED_UID) / MODEL_MAX_SOLIDS,
};

typedef struct ModelSolid {
  int32_t shape; // A ShapeForm.
  Vec3 at, rotate, size;
  int32_t material;
} ModelSolid;

typedef struct ModelSolids {
  int count;
  ModelSolid at[MODEL_MAX_SOLIDS];
} ModelSolids;

// Where collision shapes come from. A model that is unknown, or declares none, has a count of 0.
typedef struct ModelSource {
  bool (*find)(const void *context, const char *name, ModelSolids *solids, Error *error);
  const void *context;
} ModelSource;

// Reads the `solids` list of a model's file.
bool model_solids_read(const Document *document, ModelSolids *solids, Error *error);

// For a level that has all its authored entities, and is not yet finished. `models` may be NULL.
bool level_add_model_solids(Level *level, const ModelSource *models, int *line, Error *error);

// Makes the edit keep the level's derived entities in step with its models. Whatever it said about
// them before is dropped.
bool edit_add_model_solids(Edit *edit, const Level *level, const ModelSource *models, Error *error);

// The uid of a model's collision shape number `piece`.
static inline int32_t derived_uid(int32_t model_uid, int piece) {
  return FIRST_DERIVED_UID + model_uid * MODEL_MAX_SOLIDS + piece;
}
