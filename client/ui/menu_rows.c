// The calls by which a menu's function lists its rows.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/ui/menu.h"
#include "client/ui/menu_state.h"
#include "client/ui/text_field.h"
#include "common/base/text.h"

void menu_title(Menu *menu, const char *title) {
  text_copy(menu->title, sizeof menu->title, title);
}

void menu_text(Menu *menu, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(menu->text, sizeof menu->text, format, arguments);
  va_end(arguments);
}

// Whether the row that was just listed is the chosen one.
static bool is_chosen(const Menu *menu) {
  return menu->chosen == menu->count - 1;
}

void menu_help(Menu *menu, const char *help) {
  if (is_chosen(menu))
    text_copy(menu->help, sizeof menu->help, help);
}

void menu_show_message(Menu *menu, const char *text) {
  text_copy(menu->message, sizeof menu->message, text);
  menu->is_good_news = false;
}

void menu_show_news(Menu *menu, const char *text) {
  menu_show_message(menu, text);
  menu->is_good_news = true;
}

// Lists a row, and returns how the player has used it in this run.
static Use add(Menu *menu, RowType type, const char *label, const char *value) {
  if (menu->count == MENU_MAX_ROWS)
    return USE_NONE;
  Row *row = &menu->rows[menu->count++];
  row->type = type;
  row->share = -1;
  text_copy(row->label, sizeof row->label, label);
  text_copy(row->value, sizeof row->value, value);
  return is_chosen(menu) ? menu->use : USE_NONE;
}

void menu_note(Menu *menu, const char *label, const char *value) {
  add(menu, ROW_NOTE, label, value);
}

bool menu_entry(Menu *menu, const char *label, const char *value) {
  return add(menu, ROW_BUTTON, label, value) == USE_PRESS;
}

bool menu_button(Menu *menu, const char *label) {
  return menu_entry(menu, label, "");
}

static int steps_of(Use use) {
  return (use == USE_PRESS || use == USE_MORE) - (use == USE_LESS);
}

int menu_stepper(Menu *menu, const char *label, const char *value) {
  return steps_of(add(menu, ROW_STEPPER, label, value));
}

static bool is_number(const Field *field) {
  return !field->choices &&
         (field->type == FIELD_INT || field->type == FIELD_LONG || field->type == FIELD_REAL);
}

static double number_of(const Field *field, const void *object) {
  return field->type == FIELD_REAL ? *(const double *)field_of(field, object)
                                   : (double)field_get_whole(field, object);
}

static double step_of(const Field *field) {
  if (field->step > 0)
    return field->step;
  if (field->unit && strcmp(field->unit, "degrees") == 0)
    return 5;
  if (field->type != FIELD_REAL)
    return 1;
  return field->max <= 20 ? 0.1 : 0.5;
}

// As text, so that ten steps of 0.1 make exactly 1.
static void write_stepped(const Field *field, const void *object, int steps, char *text,
                          size_t size) {
  if (is_number(field)) {
    double value = (real_round(number_of(field, object) / step_of(field)) + steps) * step_of(field);
    text_format(text, size, "%.10g", real_clamp(value, field->min, field->max));
  } else if (field->choices) {
    int count = 1;
    while (field->choices[count])
      count++;
    int64_t now = field_get_whole(field, object) < count ? field_get_whole(field, object) : 0;
    text_copy(text, size, field->choices[(now + steps + count) % count]);
  } else {
    text_copy(text, size, field_get_whole(field, object) ? "false" : "true");
  }
}

static Use add_field(Menu *menu, const char *label, const Field *field, const void *object) {
  char value[FIELD_TEXT_SIZE];
  field_format(field, object, value, sizeof value);
  if (field->type == FIELD_BOOL)
    text_copy(value, sizeof value, field_get_whole(field, object) ? "on" : "off");
  bool has_arrows = is_number(field) || field->choices || field->type == FIELD_BOOL;
  Use use = add(menu, has_arrows ? ROW_STEPPER : ROW_BUTTON, label ? label : field->name,
                value[0] ? value : "–");
  if (field->step > 0)
    menu->rows[menu->count - 1].share =
        (number_of(field, object) - field->min) / (field->max - field->min);
  if (is_chosen(menu)) {
    char takes[256] = "";
    if (is_number(field) || !has_arrows)
      field_describe(field, takes, sizeof takes);
    if (field->flags & FIELD_COLOR)
      text_copy(takes, sizeof takes, "a name, or six hex digits that you type");
    text_format(menu->help, sizeof menu->help, "%s%s%s%s", field->help ? field->help : "",
                takes[0] ? " It takes " : "", takes, takes[0] ? "." : "");
  }
  return has_arrows || use == USE_PRESS || use == USE_TYPED ? use : USE_NONE;
}

bool menu_field(Menu *menu, const char *label, const Field *field, void *object) {
  Use use = add_field(menu, label, field, object);
  if (use == USE_NONE)
    return false;
  if (use == USE_PRESS && (!field->choices || field->flags & FIELD_COLOR) &&
      field->type != FIELD_BOOL) {
    field_format(field, object, menu->typed, sizeof menu->typed);
    menu->capture = CAPTURE_TEXT;
    menu->typed_is_old = true;
    return false;
  }
  if (use != USE_TYPED)
    write_stepped(field, object, steps_of(use), menu->typed, sizeof menu->typed);
  Error error;
  if (field_parse(field, object, menu->typed, &error))
    return true;
  menu_show_message(menu, error.text);
  return false;
}

bool menu_typing(Menu *menu, const char *hint, char *text, size_t size) {
  if (menu->chosen == menu->count && menu->event)
    text_field_handle(text, size, menu->event);

  // A row holds only the end of a long text, from the start of a character.
  const char *end = text;
  while (strlen(end) >= sizeof menu->rows[0].value || (*end & 0xc0) == 0x80)
    end++;
  return add(menu, ROW_TYPING, hint, end) == USE_PRESS;
}

bool menu_secret(Menu *menu, const char *hint, char *text, size_t size) {
  bool is_entered = menu_typing(menu, hint, text, size);
  Row *row = &menu->rows[menu->count - 1];
  row->value[0] = '\0';
  for (const char *byte = text; *byte; byte++)
    if ((*byte & 0xc0) != 0x80)
      text_append(row->value, sizeof row->value, "•");
  return is_entered;
}

bool menu_chat(Menu *menu, const char *hint, char *text, size_t size) {
  const DeviceEvent *event = menu->event;
  menu->has_chat = true;
  if (event && !menu->capture &&
      (event->type == DEVICE_TEXT || event->type == DEVICE_COMPOSING || event->pastes))
    menu->chosen = menu->count;
  return menu_typing(menu, hint, text, size);
}

Key menu_key(Menu *menu, const char *label, Key current, bool pad) {
  char name[64] = "–";
  if (current != KEY_NONE)
    key_name(current, name, sizeof name);
  if (menu->chosen == menu->count && menu->capture)
    text_copy(name, sizeof name, pad ? "press a button…" : "press a key…");
  Use use = add(menu, ROW_BUTTON, label, name);
  if (use == USE_PRESS)
    menu->capture = pad ? CAPTURE_PAD : CAPTURE_KEY;
  return use == USE_KEY ? menu->event->key : KEY_NONE;
}
