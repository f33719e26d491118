// A whole level on the wire: each root entity's params, and nothing of its bodies or meshes.
// A client therefore needs no level files.
#pragma once

#include "common/level/level.h"
#include "proto/wire/codec.h"

void level_encode(Encoder *encoder, const Level *level);

// Checks it as strictly as a file. NULL if it is not a playable level.
Level *level_decode(const Decoder *decoder, Error *error);
Level *level_from_message(Bytes message, Error *error); // The same, from the message's bytes.
