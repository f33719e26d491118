#include "common/base/choose.h"

#include <string.h>

#include "common/base/text.h"

enum { SUGGESTION_MAX_LENGTH = 40, SUGGESTION_MAX_EDITS = 2, ALLOWED_LIST_SIZE = 328 };

// The Levenshtein distance between two names, or SIZE_MAX if either is too long to suggest.
static size_t edit_distance(const char *a, const char *b) {
  size_t length = strlen(b);
  if (strlen(a) > SUGGESTION_MAX_LENGTH || length > SUGGESTION_MAX_LENGTH)
    return SIZE_MAX;
  size_t row[SUGGESTION_MAX_LENGTH + 1];
  for (size_t j = 0; j <= length; j++)
    row[j] = j;
  for (; *a; a++) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= length; j++) {
      size_t changed = diagonal + (text_fold(*a) != text_fold(b[j - 1]));
      size_t shifted = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
      diagonal = row[j];
      row[j] = changed < shifted ? changed : shifted;
    }
  }
  return row[length];
}

int text_choose(const char *name, const char *const *names, const char *what, Error *error) {
  for (int i = 0; names[i]; i++)
    if (text_same_name(name, names[i]))
      return i;

  char allowed[ALLOWED_LIST_SIZE] = "";
  int listed = 0;
  char suggestion[64] = "";
  size_t fewest_edits = SUGGESTION_MAX_EDITS + 1;
  for (int i = 0; names[i]; i++) {
    if (listed == i && strlen(allowed) + strlen(names[i]) + sizeof ", , ..." <= sizeof allowed) {
      text_append(allowed, sizeof allowed, listed++ ? ", " : "");
      text_append(allowed, sizeof allowed, names[i]);
    }
    size_t edits = edit_distance(name, names[i]);
    if (edits < fewest_edits) {
      fewest_edits = edits;
      text_format(suggestion, sizeof suggestion, " (did you mean '%s'?)", names[i]);
    }
  }
  error_write(error, "unknown %s '%.40s'%s; allowed: %s%s", what, name, suggestion,
              names[0] ? allowed : "none", names[listed] ? ", ..." : "");
  return -1;
}
