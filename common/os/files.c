#include "common/os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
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

FileStamp file_stamp(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0)
    return (FileStamp){0};
  return (FileStamp){status.st_size,
                     status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec};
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

bool file_remove(const char *path) {
  return unlink(path) == 0 || errno == ENOENT;
}

bool file_copy_checked(const char *from, const char *to, size_t max_bytes, Error *error) {
  Source original;
  Source copy = {0};
  bool is_copied = source_read_up_to(&original, from, max_bytes, error) &&
                   file_save(to, original.text, original.size, error) &&
                   source_read_up_to(&copy, to, max_bytes, error);
  if (is_copied && (copy.size != original.size || memcmp(copy.text, original.text, copy.size) != 0))
    is_copied = error_set(error, "%s does not read back as it was written", to);
  source_release(&original);
  source_release(&copy);
  return is_copied;
}

bool file_rename(const char *from, const char *to, Error *error) {
  if (rename(from, to) != 0)
    return error_set(error, "cannot save %s: %s", to, strerror(errno));
  char folder[PATH_SIZE];
  folder_of(to, folder);
  sync_folder(folder);
  return true;
}

static int lock_with(const char *path, int how) {
  int opened = open(path, O_RDONLY | O_CLOEXEC);
  if (opened < 0)
    return NO_LOCK;
  int result;
  do
    result = flock(opened, how);
  while (result != 0 && errno == EINTR);
  if (result == 0)
    return opened;
  close(opened);
  return NO_LOCK;
}

int file_lock(const char *path) {
  return lock_with(path, LOCK_EX);
}

int file_try_lock(const char *path) {
  return lock_with(path, LOCK_EX | LOCK_NB);
}

void file_unlock(int lock) {
  if (lock == NO_LOCK)
    return;
  flock(lock, LOCK_UN); // Closing alone would leave it held by a child process.
  close(lock);
}

void file_touch(const char *path) {
  struct timespec now; // Emscripten takes no times to mean 1970.
  clock_gettime(CLOCK_REALTIME, &now);
  utimensat(AT_FDCWD, path, (struct timespec[]){now, now}, 0);
}
