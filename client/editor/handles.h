// The handles (gizmos) on a selection, and what dragging each one does to it.
#pragma once

#include "client/render/lens.h"
#include "common/level/edit.h"

typedef enum HandleType {
  HANDLE_NONE,
  HANDLE_MOVE,
  HANDLE_TURN,
  HANDLE_FACE,         // On a face of something whose size is three lengths.
  HANDLE_SCALE,        // Of anything else that has a size.
  HANDLE_POINT,        // Of a path. It moves horizontally...
  HANDLE_POINT_HEIGHT, // ...and this one up and down.
  HANDLE_NEW_POINT,
  HANDLE_WIRE,
} HandleType;

typedef struct Handle {
  HandleType type;
  Vec3 at;   // Its knob.
  Vec3 from; // Where its stem starts, or what it turns about.
  Vec3 axis; // The line that it slides along; zero if it moves in a horizontal plane.
  int point; // In the path.
} Handle;

enum { HANDLES_MAX = 16 + 2 * POINTS_MAX };

typedef struct Handles {
  int count;
  Handle at[HANDLES_MAX];
} Handles;

// Their size on the screen does not depend on how far they are from the lens.
Handles handles_for(const Edit *selection, const Lens *lens);
// The one at this place on the screen, as lens_project gives it; or NULL.
const Handle *handles_find(const Handles *handles, const Lens *lens, double x, double y);

// A zeroed Drag is none.
typedef struct Drag {
  Handle handle;
  Vec3 grip;          // Where the pointer first met the handle's line or plane.
  Edit before, after; // The selection. Nothing is sent until the drag ends.
  char amount[48];    // How far it has gone, as the tag by the pointer says it.
} Drag;

Drag drag_begin(const Handle *handle, Edit selection, Sweep ray); // It owns the selection.
void drag_update(Drag *drag, Sweep ray, double grid);
bool drag_has_changed(const Drag *drag);
void drag_release(Drag *drag);
