#include "server/store/backup.h"

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "proto/link/keys.h"

static bool copy_if_there(const char *from, const char *to, const char *name, Error *error) {
  char path[PATH_SIZE];
  char copy[PATH_SIZE];
  text_format(path, sizeof path, "%s/%s", from, name);
  text_format(copy, sizeof copy, "%s/%s", to, name);
  if (!file_exists(path))
    return true;
  Source source;
  bool copied =
      source_read(&source, path, error) && file_save(copy, source.text, source.size, error);
  source_release(&source);
  return copied;
}

static bool copy_levels(const char *from, const char *to, Error *error) {
  static const char *const endings[] = {".dialogue.yaml", ".yaml"};
  char path[PATH_SIZE];
  FileNames names = {0};
  text_format(path, sizeof path, "%s/levels", from);
  folder_list(path, ".yaml", &names);
  for (int i = 0; i < names.count; i++)
    for (int k = 0; k < COUNT_OF(endings); k++) {
      text_format(path, sizeof path, "levels/%s%s", names.at[i], endings[k]);
      if (!copy_if_there(from, to, path, error))
        return false;
    }
  return true;
}

// The database goes last, so a backup that has one is whole.
bool backup_make(Database *database, const char *folder, Error *error) {
  char path[PATH_SIZE];
  char key_path[PATH_SIZE];
  text_format(path, sizeof path, "%s/" DATABASE_FILE, folder);
  text_format(key_path, sizeof key_path, "%s/" SERVER_KEY_FILE, folder);
  if (file_exists(path) || file_exists(key_path))
    return error_set(error, "%s already holds a server's data; name a new folder", folder);
  return copy_if_there(database->folder, folder, SERVER_KEY_FILE, error) &&
         copy_levels(database->folder, folder, error) && database_copy(database, path, error);
}
