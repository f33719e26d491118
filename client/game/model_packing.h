// Meshes to and from the small form in which they travel with a level.
#pragma once

#include "client/render/model.h"
#include "common/base/memory.h"
#include "proto/wire/model_pack.h"

// A pack that is being made, with the memory that it points into. A zeroed one is empty.
typedef struct PackBuilder {
  ModelPack pack;
  Arena arena;
} PackBuilder;

// False if the pack is then past its limits.
bool pack_builder_add(PackBuilder *builder, const char *name, const Mesh *mesh, Error *error);

// Makes a MESSAGE_MODELS, which may be empty, the library's shared models.
void models_share(Models *models, Bytes message);
