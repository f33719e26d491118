// Saving what players build: levels under FOLDER/levels, and templates in the user's own folder.
// Nothing is replaced without consent, and what is replaced is first copied to the subfolder
// "replaced" beside it.
#pragma once

#include "common/content/level_files.h"
#include "common/level/group.h"

#define REPLACED_FOLDER "replaced"

enum { REPLACED_COPIES_KEPT = 10 }; // For each name.

// A file as someone last saved it. While it is unchanged, they may save over it without a question.
typedef struct SaveClaim {
  char name[NAME_SIZE]; // Empty if they have saved nothing.
  int64_t digest;
} SaveClaim;

typedef enum SaveOutcome {
  SAVE_DONE,
  SAVE_NEEDS_CONSENT, // The error says what is there, and what replacing it would lose.
  SAVE_FAILED,
} SaveOutcome;

// Makes a typed name into a file's stem, or says why it cannot be one.
bool saved_name(const char *typed, char name[NAME_SIZE], Error *error);

// Saves a level and its dialogue. The name may not be that of a shipped level, unless the folder
// already has its own. `claim` is updated if it is saved.
SaveOutcome level_save(const Level *level, const char *folder, const char *name, bool has_consent,
                       SaveClaim *claim, Error *error);

// The same, for a level that came from the file `origin`. If the name is new, the new file keeps
// that one's comments and layout. `origin` may be empty.
SaveOutcome level_save_as(const Level *level, const char *origin, const char *folder,
                          const char *name, bool has_consent, SaveClaim *claim, Error *error);

// Removes a saved level and its dialogue, after copying them to the folder of replaced files.
bool level_delete(const char *folder, const char *name, Error *error);

// Writes a level and its dialogue at `path`, with no question and no backup. It is for the files
// that the game itself manages.
bool level_write_file(const Level *level, const char *path, Error *error);

void template_list(FileNames *names); // The user's and the shipped ones.
bool template_load(Edit *group, const char *name, Error *error);
SaveOutcome template_save(const Edit *group, const char *name, bool has_consent, Error *error);
