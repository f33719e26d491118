// The parts of the display over a game. Each draws only if it has something to say.
#pragma once

#include "client/game/game.h"
#include "client/screens/ui.h"

// From hud_status.c: things fixed to the screen.
void hud_draw_team(const Ui *ui);
void hud_draw_banner(const Ui *ui); // Why the game is waiting, or what is being asked.
void hud_draw_chat(const Ui *ui);
void hud_draw_help(const Ui *ui, bool open);

// From hud_markers.c: things that point into the world.
void hud_draw_markers(const Ui *ui);

// From hud_network.c.
void hud_draw_network(const Ui *ui);

void format_clock(char *text, size_t size, int64_t ticks); // "1:05.3"
// Its player's name if it is played elsewhere; otherwise its species.
void hud_seat_name(const Game *game, int seat, char *name, size_t size);
