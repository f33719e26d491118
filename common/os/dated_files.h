// Files that are kept in order of time, such as replays and autosaves: naming them by the date, and
// listing them by age.
#pragma once

#include "common/os/folders.h"

typedef struct FileInfo {
  char name[FILE_NAME_SIZE];
  int64_t bytes;
  int64_t modified_unix_seconds;
} FileInfo;

// The files in a folder whose names have this ending, oldest first. Release the list with free().
FileInfo *folder_list_by_age(const char *folder, const char *ending, int *count);

// "2031-05-17 20:41", in the local time.
void format_date(char *text, size_t size, int64_t seconds);

// "20310517-204100-0a1b2c3d-ABOUT.ENDING": it sorts by the present time, and is unique.
void dated_name(char name[FILE_NAME_SIZE], const char *about, const char *ending);

// What follows the date in a name from dated_name. Any other name is returned whole.
const char *undated_name(const char *name);
