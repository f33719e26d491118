// A menu's input: it turns each event into a move of the choice, or a use of the chosen row.
#include "client/ui/menu.h"

#include <string.h>

#include "client/ui/menu_state.h"
#include "client/ui/navigation.h"
#include "client/ui/text_field.h"
#include "common/base/memory.h"

static const double ARROW_WIDTH = 44;

static void move(Menu *menu, int by) {
  for (int tries = 0; tries < menu->count; tries++) {
    menu->chosen = (menu->chosen + by + menu->count) % menu->count;
    if (menu->rows[menu->chosen].type != ROW_NOTE)
      return;
  }
}

// Runs the menu's function, and then keeps the choice on a row that can be chosen.
static void list_rows(Menu *menu, Ui *ui) {
  menu->count = 0;
  menu->text[0] = menu->help[0] = '\0';
  menu->function(menu, ui);
  menu->use = USE_NONE;
  menu->event = NULL;
  if (menu->chosen >= menu->count)
    menu->chosen = menu->count > 0 ? menu->count - 1 : 0;
  if (menu->rows[menu->chosen].type == ROW_NOTE)
    move(menu, 1);
  menu->screen.takes_text = menu->capture == CAPTURE_TEXT || menu->has_chat ||
                            menu->rows[menu->chosen].type == ROW_TYPING;
}

static bool point_at(Menu *menu, const DeviceEvent *event) {
  for (int row = menu->first_shown; row < menu->first_shown + menu->shown_count; row++)
    if (menu->rows[row].type != ROW_NOTE &&
        rect_holds(menu_row_rect(menu, row), event->x, event->y)) {
      menu->chosen = row;
      return true;
    }
  return false;
}

// Opening a menu frees the pointer, and the system reports that as a move. It must not take the
// choice away from the first row.
static void follow_pointer(Menu *menu, const DeviceEvent *event) {
  if (menu->has_seen_pointer && (event->x != menu->pointer_x || event->y != menu->pointer_y))
    point_at(menu, event);
  menu->has_seen_pointer = true;
  menu->pointer_x = event->x;
  menu->pointer_y = event->y;
}

static Use click(Menu *menu, const DeviceEvent *event) {
  if (!point_at(menu, event) || menu->rows[menu->chosen].type == ROW_TYPING)
    return USE_NONE;
  Rect value = menu_value_rect(menu, menu->chosen);
  if (menu->rows[menu->chosen].type != ROW_STEPPER || event->x < value.x)
    return USE_PRESS;
  if (event->x < value.x + ARROW_WIDTH)
    return USE_LESS;
  return event->x > value.x + value.width - ARROW_WIDTH ? USE_MORE : USE_PRESS;
}

static Use take_typing(Menu *menu, const DeviceEvent *event, Key key) {
  if (menu->typed_is_old && event->type == DEVICE_TEXT)
    menu->typed[0] = '\0';
  if (text_field_handle(menu->typed, sizeof menu->typed, event) || key == KEYBOARD(RIGHT) ||
      key == KEYBOARD(END))
    menu->typed_is_old = false;
  bool done = navigation_confirms(event, key) || key == KEY_MOUSE_LEFT;
  if (done || navigation_cancels(event, key))
    menu->capture = CAPTURE_NONE;
  return done ? USE_TYPED : USE_NONE;
}

static Use take_binding(Menu *menu, const DeviceEvent *event) {
  if (event->type != DEVICE_PRESS || event->repeat)
    return USE_NONE;
  bool suits = (event->key >= KEY_PAD) == (menu->capture == CAPTURE_PAD) &&
               event->key != KEYBOARD(ESCAPE) && event->key != PAD(START);
  menu->capture = CAPTURE_NONE;
  return suits ? USE_KEY : USE_NONE;
}

static Use navigate(Menu *menu, const DeviceEvent *event, Key key) {
  if (event->type == DEVICE_POINTER)
    follow_pointer(menu, event);
  else if (key == KEYBOARD(UP) || key == PAD(DPAD_UP))
    move(menu, -1);
  else if (key == KEYBOARD(DOWN) || key == KEYBOARD(TAB) || key == PAD(DPAD_DOWN))
    move(menu, 1);
  else if (key == KEYBOARD(LEFT) || key == PAD(DPAD_LEFT))
    return USE_LESS;
  else if (key == KEYBOARD(RIGHT) || key == PAD(DPAD_RIGHT))
    return USE_MORE;
  else if (key == KEY_MOUSE_LEFT)
    return click(menu, event);
  else if (navigation_cancels(event, key))
    menu->screen.closed = !menu->permanent;
  return navigation_confirms(event, key) ? USE_PRESS : USE_NONE;
}

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  Menu *menu = (Menu *)screen;
  if (menu->count == 0)
    list_rows(menu, ui);
  int chosen = menu->chosen;
  Key key = navigation_key(event, menu->sticks);
  if (key != KEY_NONE)
    menu->message[0] = '\0';
  if (menu->capture == CAPTURE_TEXT)
    menu->use = take_typing(menu, event, key);
  else
    menu->use = menu->capture ? take_binding(menu, event) : navigate(menu, event, key);
  if (menu->use != USE_NONE || menu->chosen != chosen)
    cues_add(screen->stack->cues,
             (Cue){.sound = SOUND_MENU, .pitch = menu->use == USE_NONE ? 0 : 7, .flat = true});
  menu->event = event;
  list_rows(menu, ui);
  return true;
}

static void update(Screen *screen, Ui *ui, double seconds) {
  (void)seconds;
  Menu *menu = (Menu *)screen;
  if (!menu_is_on_top(menu))
    menu->message[0] = '\0'; // It would be stale by the time that the player comes back.
  list_rows(menu, ui);
}

Screen *menu_create(MenuFunction *function, MenuStyle style, const void *state, size_t state_size) {
  static const ScreenType type = {handle, update, menu_draw};
  Menu *menu = memory_alloc(1, sizeof *menu + state_size);
  menu->screen = (Screen){.type = &type, .modal = true, .opaque = true, .pauses = style.pauses};
  menu->function = function;
  menu->permanent = style.permanent;
  menu->draw_beside = style.draw_beside;
  if (state)
    memcpy(menu->state, state, state_size);
  return &menu->screen;
}

void *menu_state(Menu *menu) {
  return menu->state;
}

void menu_close(Menu *menu) {
  menu->screen.closed = true;
}

void menu_choose_first(Menu *menu) {
  menu->laid_out_height = 0;
  menu->chosen = 0;
}

int menu_id(const Menu *menu) {
  return menu->screen.id;
}

bool menu_is_on_top(const Menu *menu) {
  return screens_modal(menu->screen.stack) == &menu->screen;
}

int menu_chosen_row(const Menu *menu) {
  return menu->chosen;
}

bool menu_is_closing(const Menu *menu) {
  return menu->screen.closed;
}
