// An input tape: what each seat holds from which tick, for running a level with no players.
#pragma once

#include "common/motion/character.h"
#include "common/schema/document.h"

enum { TAPE_FORMAT = 1 };

typedef struct TapeRow {
  int64_t tick;
  int32_t seat;
  Vec3 move, aim;
  int32_t hold;
  int order; // In the file: of two rows for one seat and tick, the later wins.
} TapeRow;

typedef struct Tape {
  char from[NAME_SIZE];    // The id of the checkpoint at which it starts; or empty.
  int32_t team[SEATS_MAX]; // Each seat's species, in place of the level's own...
  int team_count;          // ...unless this is 0.
  TapeRow *rows;           // By tick.
  int count, next;
  Input inputs[SEATS_MAX];
} Tape;

// A zeroed Tape is an empty one. Release it whether or not this succeeds.
bool tape_parse(Tape *tape, Source source, int seat_count, Error *error);
void tape_release(Tape *tape);

// The inputs for the step that starts `tick` ticks into the run. Ticks must not go back.
const Input *tape_inputs(Tape *tape, int64_t tick);
