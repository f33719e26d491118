// The recent positions of one body, as a client has been told them, to draw it between.
#pragma once

#include <stdint.h>

#include "common/base/tick.h"
#include "common/base/vec.h"

enum { BODY_TRACK_SAMPLES = 32 };

typedef struct BodySample {
  int64_t tick; // 0 for none.
  Vec3 offset;
} BodySample;

// A zeroed BodyTrack is an empty one.
typedef struct BodyTrack {
  BodySample samples[BODY_TRACK_SAMPLES];
  BodySample newest;
  Vec3 heading; // The way that it last went, level and of length 1; or zero.
} BodyTrack;

void body_track_add(BodyTrack *track, int64_t tick, Vec3 offset);

// Past its newest sample, a body that `is_moving` goes on straight for a moment.
Vec3 body_track_at(const BodyTrack *track, Moment moment, bool is_moving);
