#include "client/loadtest/markup.h"

void markup_write_text(const char *text, FILE *out) {
  for (; *text; text++) {
    if (*text == '<' || *text == '>' || *text == '&' || *text == '"' || *text == '\'')
      fprintf(out, "&#%d;", *text);
    else
      fputc(*text, out);
  }
}
