// The server's list of levels, in words, for the menus that show it.
#pragma once

#include "client/session/replica.h"

enum { LEVEL_TITLE_SIZE = 160, BEST_TIME_SIZE = 32 };

// An empty one if the server has not sent it.
LevelSummary summary_find(const Replica *replica, const char *key);
void summary_describe_best(const LevelSummary *summary, char text[BEST_TIME_SIZE]);
void summary_describe_title(const LevelList *levels, const char *key, const char *name,
                            char title[LEVEL_TITLE_SIZE]);
