#include "client/view/split_screen.h"

static const double SPLIT_AFTER_SECONDS = 0.5;
static const double MERGE_AFTER_SECONDS = 2;

void split_screen_decide(SplitScreen *split, Camera *first, bool serves_all, double seconds) {
  split->seconds = serves_all == split->is_split ? split->seconds + seconds : 0;
  if (split->seconds < (split->is_split ? MERGE_AFTER_SECONDS : SPLIT_AFTER_SECONDS))
    return;
  split->seconds = 0;
  split->is_split = !split->is_split;
  if (split->is_split)
    split->second = split->shared = *first;
  else
    *first = split->shared;
}
