// Finds levels, templates and models in a folder by name, however their files are spelled.
//
// A file's name is its stem in lower case, with '_' for each character that a name cannot have. So
// "Mine.YAML" and "mine.yml" are both "mine", and "mine.v2.yaml" is "mine_v2".
#pragma once

#include "common/os/folders.h"

enum { FILE_NAMES_MAX = 256 };

// Lists of endings. Each ends with NULL, and where two files have one name the earlier ending wins.
extern const char *const YAML_ENDINGS[];

typedef struct FileNames {
  int count;
  char at[FILE_NAMES_MAX][NAME_SIZE];
} FileNames;

// The same names, as the list that text_choose takes.
void file_names_point(const FileNames *names, const char *list[FILE_NAMES_MAX + 1]);

// A callback that is told of each file that is left out, and why. `warn` may be NULL.
typedef struct Warnings {
  void (*warn)(void *context, const char *text);
  void *context;
} Warnings;

void content_name_of(const char *path, char name[NAME_SIZE]);

// Adds the names that are not already in `names`, and sorts them all. Hidden files, and a level's
// dialogue and route, have no name.
void content_list(const char *folder, const char *const *endings, FileNames *names,
                  Warnings warnings);
bool content_find(const char *folder, const char *const *endings, const char *name,
                  char path[PATH_SIZE]);
// The same, in a folder that has already been read.
bool content_find_listed(const char *folder, const FolderListing *listing,
                         const char *const *endings, const char *name, char path[PATH_SIZE]);

// The file that goes with a level's: for "x.yaml" and "route", "x.route.yaml" in any spelling.
// If there is none, it returns false, and `path` is where one would be made.
bool content_find_companion(const char *level_path, const char *what, char path[PATH_SIZE]);
