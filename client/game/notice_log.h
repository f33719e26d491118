// The chat, pings, countdown and answer that a game has received lately, for the screens to show.
#pragma once

#include "proto/wire/records.h"

enum { CHAT_LINES = 6, ANSWER_TEXT_SIZE = sizeof(Error) };

typedef struct TimedNotice {
  Notice notice;
  double seconds;                // When it came, on the view's clock.
  char sender[PLAYER_NAME_SIZE]; // Kept here, since its seat may change hands.
} TimedNotice;

// A status line for this player: the server's answer to a request, or a message from the game.
typedef struct Answer {
  int32_t code; // An AnswerCode.
  char text[ANSWER_TEXT_SIZE];
  double seconds; // When it came, on the view's clock.
  int menu_id;    // Of the menu that has shown it; or 0. No other menu then shows it.
} Answer;

// A zeroed NoticeLog is an empty one.
typedef struct NoticeLog {
  TimedNotice pings[SEATS_MAX];
  TimedNotice chat[CHAT_LINES]; // Oldest first.
  Answer answer;                // The latest.
  int64_t countdown_tick;
} NoticeLog;

void notice_log_add(NoticeLog *log, const Notice *notice, const char *sender, double seconds);
void notice_log_add_answer(NoticeLog *log, int32_t code, const char *text, double seconds);

const Answer *notice_log_answer(const NoticeLog *log, double seconds); // NULL once it is old.
// The same, but NULL too if another menu has claimed it.
const Answer *notice_log_claim_answer(NoticeLog *log, double seconds, int menu_id);
void notice_log_unclaim_answer(NoticeLog *log); // Leaves it to the next menu that asks.
