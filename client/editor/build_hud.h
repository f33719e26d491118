// What is drawn flat over a builder's view: handles, warnings, the hotbar and the keys.
#pragma once

#include "client/screens/ui.h"

void build_hud_draw(const Ui *ui);
