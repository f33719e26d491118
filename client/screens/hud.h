// The HUD: what is drawn over a game. Each part draws only if it has something to say.
#pragma once

#include "client/game/game.h"
#include "client/screens/ui.h"

#define HUD_MARGIN 20.0 // From the edges of the screen.

// From hud_widgets.c.
typedef struct KeyRow {
  char key[64]; // Empty for a heading.
  char label[PLAYER_NAME_SIZE + 16];
} KeyRow;

// As canvas_text, on a dark plate.
void hud_draw_label(Canvas *canvas, double x, double y, TextStyle style, const char *text);
// An empty panel on the right, below the clock and the crumbs. Returns where it is.
Rect hud_draw_side_panel(Canvas *canvas, double width, double height);
void hud_draw_key_list(Canvas *canvas, const KeyRow *rows, int count); // In a side panel.

// From hud_banner.c.
void hud_draw_banner(const Ui *ui); // Why the game is waiting, or what is being asked.

// From hud_status.c.
// A seat's player's name if it is played elsewhere; otherwise its species.
void hud_seat_name(const Game *game, int seat, char *name, size_t size);
void hud_draw_team(const Ui *ui);
void hud_draw_progress(const Ui *ui); // The clock and the crumbs.
void hud_draw_chat(const Ui *ui);
// From the bottom of `area` up, as many lines as fit, and none that is older than `seconds`.
void hud_draw_chat_in(const Ui *ui, Rect area, double seconds);

// From hud_help.c. A zeroed HudPrompts shows nothing.
typedef struct HudPrompts {
  const char *texts[SEATS_MAX];
  double seconds_left[SEATS_MAX];
} HudPrompts;

void hud_draw_help(const Ui *ui, bool open);
void hud_update_prompts(HudPrompts *prompts, const Game *game, double seconds);
void hud_draw_prompts(const Ui *ui, const HudPrompts *prompts);

// From hud_markers.c: things that point into the world.
void hud_draw_markers(const Ui *ui);
bool hud_covers_action(const Ui *ui, Rect area); // Whether a character or a crosshair is there.

// From hud_network.c.
void hud_draw_network(const Ui *ui);
