// ENet times its resends and its patience by the wall clock, so setting the machine's date would
// drop every player. This takes the place of its clock in the shared library. ENet compares times
// by their difference, so it does not mind that 32 bits of milliseconds wrap every 49 days.
#include <enet/enet.h>

#include "common/system/clock.h"

__attribute__((weak)) enet_uint32 enet_time_get(void) {
  return (enet_uint32)(clock_now_us() / 1000);
}
