// One line of typing.
#pragma once

#include "client/ui/screen.h"

// Typing, Backspace and pasting. True if it used the event.
bool text_field_handle(char *text, size_t size, const DeviceEvent *event);

// The one that `is_active` has the caret, and shows what an input method is composing.
void text_field_draw(ScreenStack *stack, Rect rect, const char *text, const char *hint,
                     bool is_active);
