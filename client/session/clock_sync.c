#include "client/session/clock_sync.h"

#include "common/base/vec.h"

enum {
  FEWEST_SAMPLES = 10,
  OUTAGE_TAIL_TICKS = 15, // What was held up may come in several bursts.
  OUTAGE_MEMORY_TICKS = 4 * TICKS_PER_SECOND,
};

static const double FIRST_MARGIN = 5;
static const double MARGIN = 1.5;      // Samples see only every other tick.
static const double LONGEST_SPIKE = 8; // Over the usual. A worse sample is an outage, not jitter.
static const double SPEED_UP = 0.08;   // Of real time.
static const double SLOW_DOWN = 0.03;
static const double FAR_AHEAD = 3;     // Past this, it slows down in proportion.
static const double JUMP_FORWARD = 10; // Being this late is worse than a visible skip.
static const double JUMP_BACK = 30;
static const double INTERPOLATION_DELAY = 6; // Enough to bridge two lost snapshots.

void clock_sync_reset(ClockSync *clock, double now, int64_t tick, double round_trip) {
  clock->sample_count = clock->waiting_count = 0;
  clock->outage_tick = 0;
  clock->offset = clock->target = (double)tick - now + round_trip + FIRST_MARGIN;
  clock->interpolation_offset = clock->interpolation_target =
      (double)tick - now - INTERPOLATION_DELAY;
}

void clock_sync_set_back(ClockSync *clock, double ticks) {
  clock->offset -= ticks;
  clock->target -= ticks;
  clock->interpolation_offset -= ticks;
  clock->interpolation_target -= ticks;
  for (int i = 0; i < CLOCK_SYNC_SAMPLES; i++)
    clock->samples[i] -= ticks;
  clock->waiting_count = 0;
}

static void update_target(ClockSync *clock) {
  if (clock->sample_count < FEWEST_SAMPLES)
    return;

  int count = clock->sample_count < CLOCK_SYNC_SAMPLES ? clock->sample_count : CLOCK_SYNC_SAMPLES;
  double sum = 0;
  double worst = -INFINITY;
  double second_worst = -INFINITY;
  double best = INFINITY;
  for (int i = 0; i < count; i++)
    best = real_min(best, clock->samples[i]);
  for (int i = 0; i < count; i++) {
    double sample = clock->samples[i];
    sum += real_min(sample, best + 3 * LONGEST_SPIKE);
    second_worst = real_max(second_worst, real_min(worst, sample));
    worst = real_max(worst, sample);
  }
  clock->target = real_min(second_worst, sum / count + LONGEST_SPIKE) + MARGIN;
}

// Whether the samples that are waiting are an outage to leave out. The last of them is the worst.
static bool forgives_outage(ClockSync *clock, int64_t tick) {
  if (clock->sample_count < FEWEST_SAMPLES ||
      clock->waiting[clock->waiting_count - 1] <= clock->target + LONGEST_SPIKE)
    return false;
  if (clock->outage_tick == 0 || tick - clock->outage_tick > OUTAGE_MEMORY_TICKS)
    clock->outage_tick = tick;
  return tick - clock->outage_tick <= OUTAGE_TAIL_TICKS;
}

void clock_sync_add_sample(ClockSync *clock, int64_t snapshot_tick, double input_due) {
  if (clock->waiting_count > 0 && input_due != clock->waiting_input_due) {
    int kept = forgives_outage(clock, snapshot_tick) ? 0 : clock->waiting_count;
    for (int i = 0; i < kept; i++) {
      clock->samples[clock->sample_count++ % CLOCK_SYNC_SAMPLES] = clock->waiting[i];
      if (clock->sample_count == 2 * CLOCK_SYNC_SAMPLES)
        clock->sample_count = CLOCK_SYNC_SAMPLES;
    }
    clock->waiting_count = 0;
    update_target(clock);
  }
  clock->waiting_input_due = input_due;
  if (clock->waiting_count < CLOCK_SYNC_SAMPLES)
    clock->waiting[clock->waiting_count++] = (double)snapshot_tick - input_due;
}

void clock_sync_note_arrival(ClockSync *clock, double now, int64_t snapshot_tick) {
  clock->interpolation_target +=
      ((double)snapshot_tick - now - INTERPOLATION_DELAY - clock->interpolation_target) * 0.05;
}

static double follow(double offset, double target, double elapsed) {
  double behind = target - offset;
  if (behind > JUMP_FORWARD || behind < -JUMP_BACK)
    return target;
  double slowing = SLOW_DOWN * real_max(-behind / FAR_AHEAD, 1);
  return offset + real_clamp(behind, -slowing * elapsed, SPEED_UP * elapsed);
}

void clock_sync_advance(ClockSync *clock, double elapsed) {
  clock->offset = follow(clock->offset, clock->target, elapsed);
  clock->interpolation_offset =
      follow(clock->interpolation_offset, clock->interpolation_target, elapsed);
}
