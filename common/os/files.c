#include "common/os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/folders.h"

enum { READ_STEP = 64 * 1024 };

bool source_read_up_to(Source *source, const char *path, size_t max_bytes, Error *error) {
  *source = (Source){.name = path};
  FILE *file = fopen(path, "rb");
  if (!file)
    return error_set(error, "%s: %s", path, strerror(errno));
  struct stat status;
  bool too_large = fstat(fileno(file), &status) == 0 && (size_t)status.st_size > max_bytes;
  char *text = NULL;
  int capacity = 0;
  size_t size = 0;
  for (size_t got = READ_STEP; got == READ_STEP && !too_large;
       too_large = (size += got) > max_bytes) {
    text = memory_reserve(text, &capacity, (int)size + READ_STEP + 1, 1);
    got = fread(text + size, 1, READ_STEP, file);
  }
  bool ok = !ferror(file) || error_set(error, "%s: %s", path, strerror(errno));
  fclose(file);
  if (too_large)
    ok = error_set(error, "%s: too large; the limit is %zu MiB", path, max_bytes >> 20);
  if (ok)
    *source = (Source){path, text, size};
  else
    free(text);
  return ok;
}

bool source_read(Source *source, const char *path, Error *error) {
  return source_read_up_to(source, path, SOURCE_MAX_BYTES, error);
}

void source_release(Source *source) {
  free((void *)source->text);
  source->text = NULL;
}

bool file_exists(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

static bool write_whole(const char *path, const void *bytes, size_t size) {
  FILE *file = fopen(path, "wb");
  if (!file)
    return false;
  bool written =
      fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
  int cause = errno;
  bool closed = fclose(file) == 0;
  if (!written)
    errno = cause;
  return written && closed;
}

static void folder_of(const char *path, char folder[PATH_SIZE]) {
  const char *slash = strrchr(path, '/');
  if (slash)
    text_format(folder, PATH_SIZE, "%.*s", (int)(slash - path) + 1, path);
  else
    text_copy(folder, PATH_SIZE, ".");
}

// A new name survives a power cut only after its folder is synced.
static void sync_folder(const char *folder) {
  int opened = open(folder, O_RDONLY);
  if (opened < 0)
    return;
  fsync(opened);
  close(opened);
}

bool file_save(const char *path, const void *bytes, size_t size, Error *error) {
  char folder[PATH_SIZE];
  char draft[PATH_SIZE];
  folder_of(path, folder);
  text_format(draft, sizeof draft, "%s.draft", path);
  if (!folder_make(folder, error))
    return false;

  if (!write_whole(draft, bytes, size) || rename(draft, path) != 0) {
    error_write(error, "cannot save %s: %s", path, strerror(errno));
    unlink(draft);
    return false;
  }
  sync_folder(folder);
  return true;
}

bool file_create_private(const char *path, const void *bytes, size_t size, Error *error) {
  char folder[PATH_SIZE];
  char draft[PATH_SIZE];
  folder_of(path, folder);
  text_format(draft, sizeof draft, "%s.XXXXXX", path);
  if (!folder_make(folder, error))
    return false;
  int made = mkstemp(draft); // With mode 0600.
  if (made < 0)
    return error_set(error, "cannot save %s: %s", path, strerror(errno));
  close(made);

  // Unlike rename, link never replaces a file. But some file systems have no hard links.
  bool saved = write_whole(draft, bytes, size);
  if (saved && link(draft, path) != 0 && errno != EEXIST)
    saved = file_exists(path) || rename(draft, path) == 0;
  if (!saved)
    error_write(error, "cannot save %s: %s", path, strerror(errno));
  unlink(draft);
  sync_folder(folder);
  return saved;
}
