#include "client/loadtest/room_log.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

int room_logs_enter(RoomLogs *logs, const char *code) {
  int vacant = logs->count;
  for (int room = 0; room < logs->count; room++) {
    if (strcmp(logs->at[room].code, code) == 0) {
      logs->at[room].bots++;
      return room;
    }
    if (logs->at[room].bots == 0)
      vacant = room;
  }
  if (vacant == logs->count)
    logs->at = memory_reserve(logs->at, &logs->capacity, ++logs->count, sizeof(RoomLog));
  logs->at[vacant] = (RoomLog){.bots = 1};
  text_copy(logs->at[vacant].code, NAME_SIZE, code);
  logs->entered++;
  return vacant;
}

void room_logs_leave(RoomLogs *logs, int room) {
  logs->at[room].bots--;
}

bool room_logs_hear(RoomLogs *logs, int room, const Event *event) {
  RoomLog *log = &logs->at[room];
  for (int i = 0; i < log->heard_count && i < ROOM_LOG_EVENTS; i++) {
    const HeardEvent *heard = &log->heard[i];
    if (heard->tick == event->tick && heard->type == event->type && heard->seat == event->seat &&
        heard->entity == event->entity)
      return false;
  }
  log->heard[log->heard_count++ % ROOM_LOG_EVENTS] =
      (HeardEvent){event->tick, event->type, event->seat, event->entity};
  return true;
}

void room_logs_release(RoomLogs *logs) {
  free(logs->at);
  *logs = (RoomLogs){0};
}
