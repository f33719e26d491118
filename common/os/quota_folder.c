#include "common/os/quota_folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"

enum { DISK_BLOCK = 4096 };

static int64_t on_disk(int64_t bytes) {
  return (bytes + DISK_BLOCK - 1) / DISK_BLOCK * DISK_BLOCK;
}

static void path_of(const QuotaFolder *quota, const char *name, char path[PATH_SIZE]) {
  text_format(path, PATH_SIZE, "%s/%s", quota->folder, name);
}

static void remove_oldest(QuotaFolder *quota) {
  char path[PATH_SIZE];
  const FileInfo *oldest = &quota->closed[quota->first++];
  path_of(quota, oldest->name, path);
  if (unlink(path) == 0 || errno == ENOENT)
    quota->bytes_left += on_disk(oldest->bytes);
}

static bool take_room(QuotaFolder *quota, int64_t bytes, Error *error) {
  while (quota->bytes_left < bytes && quota->first < quota->count)
    remove_oldest(quota);
  if (quota->bytes_left < bytes)
    return error_set(error, "%s has used all the disk that it may", quota->folder);
  quota->bytes_left -= bytes;
  return true;
}

void quota_folder_open(QuotaFolder *quota, const char *ending, const char *kept,
                       int64_t max_bytes) {
  char path[PATH_SIZE];
  int kept_count;
  path_of(quota, kept, path);
  FileInfo *kept_files = folder_list_by_age(path, ending, &kept_count);
  quota->closed = folder_list_by_age(quota->folder, ending, &quota->count);
  quota->capacity = quota->count;
  quota->bytes_left = max_bytes;
  for (int i = 0; i < kept_count; i++)
    quota->bytes_left -= on_disk(kept_files[i].bytes);
  for (int i = 0; i < quota->count; i++)
    quota->bytes_left -= on_disk(quota->closed[i].bytes);
  free(kept_files);
  Error over;
  take_room(quota, 0, &over);
}

void quota_folder_release(QuotaFolder *quota) {
  free(quota->closed);
}

bool quota_folder_append(QuotaFolder *quota, FileInfo *file, const void *bytes, size_t size,
                         Error *error) {
  char path[PATH_SIZE];
  path_of(quota, file->name, path);
  if ((file->bytes == 0 && !folder_make(quota->folder, error)) ||
      !take_room(quota, on_disk(file->bytes + (int64_t)size) - on_disk(file->bytes), error))
    return false;
  file->bytes += (int64_t)size;
  FILE *open = fopen(path, "ab");
  bool written = open && fwrite(bytes, 1, size, open) == size;
  written = open && fclose(open) == 0 && written;
  return written || error_set(error, "cannot write %s: %s", path, strerror(errno));
}

void quota_folder_close(QuotaFolder *quota, const FileInfo *file) {
  if (quota->count - quota->first >= FOLDER_MAX_FILES)
    remove_oldest(quota);
  if (quota->first > quota->count / 2) {
    quota->count -= quota->first;
    memmove(quota->closed, quota->closed + quota->first, (size_t)quota->count * sizeof *file);
    quota->first = 0;
  }
  quota->closed = memory_reserve(quota->closed, &quota->capacity, quota->count + 1, sizeof *file);
  quota->closed[quota->count++] = *file;
}

bool quota_folder_keep_copy(QuotaFolder *quota, const FileInfo *file, const void *more, size_t size,
                            const char *name, Error *error) {
  char from[PATH_SIZE];
  char to[PATH_SIZE];
  path_of(quota, file->name, from);
  path_of(quota, name, to);
  struct stat old;
  int64_t growth =
      on_disk(file->bytes + (int64_t)size) - (stat(to, &old) == 0 ? on_disk(old.st_size) : 0);
  Source source;
  if (!source_read_up_to(&source, from, (size_t)file->bytes, error))
    return false;
  char *copy = memory_alloc(source.size + size, 1);
  memcpy(copy, source.text, source.size);
  if (size > 0)
    memcpy(copy + source.size, more, size);
  bool has_room = take_room(quota, growth, error);
  bool saved = has_room && file_save(to, copy, source.size + size, error);
  quota->bytes_left += has_room && !saved ? growth : 0;
  free(copy);
  source_release(&source);
  return saved;
}
