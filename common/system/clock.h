// The machine's steady clock. Only main loops read it; all else is told the time.
#pragma once

#include <stdint.h>

int64_t clock_now_us(void);
void clock_sleep_until(int64_t when_us); // A signal may end it early.

// Unguessable, from the operating system.
uint64_t system_random(void);
