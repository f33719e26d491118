// Each thing that a builder can do with one press, and its key and its button.
#pragma once

#include "client/screens/ui.h"

typedef enum ToolId {
  TOOL_PLACE,
  TOOL_PALETTE,
  TOOL_PROPERTIES,
  TOOL_LET_GO,
  TOOL_MOVE,
  TOOL_COPY,
  TOOL_MINE,
  TOOL_TURN,
  TOOL_TURN_BACK,
  TOOL_RAISE,
  TOOL_LOWER,
  TOOL_GROW,
  TOOL_SHRINK,
  TOOL_DROP,
  TOOL_ARRANGE,
  TOOL_WIRE,
  TOOL_UNDO,
  TOOL_REDO,
  TOOL_PLAY_HERE,
  TOOL_GUIDES,
  TOOL_GRID,
  TOOL_POINTER,
  TOOL_NEAREST,
  TOOL_NEXT_SLOT,
  TOOL_PREVIOUS_SLOT,
  TOOL_FILL_SLOT,
  TOOL_WARNINGS,
  TOOL_LEVEL,
  TOOL_LIST,
  TOOL_COUNT
} ToolId;

typedef struct Tool {
  const char *label;
  Key key, other_key, button; // Any may be KEY_NONE. `button` is a gamepad's.
  UiCommand opens;            // The screen that it opens, if any.
  bool repeats;               // While its key is held.
  const char *help;
} Tool;

extern const Tool TOOLS[TOOL_COUNT];

void tool_use(Ui *ui, ToolId tool, bool with_control);
void tool_name_key(const Ui *ui, ToolId tool, char *name, size_t size); // Empty if it has none.
