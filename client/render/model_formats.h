// The two formats of a model's file. model_parts.c reads the game's own, and model_gltf.c glTF.
#pragma once

#include "client/render/mesh.h"
#include "common/os/folders.h"
#include "common/schema/document.h"

enum { MODEL_FORMAT = 1, MODEL_MAX_PARTS = 256, MODEL_MAX_TRIANGLES = 200000 };

enum { MODEL_MAX_LOAD_SECONDS = 60, MODEL_MAX_PICTURES = 8 };

bool model_parse(Mesh *mesh, Source source, Error *error);
// The path of the file `name` in a model's own folder.
void model_path_beside(char path[PATH_SIZE], const char *model_path, const char *name);
bool model_is_gltf(const char *path); // By its ending, in any letter case.
bool model_read_gltf(Mesh *mesh, const char *path, Paint paint, Error *error);
