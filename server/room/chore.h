// The slow part of what a builder asks for, as a job for the worker. It reads one finished level
// and makes another, so it needs no lock.
#pragma once

#include "common/level/edit.h"
#include "server/room/catalogue.h"

typedef enum ChoreType { CHORE_EDIT, CHORE_UNDO, CHORE_REDO, CHORE_GENERATE, CHORE_SAVE } ChoreType;

typedef struct Chore {
  ChoreType type;
  int64_t token; // Of the member who asked.
  Edit edit;
  BladeRunSpec order;
  char name[NAME_SIZE]; // To save under...
  const char *folder;   // ...and where.
  int32_t next_uid;

  Offer *base;
  Offer *result; // NULL if it failed.
  Edit undo;
  Error error;
} Chore;

void chore_run(Chore *chore);
void chore_release(Chore *chore); // On the tick's thread.
