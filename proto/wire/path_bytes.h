// A rope's wrap points as bytes: twelve each, so that a team's all fit one datagram.
// The grid is a ten-thousandth of the rope's skin, and a point that was on an edge is put back on
// it exactly, so a decoded path clears every solid as the server's does.
#pragma once

#include <stddef.h>

#include "common/motion/path.h"

enum {
  PATH_HEADER_BYTES = 6,
  PATH_WRAP_BYTES = 12,
  PATH_MAX_BYTES = PATH_HEADER_BYTES + PATH_MAX_WRAPS * PATH_WRAP_BYTES
};

// Returns the size, which is 0 for a straight rope.
size_t path_to_bytes(const Path *path, uint8_t *bytes);

// `path` must be straight between its two ends. False if the bytes are not a path in `terrain`.
bool path_from_bytes(Path *path, const Terrain *terrain, const uint8_t *bytes, size_t size);
