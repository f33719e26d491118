// A folder of files that may take only so much disk. To make room, the oldest are deleted.
// Every call waits for the disk, and one thread at a time makes them.
#pragma once

#include "common/os/dated_files.h"

typedef struct QuotaFolder {
  char folder[PATH_SIZE];
  int64_t bytes_left;
  FileInfo *closed; // The files that may be deleted, oldest first, from `first` on.
  int first, count, capacity;
} QuotaFolder;

// Set `folder` first. Files in its subfolder `kept` count too, but are never deleted.
void quota_folder_open(QuotaFolder *quota, const char *ending, const char *kept, int64_t max_bytes);
void quota_folder_release(QuotaFolder *quota);

// Makes the file if it must. A file is not deleted to make room until it has been closed.
bool quota_folder_append(QuotaFolder *quota, FileInfo *file, const void *bytes, size_t size,
                         Error *error);
void quota_folder_close(QuotaFolder *quota, const FileInfo *file);

// Replaces the file `name`, which is never deleted, with a copy of `file` and some more bytes.
bool quota_folder_keep_copy(QuotaFolder *quota, const FileInfo *file, const void *more, size_t size,
                            const char *name, Error *error);
