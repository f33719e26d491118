// Entries in an SQLite file. Every call may wait for the disk, and one thread at a time makes them.
#pragma once

#include "server/store/entry.h"

#define DATABASE_FILE "dragline.sqlite"
#define BACKUP_FOLDER "backups" // In the data folder.

enum { DATABASE_VERSION = 3 };

// Set `folder`, and zero the rest. The file is opened when needed, and again after any failure.
typedef struct Database {
  char folder[PATH_SIZE];
  struct sqlite3 *connection;
  bool is_unusable; // It is damaged or from a later version, and is never written to.
} Database;

bool database_read(Database *database, EntryReader *reader, void *context, Error *error);
// All or none. When it returns true, they are on the disk.
bool database_write(Database *database, StoreEntry *const *entries, int count, Error *error);
bool database_copy(Database *database, const char *path, Error *error); // To a new file.
void database_close(Database *database);
