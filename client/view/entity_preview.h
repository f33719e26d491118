// One entity's meshes on their own, to measure, to pick, or to draw as a ghost. It works for any
// kind, from the same functions that draw the game.
#pragma once

#include "client/kinds/client_kind.h"

// A zeroed EntityPreview is ready, once `draw_list.solid.library` is set.
typedef struct EntityPreview {
  DrawList draw_list;
} EntityPreview;

// With `state` NULL, as it is at first. The mesh lasts until the next call.
const Mesh *entity_preview_mesh(EntityPreview *preview, const Entity *entity, const void *state,
                                Moment moment);
// All the room that it takes up, through its cycle if it has one.
Bounds entity_preview_bounds(EntityPreview *preview, const Entity *entity);
// The ticks in its cycle; 0 if it has none.
double entity_preview_period(const Entity *entity);
