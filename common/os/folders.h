// Where things are kept: the game's assets and the user's own folders, and saving into those.
#pragma once

#include <stddef.h>

#include "common/base/error.h"
#include "common/base/text.h"

enum { PATH_SIZE = 4096, FILE_NAMES_MAX = 256 };

typedef enum UserFolder { USER_CONFIG, USER_DATA } UserFolder;

// The path of a file under assets/, which is looked for beside and above the running program,
// or in DRAGLINE_ASSETS.
void asset_path(char path[PATH_SIZE], const char *relative);
// The same under the user's own folder for the game, which follows the XDG rules.
void user_path(char path[PATH_SIZE], UserFolder folder, const char *relative);

typedef struct FileNames {
  int count;
  char at[FILE_NAMES_MAX][NAME_SIZE];
} FileNames;

// Adds the NAME of each file called NAME + `ending` in a folder, unless it is there already, and
// sorts them all. A folder that is missing has none.
void folder_list(const char *folder, const char *ending, FileNames *names);
bool folder_make(const char *folder, Error *error); // With its parents.

// Makes the folder, and holds a lock on it until the process ends. Returns false only if another
// process has the lock.
bool folder_lock(const char *folder);

// Puts the working folder in front of a relative path.
void path_make_absolute(char path[PATH_SIZE]);
