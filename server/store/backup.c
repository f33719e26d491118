#include "server/store/backup.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "proto/link/keys.h"
#include "proto/replay/replay.h"

#define DISPLACED_ENDING ".before-backup"

enum { MAX_DEPTH = 8 };

// `relative` is a path within the data folder.
static bool is_left_out(const char *relative, bool is_folder) {
  if (is_folder)
    return strcmp(relative, "/" BACKUP_FOLDER) == 0 || strcmp(relative, "/lost+found") == 0;
  const char *name = strrchr(relative, '/');
  bool is_ordinary_replay =
      name == relative + strlen("/" REPLAY_FOLDER) &&
      strncmp(relative, "/" REPLAY_FOLDER "/", strlen("/" REPLAY_FOLDER "/")) == 0;
  return is_ordinary_replay || text_ends_with(relative, ".draft") ||
         strncmp(relative, "/" DATABASE_FILE, strlen("/" DATABASE_FILE)) == 0;
}

// Another server's data, such as an earlier backup, or this one as it is being made.
static bool holds_data(const char *folder) {
  char database[PATH_SIZE];
  char key[PATH_SIZE];
  text_format(database, sizeof database, "%s/" DATABASE_FILE, folder);
  text_format(key, sizeof key, "%s/" SERVER_KEY_FILE, folder);
  return file_exists(database) || file_exists(key);
}

static bool have_same_bytes(const char *path, const char *other_path) {
  Source one = {0};
  Source other = {0};
  Error ignored;
  bool is_same = source_read_up_to(&one, path, REPLAY_MAX_BYTES, &ignored) &&
                 source_read_up_to(&other, other_path, REPLAY_MAX_BYTES, &ignored) &&
                 one.size == other.size && memcmp(one.text, other.text, one.size) == 0;
  source_release(&one);
  source_release(&other);
  return is_same;
}

// A different file that is in the copy's way is renamed, and not overwritten.
static bool copy_file(const char *original, const char *copy, Error *error) {
  char displaced[PATH_SIZE];
  text_format(displaced, sizeof displaced, "%s" DISPLACED_ENDING, copy);
  if (file_exists(copy) && !have_same_bytes(original, copy) && !file_rename(copy, displaced, error))
    return false;

  // The original may have been deleted since it was listed, as a ranked time's replay is.
  return file_copy_checked(original, copy, REPLAY_MAX_BYTES, error) || !file_exists(original);
}

static bool is_empty(const char *folder) {
  FolderListing listing;
  Error ignored;
  bool has_nothing = folder_read(folder, &listing, &ignored) && listing.count == 0;
  free(listing.at);
  return has_nothing;
}

static bool copy_folder(const char *from, const char *to, const char *relative, int depth,
                        Error *error) {
  char folder[PATH_SIZE];
  text_format(folder, sizeof folder, "%s%s", from, relative);
  if (depth > 0 && (holds_data(folder) || path_is_same(folder, to)))
    return true;
  if (depth > MAX_DEPTH)
    return error_set(error, "%s: folders may nest %d deep", folder, MAX_DEPTH);

  FolderListing listing;
  bool is_copied = folder_read(folder, &listing, error);
  for (int i = 0; is_copied && i < listing.count; i++) {
    char inner[PATH_SIZE];
    char original[PATH_SIZE];
    char copy[PATH_SIZE];
    text_format(inner, sizeof inner, "%s/%s", relative, listing.at[i].name);
    text_format(original, sizeof original, "%s%s", from, inner);
    text_format(copy, sizeof copy, "%s%s", to, inner);
    if (is_left_out(inner, listing.at[i].is_folder))
      continue;
    is_copied = listing.at[i].is_folder ? copy_folder(from, to, inner, depth + 1, error)
                                        : copy_file(original, copy, error);
  }
  free(listing.at);
  return is_copied;
}

// The database goes last, so a backup that has one is whole.
bool backup_make(Database *database, const char *folder, Error *error) {
  if (holds_data(folder))
    return error_set(error, "%s already holds a server's data; name a new folder", folder);
  if (!folder_make(folder, error))
    return false;
  bool was_empty = is_empty(folder);

  // With this lock, no level is copied between the saving of its dialogue and of itself.
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/levels", database->folder);
  int lock = file_lock(path);
  bool has_files = copy_folder(database->folder, folder, "", 0, error);
  file_unlock(lock);

  text_format(path, sizeof path, "%s/" DATABASE_FILE, folder);
  return (has_files && database_copy(database, path, error)) ||
         error_prefix(error, "the backup in %s is not whole%s: ", folder,
                      was_empty ? "; delete it" : "");
}
