#include "common/content/file_history.h"

#include <stdlib.h>

#include "common/os/dated_files.h"
#include "common/os/files.h"

bool history_holds(const char *file_name) {
  return undated_name(file_name) != file_name && text_ends_with(file_name, ".yaml") &&
         !text_ends_with(file_name, ".dialogue.yaml");
}

void history_prune(const char *folder, const char *name, int keep) {
  FolderListing listing;
  Error ignored; // Nothing is lost if old copies stay.
  folder_read(folder, &listing, &ignored);
  for (int i = listing.count - 1; i >= 0; i--) {
    const char *file = listing.at[i].name;
    char own_name[NAME_SIZE];
    content_name_of(undated_name(file), own_name);
    if (!history_holds(file) || (name && !text_same_name(own_name, name)) || keep-- > 0)
      continue;

    char path[PATH_SIZE];
    char dialogue[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", folder, file);
    file_remove(path);
    if (content_find_companion(path, "dialogue", dialogue))
      file_remove(dialogue);
  }
  free(listing.at);
}

bool history_add_copy(const char *folder, const char *path, int keep, Error *error) {
  char name[NAME_SIZE];
  char dated[FILE_NAME_SIZE];
  char copy[PATH_SIZE];
  content_name_of(path, name);
  dated_name(dated, name, ".yaml");
  text_format(copy, sizeof copy, "%s/%s", folder, dated);

  // The dialogue goes first, so that a copy of the level is never without it.
  char dialogue[PATH_SIZE];
  char dialogue_copy[PATH_SIZE];
  content_find_companion(copy, "dialogue", dialogue_copy);
  if (content_find_companion(path, "dialogue", dialogue) &&
      !file_copy_checked(dialogue, dialogue_copy, SOURCE_MAX_BYTES, error))
    return false;
  if (!file_copy_checked(path, copy, SOURCE_MAX_BYTES, error))
    return false;
  history_prune(folder, name, keep);
  history_prune(folder, NULL, HISTORY_MAX_COPIES);
  return true;
}
