// The bar under a replay: where it is, how fast it goes, and its events.
#pragma once

#include "client/render/canvas.h"
#include "client/session/playback.h"

void timeline_draw(Canvas *canvas, const Playback *playback);
bool timeline_holds(const Canvas *canvas, double x, double y);
bool timeline_button_holds(const Canvas *canvas, double x, double y); // Play and pause.
double timeline_tick_at(const Canvas *canvas, const Playback *playback, double x);

// Just before the next marked event (`way` 1) or the last (-1); or else that end of the replay.
double timeline_next_mark(const Playback *playback, int way);
