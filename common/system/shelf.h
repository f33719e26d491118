// A folder of files that may take only so much disk. To make room, the oldest go.
// Every call waits for the disk, and one thread at a time makes them.
#pragma once

#include "common/system/folders.h"

enum { FILE_NAME_SIZE = 256, SHELF_MAX_FILES = 100000 };

typedef struct FileFacts {
  char name[FILE_NAME_SIZE];
  int64_t bytes, modified; // The second in seconds since 1970.
} FileFacts;

// Those in a folder with names that end so, oldest first. Release the list with free().
FileFacts *folder_survey(const char *folder, const char *ending, int *count);

// "2031-05-17 20:41", in the local time.
void format_date(char *text, size_t size, int64_t seconds);

// A name that sorts by the present time, and that no other file will have.
void dated_name(char name[FILE_NAME_SIZE], const char *about, const char *ending);

const char *undated_name(const char *name); // From `about` on; the whole of any other name.

typedef struct Shelf {
  char folder[PATH_SIZE];
  int64_t bytes_left;
  FileFacts *closed; // Those that may go, oldest first, from `first` on.
  int first, count, capacity;
} Shelf;

// Files in the subfolder `kept` count too, but never go.
void shelf_open(Shelf *shelf, const char *ending, const char *kept, int64_t most_bytes);
void shelf_release(Shelf *shelf);

// Makes the file if it must. Until it is closed, it stays.
bool shelf_append(Shelf *shelf, FileFacts *file, const void *bytes, size_t size, Error *error);
void shelf_close(Shelf *shelf, const FileFacts *file);

// Replaces the file `name`, which never goes, with a copy of `file` and some more bytes.
bool shelf_keep_copy(Shelf *shelf, const FileFacts *file, const void *more, size_t size,
                     const char *name, Error *error);
