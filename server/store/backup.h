// Copying a data folder while its server runs: the key, the saved levels and the database.
#pragma once

#include "server/store/database.h"

// It refuses a folder that already has a database or a key.
bool backup_make(Database *database, const char *folder, Error *error);
