// Beside an online lobby's menu: who is there, their ping, and what they have said.
#pragma once

#include "client/screens/ui.h"
#include "client/ui/menu.h"

void lobby_draw_panel(Menu *menu, Ui *ui, double left);
