// A builder's keys, and the display that names them.
#include <string.h>

#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/screens/dialogue_screen.h"
#include "client/screens/ui.h"
#include "common/base/text.h"

typedef enum Tool {
  TOOL_PALETTE,
  TOOL_PLACE,
  TOOL_PROPERTIES,
  TOOL_MINE,
  TOOL_MOVE,
  TOOL_COPY,
  TOOL_TURN,
  TOOL_GROW,
  TOOL_SHRINK,
  TOOL_WIRE,
  TOOL_NEAREST,
  TOOL_LET_GO,
  TOOL_GRID,
  TOOL_UNDO,
  TOOL_REDO,
  TOOL_SAVE,
  TOOL_COUNT
} Tool;

static const struct {
  Key key, other_key;
  const char *label;
} tools[TOOL_COUNT] = {
    [TOOL_PALETTE] = {KEYBOARD(TAB), KEY_NONE, "palette"},
    [TOOL_PLACE] = {KEY_MOUSE_LEFT, KEYBOARD(RETURN), "place, or select"},
    [TOOL_PROPERTIES] = {KEY_MOUSE_RIGHT, KEYBOARD(E), "properties"},
    [TOOL_MINE] = {KEYBOARD(X), KEYBOARD(DELETE), "mine"},
    [TOOL_MOVE] = {KEYBOARD(G), KEY_NONE, "move"},
    [TOOL_COPY] = {KEYBOARD(C), KEY_MOUSE_MIDDLE, "copy"},
    [TOOL_TURN] = {KEYBOARD(R), KEY_NONE, "turn (Ctrl: 90°)"},
    [TOOL_GROW] = {KEYBOARD(EQUALS), KEYBOARD(KP_PLUS), "larger"},
    [TOOL_SHRINK] = {KEYBOARD(MINUS), KEYBOARD(KP_MINUS), "smaller"},
    [TOOL_WIRE] = {KEYBOARD(F), KEY_NONE, "wire a signal"},
    [TOOL_NEAREST] = {KEYBOARD(N), KEY_NONE, "face nearest root"},
    [TOOL_LET_GO] = {KEYBOARD(Q), KEY_NONE, "let go"},
    [TOOL_GRID] = {KEYBOARD(V), KEY_NONE, "grid"},
    [TOOL_UNDO] = {KEYBOARD(Z), KEY_NONE, "undo"},
    [TOOL_REDO] = {KEYBOARD(Y), KEY_NONE, "redo"},
    [TOOL_SAVE] = {KEYBOARD(M), KEY_NONE, "save, builders"},
};

static void use_tool(Ui *ui, Tool tool, bool control) {
  static void (*const acts[TOOL_COUNT])(Builder *) = {[TOOL_PLACE] = builder_place_or_select,
                                                      [TOOL_MINE] = builder_mine,
                                                      [TOOL_MOVE] = builder_grab,
                                                      [TOOL_COPY] = builder_copy,
                                                      [TOOL_WIRE] = builder_wire,
                                                      [TOOL_NEAREST] = builder_face_nearest_root,
                                                      [TOOL_LET_GO] = builder_let_go};
  Builder *builder = ui->builder;
  builder_aim(builder);
  cues_add(&ui->cues, (Cue){.sound = SOUND_MENU, .pitch = -7 + (int)tool, .flat = true});
  if (acts[tool])
    acts[tool](builder);
  else if (tool == TOOL_TURN)
    builder_turn(builder, control ? 90 : 15);
  else if (tool == TOOL_GROW || tool == TOOL_SHRINK)
    builder_resize(builder, tool == TOOL_GROW ? 1 : -1);
  else if (tool == TOOL_GRID)
    builder->grid = builder->grid < 2 ? 2 * builder->grid : 0.125;
  else if (tool == TOOL_UNDO || tool == TOOL_REDO)
    game_request(ui->game, &(Request){.type = tool == TOOL_UNDO ? REQUEST_UNDO : REQUEST_REDO});
  else if (tool != TOOL_PROPERTIES)
    ui_command(ui, tool == TOOL_PALETTE ? COMMAND_PALETTE : COMMAND_LEVEL_MENU, "");
  else if (builder->target.uid)
    ui_command(ui, COMMAND_PROPERTIES, "");
}

// A room's owner needs nobody's permission, and a spectator flies without building.
void build_screen_switch_mode(Ui *ui) {
  const Replica *replica = ui->game->replica;
  if (replica_owns_room(replica) && !replica_may_build(replica))
    game_request(ui->game, &(Request){.type = REQUEST_GRANT, .value = replica_first_seat(replica)});
  if (ui->game->flying || !replica->welcome.seats || replica_owns_room(replica) ||
      replica_may_build(replica))
    game_fly(ui->game, !ui->game->flying);
  else
    game_tell(ui->game, "Only builders can build. The room's owner can make you one.");
}

// A stray press must not drop someone who is playing a level into the editor.
static void press_build_key(Ui *ui) {
  const Replica *replica = ui->game->replica;
  if (replica->welcome.seats && replica_owns_room(replica) && !replica_may_build(replica) &&
      !ui->game->has_built)
    ui_command(ui, COMMAND_OFFER_BUILDING, "");
  else
    build_screen_switch_mode(ui);
}

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  (void)screen;
  int device;
  Action action = hub_action(ui->hub, event, &device);
  if (action == ACTION_BUILD && game_is_visible(ui->game))
    press_build_key(ui);
  if (!builder_is_active(ui->builder))
    return action == ACTION_BUILD;
  if (event->type == DEVICE_WHEEL)
    builder_raise(ui->builder, event->value);
  for (Tool tool = 0; tool < TOOL_COUNT && event->type == DEVICE_PRESS && action > ACTION_RIGHT;
       tool++) {
    if (event->key != tools[tool].key && event->key != tools[tool].other_key)
      continue;
    hub_forget(ui->hub, event); // Enter is also the second player's jump.
    if (!event->repeat || (tool >= TOOL_TURN && tool <= TOOL_SHRINK))
      use_tool(ui, tool, event->control);
    return true;
  }
  return event->type == DEVICE_WHEEL;
}

static void update(Screen *screen, Ui *ui, double seconds) {
  (void)screen;
  (void)seconds;
  if (builder_is_active(ui->builder))
    builder_aim(ui->builder);
}

void describe_entity(int32_t kind, const Root *root, char *text, size_t size) {
  text_format(text, size, root->id[0] ? "%s '%s'" : "%s", kind_name(kind), root->id);
}

static void draw_key(Canvas *canvas, double y, const char *key, const char *label) {
  double middle = canvas_width(canvas) - 156;
  canvas_text(canvas, middle, y,
              (TextStyle){.size = 14, .rgba = ACCENT, .align = ALIGN_RIGHT, .width = 88}, key);
  canvas_text(canvas, middle + 8, y, (TextStyle){.size = 14, .rgba = INK}, label);
}

static void draw_keys(const Ui *ui) {
  static const struct {
    Action action;
    const char *label;
  } moves[] = {
      {ACTION_BUILD, "play"}, {ACTION_FORWARD, "fly"}, {ACTION_JUMP, "up"}, {ACTION_BRACE, "down"}};

  const double pitch = 19;
  char key[64];
  canvas_rect(ui->canvas,
              (Rect){canvas_width(ui->canvas) - 252, 20, 232,
                     14 + pitch * (TOOL_COUNT + COUNT_OF(moves) + 1)},
              12, 0x1e1620b8);
  for (int i = 0; i < COUNT_OF(moves); i++) {
    hub_name_key(ui->hub, hub_place(ui->hub, DEVICE_KEYBOARD), moves[i].action, key, sizeof key);
    draw_key(ui->canvas, 36 + pitch * i, key, moves[i].label);
  }
  draw_key(ui->canvas, 36 + pitch * COUNT_OF(moves), "Wheel", "raise, lower");
  for (int tool = 0; tool < TOOL_COUNT; tool++) {
    key_name(tools[tool].key, key, sizeof key);
    draw_key(ui->canvas, 36 + pitch * (COUNT_OF(moves) + 1 + tool), key, tools[tool].label);
  }
}

static void describe_hand(const Builder *builder, char *text, size_t size) {
  char what[96] = "a blade run";
  if (builder->held.count > 1)
    text_format(what, sizeof what, "%d things", builder->held.count);
  else if (builder->held_type && builder->held_type != HELD_RUN)
    describe_entity(builder->held.at[0].kind, &builder->held.at[0].root, what, sizeof what);
  if (builder->held_type)
    text_format(text, size, "%s %s", builder->held_type == HELD_MOVE ? "Moving" : "Placing", what);
  else if (builder->wire_from)
    text_copy(text, size, "Now point at what should obey it, and wire again");
  else if (builder->selected_count)
    text_format(text, size, "%d selected", builder->selected_count);
  else
    text_copy(text, size, "Empty-handed");
  text_format(text + strlen(text), size - strlen(text), "   ·   grid %g", builder->grid);
}

static void draw(Screen *screen, Ui *ui) {
  (void)screen;
  if (!builder_is_active(ui->builder))
    return;
  Canvas *canvas = ui->canvas;
  double x = canvas_width(canvas) / 2;
  double y = canvas_height(canvas) / 2;
  for (int pass = 0; pass < 2; pass++) {
    canvas_line(canvas, x - 8, y, x + 8, y, pass ? 2 : 5, pass ? INK : PANEL);
    canvas_line(canvas, x, y - 8, x, y + 8, pass ? 2 : 5, pass ? INK : PANEL);
  }
  char text[200];
  TextStyle style = {.size = 18, .rgba = INK, .align = ALIGN_CENTRE};
  const Entity *target = builder_target(ui->builder);
  if (target && !ui->builder->held_type) {
    describe_entity(target->kind, &target->root, text, sizeof text);
    canvas_text(canvas, x, y + 26, style, text);
  }
  describe_hand(ui->builder, text, sizeof text);
  double width = canvas_measure(canvas, style.size, text) + 40;
  canvas_rect(canvas, (Rect){x - width / 2, 2 * y - 60, width, 38}, 19, PANEL);
  canvas_text(canvas, x, 2 * y - 41, style, text);
  draw_keys(ui);
}

Screen *build_screen_create(void) {
  static const ScreenType type = {handle, update, draw};
  Screen *screen = memory_alloc(1, sizeof *screen);
  screen->type = &type;
  return screen;
}
