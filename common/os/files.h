// Reading and writing whole files.
#pragma once

#include <stdint.h>

#include "common/base/error.h"
#include "common/base/source.h"

// Reads a whole file of at most SOURCE_MAX_BYTES. The source keeps `path` as its name.
bool source_read(Source *source, const char *path, Error *error);
bool source_read_up_to(Source *source, const char *path, size_t max_bytes, Error *error);
void source_release(Source *source);

bool file_exists(const char *path);

// Enough to notice that a file has changed. It is all zero for a missing file.
typedef struct FileStamp {
  int64_t bytes, modified_ns;
} FileStamp;

FileStamp file_stamp(const char *path);

static inline bool file_stamps_equal(FileStamp a, FileStamp b) {
  return a.bytes == b.bytes && a.modified_ns == b.modified_ns;
}

// Replaces a file atomically, and makes its folder. After a crash or a power cut there is either
// the old file or the whole new one.
bool file_save(const char *path, const void *bytes, size_t size, Error *error);

// Makes a file that only its owner can read. The file appears whole or not at all. If it already
// exists, even because another process has just made it, it is left alone and this succeeds.
bool file_create_private(const char *path, const void *bytes, size_t size, Error *error);

bool file_remove(const char *path); // True if it is gone, or was never there.
// Reads the copy back, and fails unless it is the same. The file may be `max_bytes` long.
bool file_copy_checked(const char *from, const char *to, size_t max_bytes, Error *error);
// Gives a finished file its real name, so that the change survives a power cut.
bool file_rename(const char *from, const char *to, Error *error);

// An advisory lock on a file or a folder that exists. It excludes other threads and processes, and
// ends with the process. Both return NO_LOCK on failure; only the first waits for the holder.
enum { NO_LOCK = -1 };

int file_lock(const char *path);
int file_try_lock(const char *path);
void file_unlock(int lock); // `lock` may be NO_LOCK.

void file_touch(const char *path); // Sets the time of its last change to now.
