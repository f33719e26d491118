#include "common/os/dated_files.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/random.h"

static int compare_ages(const void *first, const void *second) {
  const FileInfo *a = first;
  const FileInfo *b = second;
  return a->modified_unix_seconds == b->modified_unix_seconds
             ? strcmp(a->name, b->name)
             : (a->modified_unix_seconds > b->modified_unix_seconds) -
                   (a->modified_unix_seconds < b->modified_unix_seconds);
}

FileInfo *folder_list_by_age(const char *folder, const char *ending, int *count) {
  int capacity = 1;
  FileInfo *files = memory_alloc(1, sizeof *files);
  *count = 0;
  DIR *open = opendir(folder);
  if (!open)
    return files;
  for (struct dirent *entry = readdir(open); entry && *count < FOLDER_MAX_FILES;
       entry = readdir(open)) {
    struct stat status;
    const char *dot = strrchr(entry->d_name, '.');
    if (!dot || !text_same_name(dot, ending) ||
        fstatat(dirfd(open), entry->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode))
      continue;
    files = memory_reserve(files, &capacity, *count + 1, sizeof *files);
    files[*count] = (FileInfo){.bytes = status.st_size, .modified_unix_seconds = status.st_mtime};
    text_copy(files[(*count)++].name, FILE_NAME_SIZE, entry->d_name);
  }
  closedir(open);
  qsort(files, (size_t)*count, sizeof *files, compare_ages);
  return files;
}

void format_date(char *text, size_t size, int64_t seconds) {
  struct tm parts;
  if (!localtime_r(&(time_t){seconds}, &parts) || !strftime(text, size, "%Y-%m-%d %H:%M", &parts))
    text[0] = '\0';
}

void dated_name(char name[FILE_NAME_SIZE], const char *about, const char *ending) {
  char date[32] = "";
  struct tm parts;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (gmtime_r(&now.tv_sec, &parts))
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", &parts);

  // The microseconds keep names from one second in order, and the random digits keep them apart.
  text_format(name, FILE_NAME_SIZE, "%s-%05x%03x-%s%s", date, (unsigned)(now.tv_nsec / 1000),
              (unsigned)(os_random() & 0xfff), about, ending);
}

const char *undated_name(const char *name) {
  static const char pattern[] = "########-######-########-";
  for (size_t i = 0; i < strlen(pattern); i++)
    if (pattern[i] == '#' ? !isxdigit((unsigned char)name[i]) : name[i] != pattern[i])
      return name;
  return name + strlen(pattern);
}
