// The screen that turns a builder's keys, buttons and pointer into uses of the tools.
#include "client/editor/build_hud.h"
#include "client/editor/build_screens.h"
#include "client/editor/builder.h"
#include "client/editor/tools.h"

// In points. If the mouse moves farther with the right button down, that is not a click.
static const double CLICK_TRAVEL = 5;

typedef struct BuildScreen {
  Screen screen;
  bool is_looking; // The pointer is free, and the right button is down.
  double look_travel;
} BuildScreen;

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
  builder_end_playtest(ui->builder);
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

static ToolId tool_of(Key key) {
  ToolId tool = 0;
  while (tool < TOOL_COUNT && key != TOOLS[tool].key && key != TOOLS[tool].other_key &&
         key != TOOLS[tool].button)
    tool++;
  return tool;
}

// A right click opens the properties of what it points at, whatever was selected.
static void click_for_properties(Ui *ui) {
  ui->builder->selected_count = 0;
  tool_use(ui, TOOL_PROPERTIES, false);
}

// Returns whether it used the event. A movement that it leaves goes on to turn the camera.
static bool handle_free_pointer(BuildScreen *self, Ui *ui, const DeviceEvent *event) {
  bool is_button = event->type == DEVICE_PRESS || event->type == DEVICE_RELEASE;
  if (event->type == DEVICE_POINTER ||
      (is_button && event->key > KEY_MOUSE && event->key < KEY_PAD)) {
    ui->builder->pointer.x = 2 * event->x / real_max(canvas_width(ui->canvas), 1) - 1;
    ui->builder->pointer.y = 1 - 2 * event->y / real_max(canvas_height(ui->canvas), 1);
    self->look_travel += hypot(event->dx, event->dy);
  }
  if (!is_button || event->key != KEY_MOUSE_RIGHT)
    return event->type == DEVICE_POINTER && !self->is_looking;

  if (event->type == DEVICE_RELEASE && self->is_looking && self->look_travel < CLICK_TRAVEL)
    click_for_properties(ui);
  self->is_looking = event->type == DEVICE_PRESS;
  self->look_travel = 0;
  return true;
}

static bool handle_press(Ui *ui, const DeviceEvent *event) {
  Builder *builder = ui->builder;
  int slot = event->key - KEYBOARD(1);
  bool is_slot = slot >= 0 && slot < HOTBAR_SIZE;
  ToolId tool = tool_of(event->key);
  builder->uses_pad = event->pad >= 0;
  if (!is_slot && tool == TOOL_COUNT)
    return false;

  hub_forget(ui->hub, event); // Enter is also the second player's jump.
  if (is_slot && event->control)
    builder_fill_slot(builder, slot);
  else if (is_slot)
    builder_take_slot(builder, slot);
  else if (event->key == KEY_MOUSE_RIGHT)
    click_for_properties(ui);
  else if (!event->repeat || TOOLS[tool].repeats)
    tool_use(ui, tool, event->control);
  return true;
}

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  Builder *builder = ui->builder;
  int device;
  Action action = hub_action(ui->hub, event, &device);
  if (action == ACTION_BUILD && game_is_visible(ui->game))
    press_build_key(ui);
  if (!builder_is_active(builder) || action == ACTION_BUILD)
    return action == ACTION_BUILD;

  if (builder->pointer.is_free && handle_free_pointer((BuildScreen *)screen, ui, event))
    return true;
  if (event->type == DEVICE_WHEEL)
    builder_raise(builder, event->value);
  if (event->type == DEVICE_RELEASE && tool_of(event->key) == TOOL_PLACE) {
    builder_aim(builder);
    builder_release(builder);
  }
  // Flying comes before any tool that has the same key.
  return event->type == DEVICE_PRESS && action > ACTION_RIGHT ? handle_press(ui, event)
                                                              : event->type == DEVICE_WHEEL;
}

static void update(Screen *screen, Ui *ui, double seconds) {
  (void)seconds;
  Builder *builder = ui->builder;
  builder_update_playtest(builder);
  screen->frees_pointer = builder_is_active(builder) && builder->pointer.is_free;
  if (!builder_is_active(builder))
    return;

  // A menu takes the release of any button that is down.
  if (screens_modal(screen->stack)) {
    drag_release(&builder->drag);
    builder->box = (BoxSelection){0};
  } else if (builder->wire_to) {
    ui_command(ui, COMMAND_WIRE, "");
  }
  builder_update_press(builder);
  builder_aim(builder);
  reviewer_update(&builder->reviewer, ui->game->replica, builder_models(builder));
}

static void draw(Screen *screen, Ui *ui) {
  (void)screen;
  if (builder_is_active(ui->builder))
    build_hud_draw(ui);
}

Screen *build_screen_create(void) {
  static const ScreenType type = {handle, update, draw};
  BuildScreen *self = memory_alloc(1, sizeof *self);
  self->screen.type = &type;
  return &self->screen;
}
