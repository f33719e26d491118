#include "client/screens/level_summaries.h"

#include <string.h>

#include "client/screens/clock_text.h"

LevelSummary summary_find(const Replica *replica, const char *key) {
  for (int i = 0; replica->level_list && i < replica->level_list->count; i++)
    if (strcmp(replica->level_list->at[i].key, key) == 0)
      return replica->level_list->at[i];
  return (LevelSummary){0};
}

void summary_describe_best(const LevelSummary *summary, char text[BEST_TIME_SIZE]) {
  text_copy(text, BEST_TIME_SIZE, "none yet");
  if (summary->best_ticks)
    format_clock(text, BEST_TIME_SIZE, summary->best_ticks);
  else if (summary->earlier_best_ticks)
    format_earlier_clock(text, BEST_TIME_SIZE, summary->earlier_best_ticks);
}

// A level that was saved from another keeps its name, so its file's name tells the two apart.
void summary_describe_title(const LevelList *levels, const char *key, const char *name,
                            char title[LEVEL_TITLE_SIZE]) {
  bool is_shared = false;
  for (int i = 0; levels && i < levels->count; i++)
    is_shared |= strcmp(levels->at[i].name, name) == 0 && strcmp(levels->at[i].key, key) != 0;
  if (is_shared && name[0] && !text_same_name(key, name))
    text_format(title, LEVEL_TITLE_SIZE, "%s (%s)", key, name);
  else
    text_copy(title, LEVEL_TITLE_SIZE, name[0] ? name : key);
}
