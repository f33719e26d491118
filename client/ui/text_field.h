// One line of typing.
#pragma once

#include "client/ui/screen.h"

// Typing, Backspace and Ctrl+V. True if it used the event.
bool text_field_handle(char *text, size_t size, const DeviceEvent *event);
void text_field_draw(Canvas *canvas, Rect rect, const char *text, const char *hint);
