// The notices that a game has received lately, for the screens to show.
#pragma once

#include "proto/wire/records.h"

enum { CHAT_LINES = 6 };

typedef struct TimedNotice {
  Notice notice;
  double seconds;                // When it came, on the view's clock.
  char sender[PLAYER_NAME_SIZE]; // Kept here, since its seat may change hands.
} TimedNotice;

// A zeroed NoticeLog is an empty one.
typedef struct NoticeLog {
  TimedNotice pings[SEATS_MAX];
  TimedNotice chat[CHAT_LINES]; // Oldest first.
  TimedNotice answer;           // The latest.
  int64_t countdown_tick;
} NoticeLog;

void notice_log_add(NoticeLog *log, const Notice *notice, const char *sender, double seconds);
const Notice *notice_log_answer(const NoticeLog *log, double seconds); // NULL once it is old.
