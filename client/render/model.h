// Models are data: assets/models/NAME.yaml builds one from rounded and turned shapes, or glTF
// files. A file of the same NAME in the user's own models folder replaces it.
// docs/models.md describes the format.
#pragma once

#include "client/render/mesh.h"
#include "client/render/model_formats.h"
#include "common/schema/document.h"

enum { MODELS_MAX_PICTURES = 64, SHARED_MODELS_MAX = 16 };

// Lists the models that there are. Each is loaded when it is first used. The user's own are loaded
// in the background, by a process of their own, so a broken one can neither hold up nor crash the
// game. Until one is ready, or if it is broken, the shipped model of that name stands in.
Models *models_create(bool coarse);
void models_destroy(Models *models);
void models_set_coarse(Models *models, bool coarse); // They are then loaded afresh.
bool models_are_coarse(const Models *models);

// Call it each frame. With `waits`, it returns only when every model that was used has been loaded.
void models_update(Models *models, bool waits);
int models_changes(const Models *models); // Counts up whenever a model takes its stand-in's place.
const char *models_loading(const Models *models); // The name of the one being loaded, or NULL.
// Takes the oldest message about a file that could not be used. False if there is none.
bool models_take_warning(Models *models, Error *warning);

// The models that came with a level. They win over all others of their names, until they are
// cleared or the quality changes. The library takes ownership of the mesh.
void models_add_shared(Models *models, const char *name, Mesh mesh);
void models_clear_shared(Models *models);
bool models_find_own(const char *name, char path[PATH_SIZE]); // In the user's own folder.

const Pictures *models_pictures(const Models *models); // Of those that have been loaded.

int models_count(const Models *models);
const char *models_name(const Models *models, int index);

// Adds a model from the mesh's library. The frame's axes may be stretched. `tint` colours the
// parts that take one; 0 leaves them as they are. An unknown name gives a plain crate.
void mesh_model(Mesh *mesh, const char *name, Transform transform, uint32_t tint);
