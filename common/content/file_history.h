// Dated copies of a level or a template, kept in a folder. The oldest are deleted first.
#pragma once

#include "common/content/content_files.h"

enum { HISTORY_MAX_COPIES = 1000 }; // In one folder, of all names together.

// Copies a file, and its dialogue if it has one, into `folder` under a dated name. Of the copies
// that have its name, the newest `keep` stay.
bool history_add_copy(const char *folder, const char *path, int keep, Error *error);

// Deletes all but the newest `keep` dated files, with their dialogue. With a `name`, only the
// copies of that name count.
void history_prune(const char *folder, const char *name, int keep);

// Whether a file in such a folder is a dated level or template, and not its dialogue.
bool history_holds(const char *file_name);
