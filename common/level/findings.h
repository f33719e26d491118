// Things in a level that are probably mistakes, though it loads. server/review finds them.
#pragma once

#include "common/level/level.h"

enum { FINDINGS_MAX = 200, FINDINGS_MAX_OF_A_KIND = 50 };

typedef enum FindingFile { IN_LEVEL, IN_DIALOGUE, IN_ROUTE } FindingFile;

typedef struct Finding {
  FindingFile file;
  int line;       // 0 if the level did not come from a file.
  int32_t uid;    // Of the entity that it is about; or 0.
  char text[320]; // What is wrong, and a cure.
} Finding;

// A zeroed Findings has none.
typedef struct Findings {
  int count;
  Finding at[FINDINGS_MAX];
} Findings;

// Past the limit, these do nothing.
void findings_add(Findings *findings, const Entity *entity, const char *format, ...) PRINTF_LIKE(3);
void findings_add_line(Findings *findings, FindingFile file, int line, const char *format, ...)
    PRINTF_LIKE(4);

// What a level may name outside itself. Each list ends with NULL.
typedef struct KnownNames {
  const char *const *models, *const *levels;
} KnownNames;
