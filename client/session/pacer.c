#include "client/session/pacer.h"

#include "common/base/vec.h"

enum { FEWEST_SAMPLES = 10 };

static const double FIRST_MARGIN = 5;
static const double MARGIN = 1.5;      // Samples see only every other tick.
static const double LONGEST_SPIKE = 8; // Over the usual. A worse sample is an outage, not jitter.
static const double SPEED_UP = 0.08;   // Of real time.
static const double SLOW_DOWN = 0.03;
static const double FAR_AHEAD = 3;     // Past this, it slows down in proportion.
static const double JUMP_FORWARD = 10; // Being this late is worse than a visible skip.
static const double JUMP_BACK = 30;
static const double TRAIL_DELAY = 6; // Enough to bridge two lost snapshots.

void pacer_reset(Pacer *pacer, double now, int64_t tick, double round_trip) {
  pacer->sample_count = 0;
  pacer->offset = pacer->target = (double)tick - now + round_trip + FIRST_MARGIN;
  pacer->trail_offset = pacer->trail_target = (double)tick - now - TRAIL_DELAY;
}

void pacer_add_sample(Pacer *pacer, int64_t snapshot_tick, double input_due) {
  pacer->samples[pacer->sample_count++ % PACER_SAMPLES] = (double)snapshot_tick - input_due;
  if (pacer->sample_count == 2 * PACER_SAMPLES)
    pacer->sample_count = PACER_SAMPLES;
  if (pacer->sample_count < FEWEST_SAMPLES)
    return;

  int count = pacer->sample_count < PACER_SAMPLES ? pacer->sample_count : PACER_SAMPLES;
  double sum = 0;
  double worst = -INFINITY;
  double second_worst = -INFINITY;
  double best = INFINITY;
  for (int i = 0; i < count; i++)
    best = real_min(best, pacer->samples[i]);
  for (int i = 0; i < count; i++) {
    double sample = pacer->samples[i];
    sum += real_min(sample, best + 3 * LONGEST_SPIKE);
    second_worst = real_max(second_worst, real_min(worst, sample));
    worst = real_max(worst, sample);
  }
  pacer->target = real_min(second_worst, sum / count + LONGEST_SPIKE) + MARGIN;
}

void pacer_note_arrival(Pacer *pacer, double now, int64_t snapshot_tick) {
  pacer->trail_target += ((double)snapshot_tick - now - TRAIL_DELAY - pacer->trail_target) * 0.05;
}

static double follow(double offset, double target, double elapsed) {
  double behind = target - offset;
  if (behind > JUMP_FORWARD || behind < -JUMP_BACK)
    return target;
  double slowing = SLOW_DOWN * real_max(-behind / FAR_AHEAD, 1);
  return offset + real_clamp(behind, -slowing * elapsed, SPEED_UP * elapsed);
}

void pacer_advance(Pacer *pacer, double elapsed) {
  pacer->offset = follow(pacer->offset, pacer->target, elapsed);
  pacer->trail_offset = follow(pacer->trail_offset, pacer->trail_target, elapsed);
}
