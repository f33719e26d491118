// Version 0.1.0 saved a checkpoint's index and not its id. This knows the ids in its shipped
// levels.
#pragma once

#include <stdint.h>

const char *released_checkpoint_id(int64_t fingerprint, int32_t index); // Empty if it is unknown.
