// The system's clipboard. A browser has its own.
#pragma once

void clipboard_read(char *text, int size); // As one line.
void clipboard_write(const char *text);
