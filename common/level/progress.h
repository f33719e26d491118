// How a room's run of a level is going, and the events that mark it. The server decides both.
#pragma once

#include "common/schema/field.h"

typedef enum Assist {
  ASSIST_SLOW_TRAPS = 1 << 0,
  ASSIST_NO_DAMAGE = 1 << 1,
  ASSISTS_ALL = (1 << 2) - 1
} Assist;

typedef struct Progress {
  int32_t checkpoint; // The last one reached, or NOBODY.
  int32_t restores; // Counts every time that the team is put back, so a client knows not to smooth.
  int32_t deaths, launches, crumbs;
  int64_t start_tick;   // Of the run's clock.
  int64_t restore_tick; // When the team will be put back; 0 if it will not.
  int64_t finish_tick;  // 0 until the level is won.
  int32_t assists;
  bool assisted; // At any time in this run.
} Progress;

extern const FieldTable progress_table;

// The order is permanent: a type crosses the wire as its place in this list.
typedef enum EventType {
  EVENT_LAUNCH,
  EVENT_HIT,
  EVENT_DEATH,
  EVENT_CHECKPOINT,
  EVENT_RESPAWN,
  EVENT_FINISH,
  EVENT_TOPPLE,
  EVENT_BREAK,
  EVENT_RIDE,
  EVENT_DIALOGUE,
  EVENT_TRIP, // A roach is down.
  EVENT_COLLECT,
  EVENT_SLIP,   // The rope has slipped through a moving solid.
  EVENT_SCORCH, // It has begun to smoulder...
  EVENT_BURN,   // ...and it has burnt through.
  EVENT_SWITCH, // A plate has gone down or come up, or a capstan is fully wound.

  EVENT_TYPE_COUNT
} EventType;

extern const char *const event_names[];

typedef struct Event {
  int32_t type;
  int64_t tick;
  int32_t seat, entity; // Each may be NOBODY.
  Vec3 at;
  char name[NAME_SIZE]; // A dialogue's conversation.
} Event;

extern const FieldTable event_table;
