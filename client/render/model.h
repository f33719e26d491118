// Models are data: assets/models/NAME.yaml builds one from rounded and turned shapes, or glTF
// files. A file of the same NAME in the user's own models folder replaces it.
// docs/models.md describes the format.
#pragma once

#include "client/render/mesh.h"
#include "common/schema/document.h"

enum { MODEL_FORMAT = 1, MODEL_MAX_PARTS = 256, MODEL_MAX_TRIANGLES = 200000 };

// Every model that there is. NULL if one is broken.
Models *models_load(bool coarse, Error *error);
bool models_reload(Models *models, bool coarse,
                   Error *error); // If it fails, they stay as they were.
bool models_are_coarse(const Models *models);
void models_destroy(Models *models);
int models_count(const Models *models);
const char *models_name(const Models *models, int index);

// Adds a model from the mesh's library. The frame's axes may be stretched. `tint` colours the
// parts that take one; 0 leaves them as they are. An unknown name gives a plain crate.
void mesh_model(Mesh *mesh, const char *name, Transform transform, uint32_t tint);

// For the files of this folder.
bool model_parse(Mesh *mesh, Source source, Error *error);
bool model_read_gltf(Mesh *mesh, const char *path, Paint paint, Error *error);
