// The rooms that a swarm is in. Every bot in a room hears each event, and it must count once,
// whichever of them hears it first and whoever comes and goes.
#pragma once

#include "common/level/progress.h"

enum { ROOM_LOG_EVENTS = 64 }; // More than one bot can hear before another does.

typedef struct HeardEvent {
  int64_t tick;
  int32_t type, seat, entity;
} HeardEvent;

typedef struct RoomLog {
  char code[NAME_SIZE];
  int bots; // 0 if this log is free.
  int heard_count;
  HeardEvent heard[ROOM_LOG_EVENTS];
} RoomLog;

// A zeroed RoomLogs is an empty one.
typedef struct RoomLogs {
  RoomLog *at;
  int count, capacity;
  int entered; // Rooms so far, those since left included.
} RoomLogs;

// Returns the room's number, which holds until the bot leaves.
int room_logs_enter(RoomLogs *logs, const char *code);
void room_logs_leave(RoomLogs *logs, int room);
// False if another bot has heard it already.
bool room_logs_hear(RoomLogs *logs, int room, const Event *event);
void room_logs_release(RoomLogs *logs);
