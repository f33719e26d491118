// Two players at one machine share a picture while it shows them both, and otherwise get half each.
#pragma once

#include "client/view/camera.h"

typedef struct SplitScreen {
  bool is_split;
  unsigned seats; // Those that the second half shows.
  Camera second;
  Camera shared;  // Unseen. It tells whether one picture would serve again.
  double seconds; // How long the other arrangement, split or shared, has been better.
} SplitScreen;

// `serves_all` is whether the shared picture shows every player. Brief changes are ignored.
void split_screen_decide(SplitScreen *split, Camera *first, bool serves_all, double seconds);
