// A speaker's face, for dialogue.
#pragma once

#include "client/render/thumbnail.h"

// A PictureDraw. `name` is a species or a model, and `models` the library.
TextImage portrait_draw(const void *models, const char *name, int pixels);
