// Reads one model's file in a process of its own. The glTF library crashes on some broken files.
#pragma once

#include "client/render/model_formats.h"

typedef struct ModelLoader ModelLoader;

ModelLoader *model_loader_start(const char *path, bool coarse, Error *error);
bool model_loader_is_done(ModelLoader *loader, bool waits);
bool model_loader_take(ModelLoader *loader, Mesh *mesh, Error *error); // Once it is done.
void model_loader_destroy(ModelLoader *loader); // It cancels the load. `loader` may be NULL.

bool model_read_file(Mesh *mesh, const char *path, Error *error); // In this process.
