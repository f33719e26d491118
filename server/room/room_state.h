// The inside of a Room, for the files of this folder and for tests. Those files form layers, and
// each calls only the ones before it:
//
//   roster, replication, journal, run, presence, pause, level_change, votes, lobby, building,
//   kicks, requests, room
#pragma once

#include "proto/wire/journal.h"
#include "server/editing/edit_queue.h"
#include "server/room/inbox.h"
#include "server/room/roster.h"

enum { KICKED_KEPT = 16 };

// A level that the room will start as soon as it has been read.
typedef struct WantedLevel {
  char key[NAME_SIZE]; // Empty for none.
  int64_t asker;       // The member's token; 0 if it was a vote.
} WantedLevel;

struct Room {
  RoomServices *services;
  Inbox inbox;
  bool is_next_tick_unseen; // No snapshot will follow it.
  bool owes_tick;           // See room_ticks_due.

  // The run. run.c changes these.
  LoadedLevel *level;
  Sim *sim;
  int32_t run;        // Counts the runs.
  bool waiting;       // It is in its lobby, where those who have come may warm up.
  bool will_resume;   // The next run starts from the level's saved run.
  bool was_resumed;   // This run did not start at the beginning.
  bool team_changed;  // Someone has come or gone during this run.
  bool has_load_test; // A load test's bot has been in this room.

  // What the next tick's notices will report.
  bool run_started, seats_changed, level_edited;
  int edit_report_ticks; // Until an edit may next be reported.

  int32_t epoch;             // See Welcome.epoch.
  int32_t first_input_epoch; // Inputs of earlier epochs are dropped: their clock was set back.
  bool has_stepped;          // In this run.
  Recording *recording;      // The server's own recording of this run, or NULL.
  EditQueue *edits;          // NULL until someone builds.
  int deserted_ticks;

  Roster roster;
  RoomSettings settings;
  WantedLevel wanted;
  Credentials *kicked; // A ring of the last KICKED_KEPT who were removed, and may not return.
  int kicked_count;
  int32_t last_run;         // The run after which a draining server closes it.
  int64_t countdown_tick;   // When the players' last countdown reaches zero.
  int64_t paused_ticks;     // The total for which the sim's tick has stood still.
  int32_t pause_ticks_left; // Of an agreed pause; 0 if there is none.
  int32_t pause_epoch;
  SaveClaim claim;           // The room's last save, as of its edit queue's last result.
  char file_name[NAME_SIZE]; // What its level was last saved as; or empty.
  uint64_t shown_signals;    // A hash of the last NOTICE_SIGNALS, and of who was sent it.
  InputBlock block;          // The journal's unfinished block.
  SnapshotHistory history;
};
