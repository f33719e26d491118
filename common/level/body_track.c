#include "common/level/body_track.h"

#include <stddef.h>

enum {
  TICKS_PER_SAMPLE = 2,
  LONGEST_GUESS_TICKS = 6,
  LONGEST_GAP_TICKS = 16, // A longer gap between samples means sleep, and not lost snapshots.
};

static const double LEAST_STEP = 0.02; // A shorter one is rounding, and has no direction.

void body_track_add(BodyTrack *track, int64_t tick, Vec3 offset) {
  BodySample sample = {tick, offset};
  track->samples[tick / TICKS_PER_SAMPLE % BODY_TRACK_SAMPLES] = sample;
  if (tick < track->newest.tick)
    return;
  Vec3 step = vec_flat(vec_sub(offset, track->newest.offset));
  if (track->newest.tick && !vec_within(step, VEC_ZERO, LEAST_STEP))
    track->heading = vec_unit(step);
  track->newest = sample;
}

static const BodySample *last_before(const BodyTrack *track, int64_t tick) {
  const BodySample *found = NULL;
  for (const BodySample *each = track->samples; each < track->samples + BODY_TRACK_SAMPLES; each++)
    if (each->tick && each->tick < tick && (!found || each->tick > found->tick))
      found = each;
  return found;
}

static const BodySample *first_after(const BodyTrack *track, int64_t tick) {
  const BodySample *found = &track->newest;
  for (const BodySample *each = track->samples; each < track->samples + BODY_TRACK_SAMPLES; each++)
    if (each->tick > tick && each->tick < found->tick)
      found = each;
  return found;
}

Vec3 body_track_at(const BodyTrack *track, Moment moment, bool is_moving) {
  const BodySample *after = first_after(track, moment.tick);
  const BodySample *before = last_before(track, after->tick);
  if (!before)
    return after->offset;

  double gap = real_min((double)(after->tick - before->tick), LONGEST_GAP_TICKS);
  double past = (double)(moment.tick - after->tick) + moment.fraction;
  return vec_mix(after->offset, before->offset,
                 -real_clamp(past, -gap, is_moving ? LONGEST_GUESS_TICKS : 0) / gap);
}
