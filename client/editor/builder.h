// One player's tools in creative mode. It changes nothing itself: each act is an edit that it asks
// the server for, and shows only when that comes back.
#pragma once

#include "client/game/game.h"
#include "client/view/picker.h"
#include "common/content/saving.h"

enum { BAG_SIZE = 20 };

typedef enum HeldType {
  HELD_NONE,
  HELD_NEW,  // From the palette or a template: placed with signals of its own, as often as wanted.
  HELD_COPY, // The same, but it stays wired to what is outside it.
  HELD_ITEM, // What was mined, exactly as it was.
  HELD_MOVE, // Entities that are still in the level.
  HELD_RUN,  // A spec for the blade-run generator.
} HeldType;

typedef struct Builder {
  Game *game;
  Picker picker;
  int indexed; // The count of levels, edits and loaded models that the picker knows.
  Picked target;
  int32_t selected[EDIT_MAX_ENTITIES];
  int selected_count;
  int32_t wire_from; // A uid, or 0.
  double grid;

  // What is in the hand, about an origin of its own; and where that would go.
  HeldType held_type;
  Edit held;
  Bounds held_bounds;
  double lift;
  Vec3 spot;
  BladeRunSpec blade_run;

  Edit bag[BAG_SIZE];   // Mined items, the latest first.
  SaveClaim saved_here; // The last level that was saved on this machine.
} Builder;

Builder *builder_create(Game *game, const Models *models);
void builder_destroy(Builder *builder);

static inline bool builder_is_active(const Builder *builder) {
  return builder && builder->game->flying && replica_may_build(builder->game->replica);
}

// Each frame while it is active: finds the target and the spot.
void builder_aim(Builder *builder);
const Entity *builder_target(const Builder *builder); // Or NULL.
// The selection; or if there is none, the target. Release it.
Edit builder_subjects(const Builder *builder);
// Moves a group so that its origin is under it, and returns the space that it then takes.
Bounds builder_centre(Builder *builder, Edit *group);
// Owns `group` from now on.
void builder_hold(Builder *builder, HeldType held_type, Edit group);
// Asks for an edit, and releases it.
void builder_send(Builder *builder, Edit *edit);

// From builder_acts.c. Each works on the hand, else the selection, else the target.
void builder_place_or_select(Builder *builder);
void builder_let_go(Builder *builder);
void builder_mine(Builder *builder);
void builder_grab(Builder *builder);
void builder_copy(Builder *builder);
void builder_turn(Builder *builder, double degrees);
void builder_raise(Builder *builder, double steps);
void builder_resize(Builder *builder, int way);
void builder_wire(Builder *builder);
// Turns the camera to the root block that is nearest to where it points.
void builder_face_nearest_root(Builder *builder);

// From builder_draw.c.
void builder_draw(Builder *builder, DrawList *draw_list);
