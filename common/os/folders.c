#include "common/os/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/count.h"
#include "common/base/text.h"

enum { ASSET_SEARCH_DEPTH = 4 };

static void find_assets(char folder[PATH_SIZE]) {
  static const char *const places[] = {"assets", "share/dragline"};
  char above[PATH_SIZE] = "";
  ssize_t length = readlink("/proc/self/exe", above, sizeof above - 1);
  for (int depth = 0; length > 0 && depth < ASSET_SEARCH_DEPTH && strrchr(above, '/'); depth++) {
    *strrchr(above, '/') = '\0';
    for (int i = 0; i < COUNT_OF(places); i++) {
      text_format(folder, PATH_SIZE, "%s/%s/levels", above, places[i]);
      if (access(folder, F_OK) != 0)
        continue;
      *strrchr(folder, '/') = '\0';
      return;
    }
  }
  text_copy(folder, PATH_SIZE, "assets");
}

void asset_path(char path[PATH_SIZE], const char *relative) {
  const char *chosen = getenv("DRAGLINE_ASSETS");
  if (chosen && chosen[0])
    text_copy(path, PATH_SIZE, chosen);
  else
    find_assets(path);
  text_append(path, PATH_SIZE, "/");
  text_append(path, PATH_SIZE, relative);
}

void user_path(char path[PATH_SIZE], UserFolder folder, const char *relative) {
  const char *chosen = getenv(folder == USER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
  const char *home = getenv("HOME");
  if (chosen && chosen[0] == '/')
    text_format(path, PATH_SIZE, "%s/dragline", chosen);
  else
    text_format(path, PATH_SIZE, "%s/%s/dragline", home && home[0] ? home : ".",
                folder == USER_CONFIG ? ".config" : ".local/share");
  text_append(path, PATH_SIZE, relative[0] ? "/" : "");
  text_append(path, PATH_SIZE, relative);
}

static int compare_names(const void *a, const void *b) {
  return strcmp(a, b);
}

void folder_list(const char *folder, const char *ending, FileNames *names) {
  DIR *open = opendir(folder);
  if (!open)
    return;
  for (struct dirent *entry = readdir(open); entry && names->count < FILE_NAMES_MAX;
       entry = readdir(open)) {
    size_t stem = strcspn(entry->d_name, ".");
    if (stem == 0 || stem >= NAME_SIZE || !text_same_name(entry->d_name + stem, ending))
      continue;
    text_copy(names->at[names->count], stem + 1, entry->d_name);
    int same = 0;
    while (!text_same_name(names->at[same], names->at[names->count]))
      same++;
    names->count += same == names->count;
  }
  closedir(open);
  qsort(names->at, (size_t)names->count, NAME_SIZE, compare_names);
}

bool folder_make(const char *folder, Error *error) {
  char part[PATH_SIZE];
  for (size_t end = 1; end <= strlen(folder); end++) {
    if (folder[end] && folder[end] != '/')
      continue;
    text_format(part, sizeof part, "%.*s", (int)end, folder);
    if (access(part, F_OK) != 0 && mkdir(part, 0777) != 0 && errno != EEXIST)
      return error_set(error, "cannot make the folder %s: %s", part, strerror(errno));
  }
  return true;
}

bool folder_lock(const char *folder) {
  Error ignored; // Whatever is first saved there will report it.
  int held = folder_make(folder, &ignored) ? open(folder, O_RDONLY | O_DIRECTORY) : -1;
  if (held < 0 || flock(held, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return true;
  close(held);
  return false;
}

void path_make_absolute(char path[PATH_SIZE]) {
  char whole[PATH_SIZE];
  if (!path[0] || path[0] == '/' || !getcwd(whole, sizeof whole))
    return;
  text_append(whole, sizeof whole, "/");
  text_append(whole, sizeof whole, path);
  text_copy(path, PATH_SIZE, whole);
}
