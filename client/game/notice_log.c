#include "client/game/notice_log.h"
#include "common/base/text.h"

#include <string.h>

static const double ANSWER_SECONDS = 5;
static const double BROKEN_FILE_SECONDS = 60;

void notice_log_add(NoticeLog *log, const Notice *notice, const char *sender, double seconds) {
  TimedNotice timed = {.notice = *notice, .seconds = seconds};
  text_copy(timed.sender, sizeof timed.sender, sender);
  if (notice->type == NOTICE_PING) {
    log->pings[notice->seat] = timed;
  } else if (notice->type == NOTICE_ANSWER) {
    log->answer = timed;
  } else if (notice->type == NOTICE_COUNTDOWN) {
    log->countdown_tick = notice->tick;
  } else if (notice->type == NOTICE_CHAT) {
    memmove(log->chat, log->chat + 1, (CHAT_LINES - 1) * sizeof timed);
    log->chat[CHAT_LINES - 1] = timed;
  }
}

const Notice *notice_log_answer(const NoticeLog *log, double seconds) {
  // The maker is in another window, and may need a while to find the line.
  double lasts =
      log->answer.notice.code == ANSWER_FILE_BROKEN ? BROKEN_FILE_SECONDS : ANSWER_SECONDS;
  bool is_fresh = log->answer.notice.text[0] && seconds < log->answer.seconds + lasts;
  return is_fresh ? &log->answer.notice : NULL;
}
