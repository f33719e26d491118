#include "common/os/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/count.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum { ASSET_SEARCH_DEPTH = 4 };

// Looks beside and above the running program for one of two folders that holds `marker`.
static bool find_near_program(char folder[PATH_SIZE], const char *built, const char *installed,
                              const char *marker) {
  const char *const places[] = {built, installed};
  char above[PATH_SIZE] = "";
  ssize_t length = readlink("/proc/self/exe", above, sizeof above - 1);
  for (int depth = 0; length > 0 && depth < ASSET_SEARCH_DEPTH && strrchr(above, '/'); depth++) {
    *strrchr(above, '/') = '\0';
    for (int i = 0; i < COUNT_OF(places); i++) {
      text_format(folder, PATH_SIZE, "%s/%s/%s", above, places[i], marker);
      if (access(folder, F_OK) != 0)
        continue;
      *strrchr(folder, '/') = '\0';
      return true;
    }
  }
  return false;
}

bool page_folder(char folder[PATH_SIZE]) {
  return find_near_program(folder, "web", "share/dragline/web", "index.html");
}

void asset_path(char path[PATH_SIZE], const char *relative) {
  const char *chosen = getenv("DRAGLINE_ASSETS");
  if (chosen && chosen[0])
    text_copy(path, PATH_SIZE, chosen);
  else if (!find_near_program(path, "assets", "share/dragline", "levels"))
    text_copy(path, PATH_SIZE, "assets");
  path_expand_home(path, PATH_SIZE);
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

static int compare_entries(const void *a, const void *b) {
  return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

static bool is_dot_entry(const struct dirent *entry) {
  return strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
}

static bool read_entries(DIR *open, FolderListing *listing) {
  int capacity = 0;
  for (struct dirent *entry; errno = 0, (entry = readdir(open));) {
    // Sockets, pipes and links that lead nowhere are left out. So is a file that has just gone.
    struct stat status = {.st_mode = S_IFREG};
    if (is_dot_entry(entry))
      continue;
    if (entry->d_type != DT_REG && fstatat(dirfd(open), entry->d_name, &status, 0) != 0) {
      if (errno == ENOENT || errno == ELOOP)
        continue;
      return false;
    }
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
      continue;

    if (listing->count == FOLDER_MAX_FILES) {
      errno = EOVERFLOW;
      return false;
    }
    listing->at = memory_reserve(listing->at, &capacity, listing->count + 1, sizeof(FolderEntry));
    FolderEntry *added = &listing->at[listing->count++];
    text_copy(added->name, sizeof added->name, entry->d_name);
    added->is_folder = S_ISDIR(status.st_mode);
  }
  return errno == 0;
}

bool folder_read(const char *folder, FolderListing *listing, Error *error) {
  *listing = (FolderListing){0};
  DIR *open = opendir(folder);
  if (!open)
    return errno == ENOENT || error_set(error, "%s: %s", folder, strerror(errno));

  bool read = read_entries(open, listing) || error_set(error, "%s: %s", folder, strerror(errno));
  closedir(open);
  if (!read) {
    free(listing->at);
    *listing = (FolderListing){0};
  }
  if (listing->count > 0)
    qsort(listing->at, (size_t)listing->count, sizeof(FolderEntry), compare_entries);
  return read;
}

bool folder_exists(const char *folder) {
  struct stat status;
  return stat(folder, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_is_writable(const char *folder, Error *error) {
  char nearest[PATH_SIZE]; // The deepest folder on the way to it that exists.
  text_copy(nearest, sizeof nearest, folder);
  path_make_absolute(nearest);
  while (!folder_exists(nearest) && strrchr(nearest, '/') > nearest)
    *strrchr(nearest, '/') = '\0';
  if (!folder_exists(nearest))
    text_copy(nearest, sizeof nearest, "/");
  return access(nearest, W_OK) == 0 || error_set(error, "%s: %s", nearest, strerror(errno));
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

bool folder_is_locked(const char *folder) {
  int opened = open(folder, O_RDONLY | O_DIRECTORY);
  if (opened < 0)
    return false;
  bool is_locked = flock(opened, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  close(opened);
  return is_locked;
}

void path_expand_home(char *path, size_t size) {
  const char *home = getenv("HOME");
  if (path[0] != '~' || (path[1] && path[1] != '/') || !home || !home[0])
    return;
  char expanded[PATH_SIZE];
  text_format(expanded, sizeof expanded, "%s%s", home, path + 1);
  text_copy(path, size, expanded);
}

bool path_is_same(const char *a, const char *b) {
  struct stat first;
  struct stat second;
  return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

// It does not use folder_read, which leaves out sockets and links that lead nowhere.
bool folder_remove(const char *folder, Error *error) {
  DIR *open = opendir(folder);
  bool is_emptied = true;
  for (struct dirent *entry; open && is_emptied && (entry = readdir(open));) {
    if (is_dot_entry(entry))
      continue;
    char path[PATH_SIZE];
    struct stat status;
    text_format(path, sizeof path, "%s/%s", folder, entry->d_name);
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
      is_emptied = folder_remove(path, error);
    else
      unlink(path);
  }
  if (open)
    closedir(open);
  return is_emptied &&
         (rmdir(folder) == 0 || error_set(error, "cannot remove %s: %s", folder, strerror(errno)));
}
