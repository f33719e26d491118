// The server's log: one printable line for each event, as text or as JSON. It never waits for its
// reader. A line that would block is dropped, and counted.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "common/base/error.h"
#include "common/base/rate_limiter.h"

typedef enum LogLevel { LOG_INFO, LOG_WARNING } LogLevel;

typedef struct Log {
  FILE *file; // NULL for no log.
  bool json;
  int64_t dropped_lines; // Since that was last reported.
  int64_t tick;          // The host's, for the rate limit.
  RateLimiter limiter;
} Log;

// Who a line is about. Any part may be NULL, empty or 0.
typedef struct LogSubject {
  const char *name, *player_id, *room;
  uint32_t address;
} LogSubject;

void log_write(Log *log, LogLevel level, const char *format, ...) PRINTF_LIKE(3);
// For events that clients can cause. Its rate is limited, so that they cannot fill a disk.
void log_client_event(Log *log, LogSubject subject, const char *format, ...) PRINTF_LIKE(3);
void log_report_dropped(Log *log);
