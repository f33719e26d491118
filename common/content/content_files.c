#include "common/content/content_files.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/files.h"

const char *const YAML_ENDINGS[] = {".yaml", ".yml", NULL};

static const char *file_name_of(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

// From the last dot on. It is empty if there is no dot.
static const char *ending_of(const char *path) {
  const char *dot = strrchr(file_name_of(path), '.');
  return dot ? dot : path + strlen(path);
}

// The file's name without its folder and its ending.
static void stem_of(const char *path, char stem[FILE_NAME_SIZE]) {
  const char *file = file_name_of(path);
  text_format(stem, FILE_NAME_SIZE, "%.*s", (int)(ending_of(file) - file), file);
}

void content_name_of(const char *path, char name[NAME_SIZE]) {
  char stem[FILE_NAME_SIZE];
  stem_of(path, stem);
  text_to_name(name, NAME_SIZE, stem);
}

static bool is_companion(const char *file) {
  char stem[FILE_NAME_SIZE];
  stem_of(file, stem);
  return text_same_name(ending_of(stem), ".dialogue") || text_same_name(ending_of(stem), ".route");
}

// The place of the file's ending in the list, or -1 if the file is not content.
static int rank_of(const FolderEntry *entry, const char *const *endings) {
  if (entry->is_folder || entry->name[0] == '.' || is_companion(entry->name))
    return -1;
  for (int rank = 0; endings[rank]; rank++)
    if (text_same_name(ending_of(entry->name), endings[rank]))
      return rank;
  return -1;
}

static bool has_long_stem(const char *file) {
  return ending_of(file) - file >= NAME_SIZE;
}

// A quick test that most other files fail. A name has `_` for each letter that it cannot hold.
static bool may_have_name(const char *file, const char *name) {
  for (; *name; file++, name++)
    if (!*file || (*name != '_' && tolower((unsigned char)*file) != tolower((unsigned char)*name)))
      return false;
  return *file == '.';
}

// Of the files that have this name, the one that is used; or NULL. The earliest ending wins, and
// then the file that is spelled exactly as its name is.
static const FolderEntry *choose_file(const FolderListing *listing, const char *const *endings,
                                      const char *name) {
  const FolderEntry *best = NULL;
  int best_score = 0;
  for (int i = 0; i < listing->count; i++) {
    const FolderEntry *entry = &listing->at[i];
    if (!may_have_name(entry->name, name))
      continue;
    char own[NAME_SIZE];
    content_name_of(entry->name, own);
    int rank =
        text_same_name(own, name) && !has_long_stem(entry->name) ? rank_of(entry, endings) : -1;
    int score = 2 * rank + (strncmp(entry->name, own, strlen(own)) != 0);
    if (rank >= 0 && (!best || score < best_score)) {
      best = entry;
      best_score = score;
    }
  }
  return best;
}

static void warn(Warnings warnings, const Error *why) {
  if (warnings.warn)
    warnings.warn(warnings.context, why->text);
}

static bool has_name(const FileNames *names, const char *name) {
  for (int i = 0; i < names->count; i++)
    if (text_same_name(names->at[i], name))
      return true;
  return false;
}

static bool is_yaml(const FolderEntry *entry) {
  return rank_of(entry, YAML_ENDINGS) >= 0;
}

// Returns false, with the reason, if the file is left out.
static bool add_file(const FolderListing *listing, const FolderEntry *entry,
                     const char *const *endings, FileNames *names, Error *why) {
  char name[NAME_SIZE];
  content_name_of(entry->name, name);
  if (has_long_stem(entry->name))
    return error_set(why, "its name is longer than %d bytes", NAME_SIZE - 1);
  bool is_listed = has_name(names, name);
  if (!is_listed && names->count == FILE_NAMES_MAX)
    return error_set(why, "there are already %d", FILE_NAMES_MAX);
  const FolderEntry *used = choose_file(listing, endings, name);
  assert(used); // There is at least this file.
  if (used != entry && is_yaml(used) != is_yaml(entry))
    return true; // A glTF model, and the list of its collision shapes.
  if (used != entry)
    return error_set(why, "%s has the same name, '%s'", used->name, name);

  if (!is_listed)
    text_copy(names->at[names->count++], NAME_SIZE, name);
  return true;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(a, b);
}

void content_list(const char *folder, const char *const *endings, FileNames *names,
                  Warnings warnings) {
  FolderListing listing;
  Error why;
  if (!folder_read(folder, &listing, &why))
    warn(warnings, &why);

  for (int i = 0; i < listing.count; i++) {
    const FolderEntry *entry = &listing.at[i];
    if (rank_of(entry, endings) >= 0 && !add_file(&listing, entry, endings, names, &why)) {
      error_write_before(&why, "%s/%s: ", folder, entry->name);
      warn(warnings, &why);
    }
  }
  free(listing.at);
  qsort(names->at, (size_t)names->count, NAME_SIZE, compare_names);
}

bool content_find_listed(const char *folder, const FolderListing *listing,
                         const char *const *endings, const char *name, char path[PATH_SIZE]) {
  const FolderEntry *found = choose_file(listing, endings, name);
  if (found)
    text_format(path, PATH_SIZE, "%s/%s", folder, found->name);
  return found != NULL;
}

bool content_find(const char *folder, const char *const *endings, const char *name,
                  char path[PATH_SIZE]) {
  FolderListing listing;
  Error ignored; // content_list reports it.
  folder_read(folder, &listing, &ignored);
  bool is_found = content_find_listed(folder, &listing, endings, name, path);
  free(listing.at);
  return is_found;
}

bool content_find_companion(const char *level_path, const char *what, char path[PATH_SIZE]) {
  const char *file = file_name_of(level_path);
  text_format(path, PATH_SIZE, "%.*s.%s.yaml", (int)(ending_of(level_path) - level_path),
              level_path, what);
  if (file_exists(path))
    return true;

  // Look for another spelling. Only its letter case and its ending may differ.
  char folder[PATH_SIZE];
  text_format(folder, sizeof folder, "%.*s.", (int)(file - level_path), level_path);
  FolderListing listing;
  Error ignored;
  folder_read(folder, &listing, &ignored);
  bool is_found = false;
  for (const char *const *ending = YAML_ENDINGS; *ending && !is_found; ending++) {
    char wanted[FILE_NAME_SIZE];
    text_format(wanted, sizeof wanted, "%.*s.%s%s", (int)(ending_of(file) - file), file, what,
                *ending);
    for (int i = 0; i < listing.count && !is_found; i++) {
      is_found = text_same_name(listing.at[i].name, wanted);
      if (is_found)
        text_format(path, PATH_SIZE, "%.*s%s", (int)(file - level_path), level_path,
                    listing.at[i].name);
    }
  }
  free(listing.at);
  return is_found;
}

void file_names_point(const FileNames *names, const char *list[FILE_NAMES_MAX + 1]) {
  for (int i = 0; i < names->count; i++)
    list[i] = names->at[i];
  list[names->count] = NULL;
}
