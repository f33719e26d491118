#include "common/os/clock.h"

#include <stdio.h>
#include <time.h>

#include "common/base/tick.h"

int64_t clock_now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * MICROSECONDS + now.tv_nsec / 1000;
}

void clock_sleep_until(int64_t when_us) {
  struct timespec when = {.tv_sec = when_us / MICROSECONDS,
                          .tv_nsec = when_us % MICROSECONDS * 1000};
  clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &when, NULL);
}

int64_t clock_thread_cpu_us(void) {
  struct timespec used;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return used.tv_sec * MICROSECONDS + used.tv_nsec / 1000;
}

void clock_describe_now(char *text, size_t size) {
  struct timespec now;
  struct tm parts;
  clock_gettime(CLOCK_REALTIME, &now);
  size_t length = strftime(text, size, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
  snprintf(text + length, size - length, ".%03dZ", (int)(now.tv_nsec / 1000000));
}

int64_t clock_unix_seconds(void) {
  return time(NULL);
}

void clock_describe(int64_t unix_seconds, char text[DATE_SIZE]) {
  struct tm parts;
  if (!gmtime_r(&(time_t){(time_t)unix_seconds}, &parts) ||
      !strftime(text, DATE_SIZE, "%Y-%m-%dT%H:%M:%SZ", &parts))
    text[0] = '\0';
}
