// A level, with its encoded message and its models. It is reference counted: the catalogue and many
// rooms share one. Each edit makes a new one.
#pragma once

#include "common/os/folders.h"
#include "proto/wire/records.h"
#include "server/levels/saved_run.h"

// The MESSAGE_MODELS that a level was published with. The server never looks at a mesh.
typedef struct SharedModels {
  Encoder message;
  int references;
} SharedModels;

typedef struct LoadedLevel {
  Level *level;
  Encoder message;
  int64_t fingerprint;  // A hash of everything in the level that affects the simulation.
  SharedModels *models; // May be NULL.
  int references;       // Only the tick's thread changes this.
} LoadedLevel;

// Takes ownership of `level`, and starts with one reference. Returns NULL if `level` is NULL, or is
// too large to send.
LoadedLevel *loaded_level_create(Level *level, Error *error);
LoadedLevel *loaded_level_retain(LoadedLevel *loaded);
void loaded_level_release(LoadedLevel *loaded); // `loaded` may be NULL.

// Whether anyone but its first owner holds it. A level that an edit has made from it counts, since
// that borrows its memory.
bool loaded_level_is_in_use(const LoadedLevel *loaded);
size_t loaded_level_bytes(const LoadedLevel *loaded); // Of memory, roughly.
void loaded_level_share_models(LoadedLevel *loaded, const LoadedLevel *from);

// These wait for the disk. A level's models are in a file beside it, NAME.models.
LoadedLevel *loaded_level_read(const char *path, Error *error);
// Under the data folder. With no bytes, it removes the file.
bool shared_models_save(const char *folder, const char *name, Bytes message, Error *error);
