#include "client/game/notice_log.h"

#include <string.h>

#include "common/base/text.h"

static const double ANSWER_SECONDS = 5;
static const double BROKEN_FILE_SECONDS = 60;

void notice_log_add_answer(NoticeLog *log, int32_t code, const char *text, double seconds) {
  log->answer = (Answer){.code = code, .seconds = seconds};
  text_copy(log->answer.text, sizeof log->answer.text, text);
}

void notice_log_add(NoticeLog *log, const Notice *notice, const char *sender, double seconds) {
  TimedNotice timed = {.notice = *notice, .seconds = seconds};
  text_copy(timed.sender, sizeof timed.sender, sender);
  if (notice->type == NOTICE_PING) {
    log->pings[notice->seat] = timed;
  } else if (notice->type == NOTICE_ANSWER) {
    notice_log_add_answer(log, notice->code, notice->text, seconds);
  } else if (notice->type == NOTICE_COUNTDOWN) {
    log->countdown_tick = notice->tick;
  } else if (notice->type == NOTICE_CHAT) {
    memmove(log->chat, log->chat + 1, (CHAT_LINES - 1) * sizeof timed);
    log->chat[CHAT_LINES - 1] = timed;
  }
}

const Answer *notice_log_answer(const NoticeLog *log, double seconds) {
  // Someone who broke a level's file is in their text editor, and needs time to find the line.
  double lasts = log->answer.code == ANSWER_FILE_BROKEN ? BROKEN_FILE_SECONDS : ANSWER_SECONDS;
  bool is_fresh = log->answer.text[0] && seconds < log->answer.seconds + lasts;
  return is_fresh ? &log->answer : NULL;
}

const Answer *notice_log_claim_answer(NoticeLog *log, double seconds, int menu_id) {
  if (log->answer.menu_id == 0)
    log->answer.menu_id = menu_id;
  return log->answer.menu_id == menu_id ? notice_log_answer(log, seconds) : NULL;
}

void notice_log_unclaim_answer(NoticeLog *log) {
  log->answer.menu_id = 0;
}
