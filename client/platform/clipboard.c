#include "client/platform/clipboard.h"

#include <SDL.h>

#include "common/base/text.h"

void clipboard_read(char *text, int size) {
  char *pasted = SDL_GetClipboardText();
  text_copy(text, (size_t)size, pasted + strspn(pasted, "\r\n"));
  for (size_t length = strlen(text); length > 0 && strchr("\r\n", text[length - 1]); length--)
    text[length - 1] = '\0';
  text_to_one_line(text);
  SDL_free(pasted);
}

void clipboard_write(const char *text) {
  SDL_SetClipboardText(text);
}
