// Copies a data folder while its server runs: everything but earlier backups and the recordings of
// ordinary runs. Each copy is checked, and any file that cannot be read fails the whole backup.
#pragma once

#include "server/store/database.h"

// It refuses a folder that already has a database or a key. Any other file in the folder is kept;
// one that is in the way gets the ending ".before-backup".
bool backup_make(Database *database, const char *folder, Error *error);
