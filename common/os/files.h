// Reading and writing whole files.
#pragma once

#include "common/base/error.h"
#include "common/base/source.h"

// Reads a whole file of at most SOURCE_MAX_BYTES. The source keeps `path` as its name.
bool source_read(Source *source, const char *path, Error *error);
bool source_read_up_to(Source *source, const char *path, size_t max_bytes, Error *error);
void source_release(Source *source);

bool file_exists(const char *path);

// Replaces a file atomically, and makes its folder. After a crash or a power cut there is either
// the old file or the whole new one.
bool file_save(const char *path, const void *bytes, size_t size, Error *error);

// Makes a file that only its owner can read. The file appears whole or not at all. If it already
// exists, even because another process has just made it, it is left alone and this succeeds.
bool file_create_private(const char *path, const void *bytes, size_t size, Error *error);
