#include "server/host/strain.h"

#include "common/base/tick.h"

enum { HARD_SECONDS = 2 }; // A burst of arrivals may take one.

bool strain_is_due(const Strain *strain, int64_t now_us) {
  return now_us - strain->noted_us >= MICROSECONDS;
}

void strain_note(Strain *strain, int64_t now_us, int64_t cpu_us, int room_count) {
  int64_t percent = 100 * (cpu_us - strain->cpu_us) / (now_us - strain->noted_us);
  if (room_count < STRAIN_LEAST_ROOMS)
    percent = 0;
  strain->noted_us = now_us;
  strain->cpu_us = cpu_us;
  strain->hard_seconds = percent >= STRAINED_PERCENT ? strain->hard_seconds + 1 : 0;
  strain->is_strained =
      strain->is_strained ? percent >= RELIEVED_PERCENT : strain->hard_seconds >= HARD_SECONDS;
}
