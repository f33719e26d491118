// Saves a level that a player has uploaded. It waits for the disk, and touches nothing shared.
#pragma once

#include "server/levels/loaded_level.h"

// The messages are a MESSAGE_LEVEL, and a MESSAGE_MODELS or nothing. It replaces any saved level of
// that name in the data folder. Returns the level as it reads back from the disk, or NULL.
LoadedLevel *level_import(Bytes level_message, Bytes models_message, const char *folder,
                          const char *name, Error *error);
