#include "client/session/clock_sync.h"

#include "common/base/vec.h"

enum {
  FEWEST_SAMPLES = 10,
  OUTAGE_TAIL_TICKS = 15, // What was held up may come in several bursts.
  OUTAGE_MEMORY_TICKS = 4 * TICKS_PER_SECOND,
  // This many lapses within LAPSE_MEMORY_TICKS add WARY_MARGIN for WARY_TICKS.
  LAPSES_TO_BE_WARY = 3,
  LAPSE_MEMORY_TICKS = 10 * TICKS_PER_SECOND,
  WARY_TICKS = 30 * TICKS_PER_SECOND,
};

static const double FIRST_MARGIN = 5;
static const double MARGIN = 0.25;
static const double WARY_MARGIN = 1;
// The first release's server runs each tick when it is due, so it needs half of the inputs sooner.
static const double FIRST_RELEASE_MARGIN = 1.25;
static const double LONGEST_SPIKE = 8; // Over the usual. A worse sample is an outage, not jitter.
static const double SPEED_UP = 0.08;   // Of real time.
static const double SLOW_DOWN = 0.03;
static const double FAR_AHEAD = 3;     // Past this, it slows down in proportion.
static const double JUMP_FORWARD = 10; // Being this late is worse than a visible skip.
static const double JUMP_BACK = 30;
static const double INTERPOLATION_DELAY = 6; // Enough to bridge two lost snapshots.

void clock_sync_reset(ClockSync *clock, double now, int64_t tick, double round_trip) {
  clock->sample_count = clock->waiting_count = 0;
  clock->outage_tick = clock->first_lapse_tick = clock->wary_until_tick = 0;
  clock->recent_lapses = 0;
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

// The target covers the second worst sample, but at most a spike more than the mean.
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
  clock->target = real_min(second_worst, sum / count + LONGEST_SPIKE) + MARGIN +
                  (clock->is_wary ? WARY_MARGIN : 0);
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

static void count_lapses(ClockSync *clock, const SnapshotHeader *header) {
  bool is_late = header->newest_input < header->tick;
  if (is_late && !clock->was_late) {
    if (header->tick - clock->first_lapse_tick > LAPSE_MEMORY_TICKS) {
      clock->first_lapse_tick = header->tick;
      clock->recent_lapses = 0;
    }
    if (++clock->recent_lapses >= LAPSES_TO_BE_WARY || clock->is_wary)
      clock->wary_until_tick = header->tick + WARY_TICKS;
  }
  clock->was_late = is_late;
  clock->is_wary = header->tick < clock->wary_until_tick;
}

// Whether the client woke between this input and the one before it.
static bool wakes_each_tick(const InputLog *inputs, int64_t tick) {
  const LoggedInput *before = input_log_find(inputs, tick - 1);
  return before && before->made < input_log_find(inputs, tick)->made;
}

static double sample_of(const SnapshotHeader *header, const InputLog *inputs) {
  const LoggedInput *newest = input_log_find(inputs, header->newest_input);
  if (header->arrival == ARRIVAL_UNKNOWN)
    return (double)header->tick - newest->due + FIRST_RELEASE_MARGIN;

  // A client that wakes less often could not have sent it just one tick later.
  bool had_tick_to_spare =
      header->arrival == ARRIVAL_EARLY && wakes_each_tick(inputs, header->newest_input);
  return (double)(header->tick - had_tick_to_spare) - newest->made;
}

// A snapshot that names the same input again usually means a late or lost packet. But while the
// clock runs slow, the next packet may simply have left too recently to be expected.
static bool is_next_packet_overdue(const ClockSync *clock, const SnapshotHeader *header,
                                   const InputLog *inputs) {
  int64_t newest = header->newest_input;
  if (header->arrival == ARRIVAL_UNKNOWN || newest < header->tick ||
      !wakes_each_tick(inputs, newest))
    return true;
  const LoggedInput *next =
      input_log_find(inputs, newest + SNAPSHOT_INTERVAL - newest % SNAPSHOT_INTERVAL);
  return next && (double)header->tick - next->made >= clock->waiting[0] - MARGIN / 2;
}

void clock_sync_add_sample(ClockSync *clock, const SnapshotHeader *header, const InputLog *inputs) {
  if (header->arrival != ARRIVAL_UNKNOWN)
    count_lapses(clock, header);
  bool is_repeat = clock->waiting_count > 0 && header->newest_input == clock->waiting_input;
  if (is_repeat && !is_next_packet_overdue(clock, header, inputs))
    return;

  // A newer input ends the run of waiting samples. They go into the ring, unless they were an
  // outage.
  if (clock->waiting_count > 0 && !is_repeat) {
    int kept = forgives_outage(clock, header->tick) ? 0 : clock->waiting_count;
    for (int i = 0; i < kept; i++) {
      clock->samples[clock->sample_count++ % CLOCK_SYNC_SAMPLES] = clock->waiting[i];
      if (clock->sample_count == 2 * CLOCK_SYNC_SAMPLES)
        clock->sample_count = CLOCK_SYNC_SAMPLES;
    }
    clock->waiting_count = 0;
    update_target(clock);
  }
  clock->waiting_input = header->newest_input;
  if (clock->waiting_count < CLOCK_SYNC_SAMPLES)
    clock->waiting[clock->waiting_count++] = sample_of(header, inputs);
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
