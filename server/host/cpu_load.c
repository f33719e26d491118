#include "server/host/cpu_load.h"

#include "common/base/tick.h"

enum { BUSY_SECONDS = 2 }; // A burst of arrivals may take one.

bool cpu_load_sample_is_due(const CpuLoad *load, int64_t now_us) {
  return now_us - load->sampled_us >= MICROSECONDS;
}

void cpu_load_sample(CpuLoad *load, int64_t now_us, int64_t cpu_us, int room_count) {
  int64_t percent = 100 * (cpu_us - load->cpu_us) / (now_us - load->sampled_us);
  if (room_count < OVERLOAD_MIN_ROOMS)
    percent = 0;
  load->sampled_us = now_us;
  load->cpu_us = cpu_us;
  load->busy_seconds = percent >= OVERLOADED_PERCENT ? load->busy_seconds + 1 : 0;
  load->is_overloaded =
      load->is_overloaded ? percent >= RECOVERED_PERCENT : load->busy_seconds >= BUSY_SECONDS;
}
