// Builds a level's fixed meshes and hands them to the renderer, grouped by neighbourhood.
#pragma once

#include "client/render/renderer.h"
#include "common/level/level.h"

enum { SCENERY_MAX_TRIANGLES = 6000000 };

// Returns how many entities were left undrawn, for want of triangles.
int scenery_build(Renderer *renderer, const Models *models, const Level *level);
