#include "client/loadtest/level_advice.h"

#include "common/content/level_files.h"

bool advise_own_copy(Error *error, const char *level) {
  char path[PATH_SIZE];
  if (!level_locate(level, path, &(Error){0}))
    error_write_before(error, "bots need their own copy of a level, even if the server has it: ");
  return false;
}

bool advise_wandering(Error *error, const char *option) {
  Error cause = *error;
  return error_set(error, "%s; with %s, they play without a route", cause.text, option);
}
