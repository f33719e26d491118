// Which root entity a ray points at. Any of its meshes, solids or its root block will do, so what
// is picked is always something that the server knows by its uid.
#pragma once

#include "client/view/entity_preview.h"
#include "common/level/edit.h"
#include "common/level/world.h"

#define ROOT_BLOCK_SIZE 0.9

enum { PICK_MAX_TRIANGLES = 1000000 }; // Of the models along one ray. Later ones are seen through.

// A zeroed Picker is ready, once its preview is.
typedef struct Picker {
  EntityPreview preview;
  Bounds *bounds; // Of each entity, generously.
} Picker;

typedef struct Picked {
  int32_t uid; // 0 for nothing.
  Vec3 at, normal;
} Picked;

// Call it whenever the level has changed.
void picker_index(Picker *picker, const Level *level);
void picker_release(Picker *picker);
// Entities that are in `except` are seen through.
Picked picker_pick(Picker *picker, const World *world, Moment moment, Sweep ray,
                   const Edit *except);
// Whether the editor shows a small block at the entity's root, to pick it by. Visible solids and
// scenery need none.
bool has_root_block(const Entity *entity);
