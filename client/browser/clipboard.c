// A page may read the clipboard only as the player pastes, so this reads what was last pasted.
#include "client/platform/clipboard.h"

#include "client/browser/page.h"
#include "common/base/text.h"

void clipboard_read(char *text, int size) {
  page_read_pasted(text, size);
  text_to_one_line(text);
}

void clipboard_write(const char *text) {
  page_copy(text);
}
