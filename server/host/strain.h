// Whether the ticks take so much of their core that another room would make the others stutter.
// It goes by CPU time, so a pause or a busy neighbour turns nobody away.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
  STRAINED_PERCENT = 75,   // Of a core, in two seconds in a row...
  RELIEVED_PERCENT = 65,   // ...and until a second is under this.
  STRAIN_LEAST_ROOMS = 16, // With fewer, it is not the number of rooms that is to blame.
};

// A zeroed Strain is at ease.
typedef struct Strain {
  int64_t noted_us, cpu_us;
  int hard_seconds;
  bool is_strained;
} Strain;

bool strain_is_due(const Strain *strain, int64_t now_us); // Once a second.

// `cpu_us` is all that the ticks' thread has used so far.
void strain_note(Strain *strain, int64_t now_us, int64_t cpu_us, int room_count);
