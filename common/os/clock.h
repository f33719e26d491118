// The machine's steady clock. Only main loops read it; all else is told the time.
#pragma once

#include <stddef.h>
#include <stdint.h>

int64_t clock_now_us(void);
void clock_sleep_until(int64_t when_us); // A signal may end it early.

int64_t clock_thread_cpu_us(void); // What the calling thread has used.

// The date and time in UTC, for people: "2030-01-31T23:59:59.123Z".
void clock_describe_now(char *text, size_t size);
int64_t clock_unix_seconds(void);

enum { DATE_SIZE = 32, HOUR_SECONDS = 3600, DAY_SECONDS = 24 * HOUR_SECONDS };

void clock_describe(int64_t unix_seconds, char text[DATE_SIZE]); // "2030-01-31T23:59:59Z"
