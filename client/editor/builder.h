// One player's tools in creative mode. The builder never changes the level itself: it asks the
// server for each edit, which shows once the server has accepted it.
//
// The *target* is the entity under the pointer, and the *hand* holds what a click will place.
// To *mine* is to remove entities from the level, into the hand and the *bag*.
#pragma once

#include "client/editor/guides.h"
#include "client/editor/handles.h"
#include "client/editor/reviewer.h"
#include "client/editor/shaping.h"
#include "client/game/game.h"
#include "client/view/picker.h"
#include "common/content/saving.h"

enum { BAG_SIZE = 20, HOTBAR_SIZE = 9 };

typedef enum HeldType {
  HELD_NONE,
  HELD_NEW,  // From the palette or a template: placed with signals of its own, as often as wanted.
  HELD_COPY, // The same, but it stays wired to what is outside it.
  HELD_ITEM, // What was mined, exactly as it was.
  HELD_MOVE, // Entities that are still in the level.
  HELD_RUN,  // A spec for the blade-run generator.
} HeldType;

// Where a builder points, from -1 to 1 on each axis of the screen.
typedef struct Pointer {
  // The mouse moves it. Otherwise it is in the middle, and the mouse turns the camera.
  bool is_free;
  double x, y;
} Pointer;

// A press that is not on a handle. It is a click, unless it moves and so draws a box.
typedef struct BoxSelection {
  bool is_pressed, has_moved;
  bool adds;   // To the selection, instead of replacing it.
  Vec3 corner; // Far off, in the direction of the press.
} BoxSelection;

// Playing from a chosen place.
typedef struct Playtest {
  bool is_on;
  Vec3 place;
  FlyCamera view; // The builder's, to go back to.
  int32_t run;    // The run in which it last asked to start there. The playtest is the next one.
  bool has_begun; // That next run has started.
} Playtest;

typedef struct Builder {
  Game *game;
  Picker picker;
  int indexed;   // Levels, edits and model changes so far, when the picker was last indexed.
  bool uses_pad; // Its last press was on a gamepad.
  Pointer pointer;
  Picked target;
  int32_t selected[EDIT_MAX_ENTITIES];
  int selected_count;
  int32_t wire_from, wire_to; // The uids of a new wire's two ends, or 0.
  double grid;

  Handles handles;
  Drag drag;
  BoxSelection box;
  bool shows_guides;
  Guides guides;
  Playtest playtest;
  Reviewer reviewer;

  // What is in the hand, about an origin of its own; and where that would go.
  HeldType held_type;
  Edit held;
  Bounds held_bounds;
  double lift; // How far the builder has raised it above the surface.
  Vec3 spot;
  BladeRunSpec blade_run;

  Edit bag[BAG_SIZE]; // Mined items, the latest first.
  Edit hotbar[HOTBAR_SIZE];
  int hotbar_slot;    // The last that was used.
  int hotbar_changes; // Counts up, so that the slots' pictures are drawn again.
  int palette_page;
  char name[NAME_SIZE]; // The name that the level was last saved under; or empty.
  SaveClaim saved_here; // The last level that was saved on this machine.
} Builder;

Builder *builder_create(Game *game, const Models *models, ReviewTools tools);
void builder_destroy(Builder *builder);

static inline bool builder_is_active(const Builder *builder) {
  return builder && builder->game->flying && replica_may_build(builder->game->replica);
}

static inline const Lens *builder_lens(const Builder *builder) {
  return &builder->game->view->camera.lens;
}

static inline const Models *builder_models(const Builder *builder) {
  return builder->picker.preview.draw_list.solid.library;
}

Sweep builder_ray(const Builder *builder);
// Each frame while it is active: finds the target and the spot.
void builder_aim(Builder *builder);
const Entity *builder_target(const Builder *builder); // Or NULL.
// The selection; or if there is none, the target with the rest of its prop. Release it.
Edit builder_subjects(const Builder *builder);
Bounds builder_measure(Builder *builder, const Edit *group); // The space that it takes.
// Moves a group so that its origin is under it, and returns the space that it then takes.
Bounds builder_centre(Builder *builder, Edit *group);
// Owns `group` from now on.
void builder_hold(Builder *builder, HeldType held_type, Edit group);
// Asks for an edit, with the same change to each copy of a prop; and releases it.
void builder_send(Builder *builder, Edit *edit);

// From builder_acts.c. Turning, raising and resizing work on the hand, if it holds anything. The
// other changes work on builder_subjects.
void builder_place(Builder *builder);
void builder_take_new(Builder *builder, Edit group); // It owns the group.
void builder_take_slot(Builder *builder, int slot);
void builder_fill_slot(Builder *builder, int slot); // With what is in the hand.
void builder_let_go(Builder *builder);
void builder_mine(Builder *builder);
void builder_grab(Builder *builder);
void builder_copy(Builder *builder);
void builder_turn(Builder *builder, double degrees);
void builder_raise(Builder *builder, double steps);
void builder_resize(Builder *builder, int way); // 1 for larger, and -1 for smaller.
void builder_drop(Builder *builder);            // Onto whatever is below.
void builder_align(Builder *builder, int axis, Side side);
void builder_distribute(Builder *builder, int axis);
bool builder_make_prop(Builder *builder, const char *name, Error *error);
void builder_unlink(Builder *builder);
void builder_face(Builder *builder, Vec3 place);
// Turns the camera to the root block that is nearest to where it points.
void builder_face_nearest_root(Builder *builder);

// From builder_wires.c.
void builder_wire(Builder *builder); // Starts a wire at the target, or ends one there.
void builder_connect(Builder *builder, const Field *field); // A field of `wire_to`; NULL cancels.

// From builder_pointer.c: the button that places, selects and drags.
void builder_press(Builder *builder, bool adds);
void builder_update_press(Builder *builder);
void builder_release(Builder *builder);
void builder_select_only(Builder *builder, int32_t uid);

// From builder_playtest.c.
void builder_play_from_here(Builder *builder);
void builder_update_playtest(Builder *builder);
void builder_end_playtest(Builder *builder); // Back to the view that it began from.

// From builder_draw.c. In play, it draws only the wires.
void builder_draw(Builder *builder, DrawList *draw_list);
