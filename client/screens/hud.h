// The parts of the display over a game. Each draws only if it has something to say.
#pragma once

#include "client/game/game.h"
#include "client/screens/ui.h"

// From hud_status.c: things fixed to the screen.
void hud_draw_team(const Ui *ui);
void hud_draw_banner(const Ui *ui); // Why the game is waiting, or what is being asked.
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

void format_clock(char *text, size_t size, int64_t ticks);         // "1:05.3"
void format_earlier_clock(char *text, size_t size, int64_t ticks); // It says "earlier version".
// Its player's name if it is played elsewhere; otherwise its species.
void hud_seat_name(const Game *game, int seat, char *name, size_t size);
