// Paths and folders: where the game's assets and the user's own files are, and listing, making,
// locking and removing a folder.
#pragma once

#include <stddef.h>

#include "common/base/error.h"
#include "common/base/text.h"

enum { PATH_SIZE = 4096, FILE_NAME_SIZE = 256, FOLDER_MAX_FILES = 100000 };

typedef enum UserFolder { USER_CONFIG, USER_DATA } UserFolder;

// The path of a file under assets/, which is looked for beside and above the running program,
// or in DRAGLINE_ASSETS.
void asset_path(char path[PATH_SIZE], const char *relative);
// The same under the user's own folder for the game, which follows the XDG rules.
void user_path(char path[PATH_SIZE], UserFolder folder, const char *relative);

typedef struct FolderEntry {
  char name[FILE_NAME_SIZE];
  bool is_folder;
} FolderEntry;

// Release `at` with free().
typedef struct FolderListing {
  FolderEntry *at;
  int count;
} FolderListing;

// Lists a folder's files and folders, sorted by name. A folder that is missing is empty. Returns
// false, with an empty listing, if it cannot be read or has over FOLDER_MAX_FILES entries.
bool folder_read(const char *folder, FolderListing *listing, Error *error);

bool folder_exists(const char *folder);
// Whether this process could make a file in the folder, once it has made the folder.
bool folder_is_writable(const char *folder, Error *error);
bool folder_make(const char *folder, Error *error); // With its parents.
// With all that is in it. A link is removed, and not followed.
bool folder_remove(const char *folder, Error *error);

// Makes the folder, and holds a lock on it until the process ends. Returns false only if another
// process has the lock.
bool folder_lock(const char *folder);

bool folder_is_locked(const char *folder); // By any process.

// Puts the working folder in front of a relative path.
void path_make_absolute(char path[PATH_SIZE]);
// Replaces a leading "~" or "~/" with the home folder, as a shell would.
void path_expand_home(char *path, size_t size);
bool path_is_same(const char *a, const char *b); // Both exist, and are one file or folder.

// Where the browser client is, which `make web` builds. False if it is missing.
bool page_folder(char folder[PATH_SIZE]);
