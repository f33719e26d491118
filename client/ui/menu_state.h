// The inside of a Menu, for menu.c, menu_rows.c and menu_draw.c.
#pragma once

#include <stdalign.h>

#include "client/ui/screen.h"
#include "common/schema/writer.h"

enum { MENU_MAX_ROWS = 320 };

typedef enum RowType { ROW_NOTE, ROW_BUTTON, ROW_STEPPER, ROW_TYPING } RowType;

typedef struct Row {
  RowType type;
  char label[128], value[128];
  double share; // Of a slider's bar that is filled; negative for no bar.
} Row;

// What an event has done to the chosen row.
typedef enum Use { USE_NONE, USE_PRESS, USE_LESS, USE_MORE, USE_TYPED, USE_KEY } Use;

// What a row is waiting for, while it takes all the input.
typedef enum Capture { CAPTURE_NONE, CAPTURE_TEXT, CAPTURE_KEY, CAPTURE_PAD } Capture;

typedef struct Menu Menu;

struct Menu {
  Screen screen;
  void (*function)(Menu *menu, Ui *ui);
  bool permanent;
  void (*draw_beside)(Menu *menu, Ui *ui, double left);
  bool has_chat;

  // From the function's last run.
  char title[96], text[MENU_TEXT_SIZE], help[MENU_TEXT_SIZE];
  Row rows[MENU_MAX_ROWS];
  int count;

  int chosen;
  Use use;                  // Of the chosen row, in this run.
  const DeviceEvent *event; // That caused this run; may be NULL.
  Capture capture;
  char typed[FIELD_TEXT_SIZE];
  bool typed_is_old; // `typed` is the field's old value, which the first letter replaces.
  char message[MENU_TEXT_SIZE]; // The status line, which takes the place of the help.
  bool is_good_news;
  bool has_seen_pointer;
  double pointer_x, pointer_y;
  int sticks[2]; // Which way the stick was last pushed on each axis.

  // As last drawn.
  int first_shown, shown_count;
  double top, rows_top, row_pitch;
  double laid_out_height; // The canvas's, when `top` and `row_pitch` were chosen.

  alignas(max_align_t) unsigned char state[];
};

Rect menu_row_rect(const Menu *menu, int row);
Rect menu_value_rect(const Menu *menu, int row);
void menu_draw(Screen *screen, Ui *ui);
