// The database's tables, and entries as their rows. After a failure, the connection says why.
#pragma once

#include "server/store/entry.h"

struct sqlite3;

// For each version of the schema from 0, the SQL that makes it into the next.
extern const char *const rows_migrations[];

bool rows_write(struct sqlite3 *connection, const StoreEntry *entry);
// A row with a value out of range is left out, and left in the file.
bool rows_read(struct sqlite3 *connection, EntryReader *reader, void *context);
