#include "server/levels/released_checkpoints.h"

#include "common/base/count.h"

enum { MOST_CHECKPOINTS = 9 };

static const struct {
  int64_t fingerprint;

  struct {
    int32_t index;
    const char *id;
  } checkpoints[MOST_CHECKPOINTS];
} levels[] = {
    // workbench
    {INT64_C(635543950872954648), {{64, "lid"}, {73, "shelf"}, {91, "pot"}}},
    // basement
    {INT64_C(7736368825445060684),
     {{49, "trunk"},
      {61, "pegboard"},
      {104, "books"},
      {160, "furnace"},
      {187, "ledge"},
      {217, "washer"},
      {225, "lid"},
      {239, "stairs"},
      {273, "landing"}}},
    // drain
    {INT64_C(4984810633322638385),
     {{110, "step"},
      {129, "culvert"},
      {142, "soap"},
      {156, "weir"},
      {175, "cellar"},
      {196, "track"},
      {209, "sponges"},
      {226, "main"}}},
    // gauntlet
    {INT64_C(1494675786884900097),
     {{84, "run1"}, {128, "ride1"}, {149, "run2"}, {207, "ride2"}, {231, "run3"}}},
};

const char *released_checkpoint_id(int64_t fingerprint, int32_t index) {
  for (int level = 0; level < COUNT_OF(levels); level++)
    for (int i = 0; i < MOST_CHECKPOINTS && levels[level].fingerprint == fingerprint; i++)
      if (levels[level].checkpoints[i].id && levels[level].checkpoints[i].index == index)
        return levels[level].checkpoints[i].id;
  return "";
}
