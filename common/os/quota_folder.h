// A folder of files that may take only so much disk. To make room, the oldest go.
// Every call waits for the disk, and one thread at a time makes them.
#pragma once

#include "common/os/folders.h"

typedef struct FileInfo {
  char name[FILE_NAME_SIZE];
  int64_t bytes;
  int64_t modified_unix_seconds;
} FileInfo;

// Those in a folder with names that end so, oldest first. Release the list with free().
FileInfo *folder_list_by_age(const char *folder, const char *ending, int *count);

// "2031-05-17 20:41", in the local time.
void format_date(char *text, size_t size, int64_t seconds);

// A name that sorts by the present time, and that no other file will have.
void dated_name(char name[FILE_NAME_SIZE], const char *about, const char *ending);

const char *undated_name(const char *name); // From `about` on; the whole of any other name.

typedef struct QuotaFolder {
  char folder[PATH_SIZE];
  int64_t bytes_left;
  FileInfo *closed; // Those that may go, oldest first, from `first` on.
  int first, count, capacity;
} QuotaFolder;

// Files in the subfolder `kept` count too, but never go.
void quota_folder_open(QuotaFolder *quota, const char *ending, const char *kept, int64_t max_bytes);
void quota_folder_release(QuotaFolder *quota);

// Makes the file if it must. Until it is closed, it stays.
bool quota_folder_append(QuotaFolder *quota, FileInfo *file, const void *bytes, size_t size,
                         Error *error);
void quota_folder_close(QuotaFolder *quota, const FileInfo *file);

// Replaces the file `name`, which never goes, with a copy of `file` and some more bytes.
bool quota_folder_keep_copy(QuotaFolder *quota, const FileInfo *file, const void *more, size_t size,
                            const char *name, Error *error);
