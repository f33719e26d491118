// What the palette and the hotbar offer: a sample entity of each kind, and a picture and a name for
// any group of entities.
#pragma once

#include "client/render/canvas.h"
#include "client/view/entity_preview.h"
#include "common/level/edit.h"

// An entity of a kind, with its fields' samples. `model` is for a field that names a model.
Edit sample_of_kind(int32_t kind, const char *model);

uint32_t sample_kind_rgb(int32_t kind); // The colour of the frames that stand for a kind.
TextImage sample_draw(EntityPreview *preview, const Edit *group, int pixels);
// A short name, such as "blade 'first'", "candle" or "3 things".
void sample_describe(const Edit *group, char *text, size_t size);
