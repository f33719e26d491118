#include "server/store/database.h"

#include <sqlite3.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "server/store/rows.h"

enum { BUSY_TIMEOUT_MS = 1000 };

void database_close(Database *database) {
  sqlite3_close(database->connection);
  database->connection = NULL;
}

// Closing also rolls back whatever was begun.
static bool fail(Database *database, Error *error) {
  sqlite3 *connection = database->connection;
  int code = sqlite3_errcode(connection);
  int cause = sqlite3_system_errno(connection);
  database->is_unusable = code == SQLITE_NOTADB || code == SQLITE_CORRUPT;
  error_write(error, "%s/" DATABASE_FILE ": %s", database->folder, sqlite3_errmsg(connection));
  if (cause && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
    text_format(error->text + strlen(error->text), sizeof error->text - strlen(error->text),
                " (%s)", strerror(cause));
  database_close(database);
  return false;
}

static bool execute(Database *database, const char *sql) {
  return sqlite3_exec(database->connection, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool read_version(Database *database, int *version) {
  sqlite3_stmt *statement = NULL;
  sqlite3_prepare_v2(database->connection, "PRAGMA user_version", -1, &statement, NULL);
  bool read = statement && sqlite3_step(statement) == SQLITE_ROW;
  *version = read ? sqlite3_column_int(statement, 0) : 0;
  sqlite3_finalize(statement);
  return read;
}

static bool create_tables(Database *database) {
  char mark[64];
  text_format(mark, sizeof mark, "PRAGMA user_version = %d; COMMIT", DATABASE_VERSION);
  return execute(database, "BEGIN IMMEDIATE") && execute(database, rows_schema) &&
         execute(database, mark);
}

static bool open_file(Database *database, Error *error) {
  if (database->connection)
    return true;
  char path[PATH_SIZE];
  int version;
  // SQLite would take a name that starts with "file:" for a URI.
  text_format(path, sizeof path, "%s%s/" DATABASE_FILE, database->folder[0] == '/' ? "" : "./",
              database->folder);
  if (!folder_make(database->folder, error))
    return false;
  if (sqlite3_open(path, &database->connection) != SQLITE_OK)
    return fail(database, error);
  sqlite3_busy_timeout(database->connection, BUSY_TIMEOUT_MS);
  // A rollback journal, since a write-ahead log cannot even be read on a read-only disk.
  if (!execute(database, "PRAGMA synchronous = EXTRA") || !read_version(database, &version) ||
      (version == 0 && !create_tables(database)))
    return fail(database, error);
  if (version <= DATABASE_VERSION)
    return true;
  database->is_unusable = true;
  database_close(database);
  return error_set(error, "%s: its schema is version %d, and the newest that this one reads is %d",
                   path, version, DATABASE_VERSION);
}

bool database_read(Database *database, EntryReader *reader, void *context, Error *error) {
  return open_file(database, error) &&
         (rows_read(database->connection, reader, context) || fail(database, error));
}

bool database_write(Database *database, StoreEntry *const *entries, int count, Error *error) {
  if (!open_file(database, error))
    return false;
  bool written = execute(database, "BEGIN IMMEDIATE");
  for (int i = 0; i < count && written; i++)
    written = rows_write(database->connection, entries[i]);
  return (written && execute(database, "COMMIT")) || fail(database, error);
}

bool database_copy(Database *database, const char *path, Error *error) {
  if (!open_file(database, error))
    return false;
  sqlite3_int64 size = 0;
  unsigned char *bytes =
      execute(database, "BEGIN") ? sqlite3_serialize(database->connection, "main", &size, 0) : NULL;
  bool copied = bytes && execute(database, "COMMIT") ? file_save(path, bytes, (size_t)size, error)
                                                     : fail(database, error);
  sqlite3_free(bytes);
  return copied;
}
