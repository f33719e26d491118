// Whether the ticks take so much of their core that another room would make the others stutter.
// It goes by CPU time, so a pause or a busy neighbour turns nobody away.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
  OVERLOADED_PERCENT = 75, // Of a core, in two seconds in a row...
  RECOVERED_PERCENT = 65,  // ...and until a second is under this.
  OVERLOAD_MIN_ROOMS = 16, // With fewer rooms, their number cannot be the cause.
};

// A zeroed CpuLoad is not overloaded.
typedef struct CpuLoad {
  int64_t sampled_us, cpu_us;
  int busy_seconds;
  bool is_overloaded;
} CpuLoad;

bool cpu_load_sample_is_due(const CpuLoad *load, int64_t now_us); // Once a second.

// `cpu_us` is all that the ticks' thread has used so far.
void cpu_load_sample(CpuLoad *load, int64_t now_us, int64_t cpu_us, int room_count);
