// Shows a maker how far the rope reaches, and where a jump or a launch would go from some place.
// The arcs come from playing each move on an empty floor, with the level's own tuning.
#pragma once

#include "client/render/draw_list.h"
#include "common/level/level.h"
#include "common/motion/rope.h"

enum { GUIDE_POINTS_MAX = 96, GUIDE_LABELS_MAX = ROPE_STAGES + 2 };

// Each point is along z from the place, and up.
typedef struct GuideArc {
  Vec3 points[GUIDE_POINTS_MAX];
  int count;
} GuideArc;

typedef struct GuideLabel {
  Vec3 at;
  char text[64];
} GuideLabel;

// A zeroed Guides shows nothing.
typedef struct Guides {
  Transform frame; // At the place, looking the way that the maker does.
  double height;   // Of the place above the ground.
  Tuning tuning;
  GuideArc jump;   // From the place, at a run.
  GuideArc launch; // Of a partner who runs toward the maker, from a web at the place.
  GuideLabel labels[GUIDE_LABELS_MAX];
  int label_count;
} Guides;

void guides_update(Guides *guides, const Tuning *tuning, Vec3 place, double height, Vec3 facing);
void guides_draw(const Guides *guides, DrawList *draw_list);
