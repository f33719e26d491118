#include "client/editor/tools.h"

#include "client/editor/builder.h"

const Tool TOOLS[TOOL_COUNT] = {
    [TOOL_PLACE] = {"place, select, drag", KEY_MOUSE_LEFT, KEYBOARD(RETURN), KEY_PAD_RIGHT_TRIGGER,
                    .help = "Drag a handle, or draw a box round several things. With Ctrl, it adds "
                            "to the selection."},
    [TOOL_PALETTE] = {"palette", KEYBOARD(TAB), .button = PAD(Y), .opens = COMMAND_PALETTE},
    [TOOL_PROPERTIES] = {"properties", KEYBOARD(E), KEY_MOUSE_RIGHT, PAD(X),
                         .opens = COMMAND_PROPERTIES},
    [TOOL_LET_GO] = {"let go", KEYBOARD(Q), .button = PAD(B)},
    [TOOL_MOVE] = {"move", KEYBOARD(G), .help = "It lies flush against whatever you point at."},
    [TOOL_COPY] = {"copy", KEYBOARD(C), .other_key = KEY_MOUSE_MIDDLE},
    [TOOL_MINE] = {"remove", KEYBOARD(X), KEYBOARD(DELETE),
                   .help = "It goes into your hand, and the palette keeps it."},
    [TOOL_TURN] = {"turn", KEYBOARD(R), .button = PAD(DPAD_LEFT), .repeats = true,
                   .help = "By 15 degrees, or by 90 with Ctrl."},
    [TOOL_TURN_BACK] = {"turn back", .button = PAD(DPAD_RIGHT)},
    [TOOL_RAISE] = {"raise", KEYBOARD(PAGEUP), .button = PAD(DPAD_UP), .repeats = true,
                    .help = "So does the mouse wheel."},
    [TOOL_LOWER] = {"lower", KEYBOARD(PAGEDOWN), .button = PAD(DPAD_DOWN), .repeats = true},
    [TOOL_GROW] = {"larger", KEYBOARD(EQUALS), KEYBOARD(KP_PLUS), .repeats = true},
    [TOOL_SHRINK] = {"smaller", KEYBOARD(MINUS), KEYBOARD(KP_MINUS), .repeats = true},
    [TOOL_DROP] = {"drop to the ground", .key = KEYBOARD(END)},
    [TOOL_ARRANGE] = {"align, make a prop", KEYBOARD(L), .opens = COMMAND_ARRANGE},
    [TOOL_WIRE] = {"wire a signal", KEYBOARD(F),
                   .help = "Once on the sender, and then on what should obey it. Or drag a "
                           "sender's pink handle."},
    [TOOL_UNDO] = {"undo", KEYBOARD(Z), .button = PAD(LEFTSTICK)},
    [TOOL_REDO] = {"redo", .key = KEYBOARD(Y)},
    [TOOL_PLAY_HERE] = {"play from here", KEYBOARD(P),
                        .help = "The build key brings you back to this view."},
    [TOOL_GUIDES] =
        {"guides", KEYBOARD(H),
         .help = "Point at a floor for the rope's reach and a jump. Point at a wall for a launch."},
    [TOOL_GRID] = {"grid", KEYBOARD(V), .help = "From an eighth to 2."},
    [TOOL_POINTER] = {"free the pointer", KEYBOARD(U),
                      .help = "Then hold the right button to look round."},
    [TOOL_NEAREST] = {"face the nearest root", .key = KEYBOARD(N)},
    [TOOL_NEXT_SLOT] = {"next in the hotbar", KEYBOARD(RIGHTBRACKET), .button = PAD(RIGHTSHOULDER)},
    [TOOL_PREVIOUS_SLOT] = {"previous in the hotbar", KEYBOARD(LEFTBRACKET),
                            .button = PAD(LEFTSHOULDER)},
    [TOOL_FILL_SLOT] =
        {"put it in the hotbar",
         .help = "In the place that you last used. Ctrl and a number chooses the place."},
    [TOOL_WARNINGS] = {"warnings", KEYBOARD(K), .opens = COMMAND_WARNINGS},
    [TOOL_LEVEL] = {"save, level", KEYBOARD(M), .opens = COMMAND_LEVEL_MENU},
    [TOOL_LIST] = {"all tools", KEYBOARD(F1), .button = PAD(BACK), .opens = COMMAND_TOOLS},
};

static void (*const ACTS[TOOL_COUNT])(Builder *) = {
    [TOOL_MINE] = builder_mine,     [TOOL_MOVE] = builder_grab,
    [TOOL_COPY] = builder_copy,     [TOOL_WIRE] = builder_wire,
    [TOOL_DROP] = builder_drop,     [TOOL_NEAREST] = builder_face_nearest_root,
    [TOOL_LET_GO] = builder_let_go, [TOOL_PLAY_HERE] = builder_play_from_here};

// With an empty hand, a step either way takes up the slot that was last used.
static void step_hotbar(Builder *builder, int step) {
  int slot = builder->hotbar_slot + (builder->held_type ? step : 0);
  builder_take_slot(builder, (slot + HOTBAR_SIZE) % HOTBAR_SIZE);
}

static void act(Builder *builder, ToolId tool, bool with_control) {
  switch (tool) {
  case TOOL_PLACE:
    builder_press(builder, with_control);
    break;
  case TOOL_TURN:
  case TOOL_TURN_BACK:
    builder_turn(builder, (with_control ? 90 : 15) * (tool == TOOL_TURN ? 1 : -1));
    break;
  case TOOL_RAISE:
  case TOOL_LOWER:
    builder_raise(builder, tool == TOOL_RAISE ? 1 : -1);
    break;
  case TOOL_GROW:
  case TOOL_SHRINK:
    builder_resize(builder, tool == TOOL_GROW ? 1 : -1);
    break;
  case TOOL_UNDO:
  case TOOL_REDO:
    game_request(builder->game,
                 &(Request){.type = tool == TOOL_UNDO ? REQUEST_UNDO : REQUEST_REDO});
    break;
  case TOOL_GUIDES:
    builder->shows_guides = !builder->shows_guides;
    break;
  case TOOL_GRID:
    builder->grid = builder->grid < 2 ? 2 * builder->grid : 0.125;
    break;
  case TOOL_POINTER:
    builder->pointer = (Pointer){.is_free = !builder->pointer.is_free};
    break;
  case TOOL_NEXT_SLOT:
  case TOOL_PREVIOUS_SLOT:
    step_hotbar(builder, tool == TOOL_NEXT_SLOT ? 1 : -1);
    break;
  case TOOL_FILL_SLOT:
    builder_fill_slot(builder, builder->hotbar_slot);
    break;
  default:
    ACTS[tool](builder);
  }
}

void tool_use(Ui *ui, ToolId tool, bool with_control) {
  builder_aim(ui->builder);
  cues_add(&ui->cues, (Cue){.sound = SOUND_MENU, .pitch = -7 + (int)tool % 16, .flat = true});
  if (TOOLS[tool].opens)
    ui_command(ui, TOOLS[tool].opens, "");
  else
    act(ui->builder, tool, with_control);
}

void tool_name_key(const Ui *ui, ToolId tool, char *name, size_t size) {
  Key key = ui->builder->uses_pad ? TOOLS[tool].button : TOOLS[tool].key;
  name[0] = '\0';
  if (key != KEY_NONE)
    key_name(key, name, size);
}
