#include "server/room/pause.h"

#include "server/room/replication.h"

void pause_begin(Room *room) {
  room->pause_ticks_left = PAUSE_MAX_SECONDS * TICKS_PER_SECOND;
  room->pause_epoch = room->epoch;
}

// Clients have stopped their clocks. A new epoch's welcome sets them going.
void pause_end(Room *room) {
  if (room->pause_ticks_left == 0)
    return;
  room->pause_ticks_left = 0;
  replicate_new_clock(room);
}

void pause_handle_unpause(Room *room, Member *member, const Request *request) {
  (void)member;
  (void)request;
  pause_end(room);
}

bool pause_update(Room *room) {
  // A new run or an edit cannot be shown without a snapshot.
  if (room->pause_ticks_left == 1 || room->epoch != room->pause_epoch)
    pause_end(room);
  if (room->pause_ticks_left == 0)
    return false;

  if (room->pause_ticks_left-- % TICKS_PER_SECOND == 0) {
    Notice notice = {.type = NOTICE_PAUSE,
                     .tick = room->sim->tick,
                     .value = room->pause_ticks_left / TICKS_PER_SECOND};
    FOR_EACH_MEMBER (member, &room->roster)
      replicate_answer(room, member, notice);
  }
  room->paused_ticks++;
  return true;
}
