// Saving what players build: levels under FOLDER/levels, and templates in the user's own folder.
#pragma once

#include "common/content/level_files.h"
#include "common/level/group.h"

// Makes a typed name into a file's stem, or says why it cannot be one.
bool saved_name(const char *typed, char name[NAME_SIZE], Error *error);
// With its dialogue. `name` is checked, and may not be that of a shipped level.
bool level_save(const Level *level, const char *folder, const char *name, Error *error);

void template_list(FileNames *names); // The user's and the shipped ones.
bool template_load(Edit *group, const char *name, Error *error);
bool template_save(const Edit *group, const char *name, Error *error);
