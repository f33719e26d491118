// Beside an online lobby's menu: who is there, their ping, and what they have said.
#pragma once

#include "client/screens/ui.h"

void lobby_draw_panel(Ui *ui, double left);
