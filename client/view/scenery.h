// Builds a level's fixed meshes and hands them to the renderer, grouped by neighbourhood.
#pragma once

#include "client/render/renderer.h"
#include "common/level/level.h"

void scenery_build(Renderer *renderer, const Models *models, const Level *level);
