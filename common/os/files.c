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

bool source_read_up_to(Source *source, const char *path, size_t most_bytes, Error *error) {
  *source = (Source){.name = path};
  FILE *file = fopen(path, "rb");
  if (!file)
    return error_set(error, "%s: %s", path, strerror(errno));
  struct stat status;
  bool too_large = fstat(fileno(file), &status) == 0 && (size_t)status.st_size > most_bytes;
  char *text = NULL;
  int capacity = 0;
  size_t size = 0;
  for (size_t got = READ_STEP; got == READ_STEP && !too_large;
       too_large = (size += got) > most_bytes) {
    text = memory_reserve(text, &capacity, (int)size + READ_STEP + 1, 1);
    got = fread(text + size, 1, READ_STEP, file);
  }
  bool ok = !ferror(file) || error_set(error, "%s: %s", path, strerror(errno));
  fclose(file);
  if (too_large)
    ok = error_set(error, "%s: too large; the limit is %zu MiB", path, most_bytes >> 20);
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

bool file_save(const char *path, const void *bytes, size_t size, Error *error) {
  char folder[PATH_SIZE] = ".";
  char draft[PATH_SIZE];
  const char *slash = strrchr(path, '/');
  if (slash)
    text_format(folder, sizeof folder, "%.*s", (int)(slash - path) + 1, path);
  text_format(draft, sizeof draft, "%s.draft", path);
  if (!folder_make(folder, error))
    return false;
  if (!write_whole(draft, bytes, size) || rename(draft, path) != 0) {
    error_write(error, "cannot save %s: %s", path, strerror(errno));
    unlink(draft);
    return false;
  }
  int entry = open(folder, O_RDONLY); // The new name must reach the disk too.
  if (entry >= 0) {
    fsync(entry);
    close(entry);
  }
  return true;
}
