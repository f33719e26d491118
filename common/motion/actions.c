#include "common/motion/actions.h"

#include <string.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/motion/species_list.h"

const char *const action_names[] = {"forward",   "left",  "back",       "right", "jump",  "ability",
                                    "brace",     "reel",  "untangle",   "swap",  "order", "ping",
                                    "countdown", "chat",  "checkpoint", "skip",  "help",  "network",
                                    "build",     "pause", NULL};

size_t key_hint_parse(KeyHint *hint, const char *text, Error *misspelt) {
  if (text[0] != '{')
    return 0;
  size_t length = strcspn(text + 1, "{}");
  char inside[2 * NAME_SIZE];
  if (text[length + 1] != '}' || length >= sizeof inside)
    return 0;
  text_format(inside, sizeof inside, "%.*s", (int)length, text + 1);

  char *colon = strchr(inside, ':');
  if (colon)
    *colon = '\0';
  const char *word = colon ? colon + 1 : inside;
  int action = text_same_name(word, "move") ? ACTION_FORWARD
                                            : text_choose(word, action_names, "action", misspelt);
  if (action < 0)
    return 0;
  *hint = (KeyHint){colon ? text_choose(inside, species_names, "species", misspelt) : ANY_SPECIES,
                    (Action)action};
  return length + 2;
}
