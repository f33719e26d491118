// An interpolation buffer: the recent positions of one body, as snapshots gave them to a client.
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

// Interpolates. Past the newest sample, it extrapolates briefly if the body `is_moving`.
Vec3 body_track_at(const BodyTrack *track, Moment moment, bool is_moving);
