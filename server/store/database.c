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
  if (database->is_unusable)
    text_append(error->text, sizeof error->text,
                "; restore it from a backup, or move it away to start afresh");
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

// All the steps are one transaction, so a crash leaves the old version whole.
static bool migrate(Database *database) {
  int version;
  if (!execute(database, "BEGIN IMMEDIATE") || !read_version(database, &version))
    return false;
  for (; version < DATABASE_VERSION; version++)
    if (!execute(database, rows_migrations[version]))
      return false;

  char commit[64];
  text_format(commit, sizeof commit, "PRAGMA user_version = %d; COMMIT", version);
  return execute(database, commit);
}

// Copies one open database into another, page by page. A page that cannot be read fails it.
static bool copy_pages(sqlite3 *from, sqlite3 *to) {
  sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
  bool is_whole = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
  return sqlite3_backup_finish(backup) == SQLITE_OK && is_whole;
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
  if (!execute(database, "PRAGMA synchronous = EXTRA") || !read_version(database, &version))
    return fail(database, error);
  if (version >= 0 && version <= DATABASE_VERSION)
    return true;

  database->is_unusable = true;
  database_close(database);
  return error_set(error, "%s: its schema is version %d, and the newest that this one reads is %d",
                   path, version, DATABASE_VERSION);
}

static bool open_and_migrate(Database *database, Error *error) {
  int version;
  if (!open_file(database, error))
    return false;
  if (!read_version(database, &version))
    return fail(database, error);
  if (version == DATABASE_VERSION)
    return true;

  // The copy lets the host go back to the older server.
  char folder[PATH_SIZE];
  char copy[PATH_SIZE];
  text_format(folder, sizeof folder, "%s/" BACKUP_FOLDER, database->folder);
  text_format(copy, sizeof copy, "%s/dragline-version-%d.sqlite", folder, version);
  if (version > 0 && !(folder_make(folder, error) && database_copy(database, copy, error)))
    return error_prefix(error, "the database is not upgraded without a backup: ");
  return migrate(database) || fail(database, error);
}

// An old file on a full or read-only disk cannot be migrated, but a copy of it in memory can.
static bool read_migrated_copy(Database *database, EntryReader *reader, void *context) {
  Database copy = {0};
  Error ignored;
  bool is_read = open_file(database, &ignored) &&
                 sqlite3_open(":memory:", &copy.connection) == SQLITE_OK &&
                 copy_pages(database->connection, copy.connection) && migrate(&copy) &&
                 rows_read(copy.connection, reader, context);
  database_close(&copy);
  database_close(database);
  return is_read;
}

bool database_read(Database *database, EntryReader *reader, void *context, Error *error) {
  if (open_and_migrate(database, error))
    return rows_read(database->connection, reader, context) || fail(database, error);
  if (!database->is_unusable)
    read_migrated_copy(database, reader, context);
  return false;
}

bool database_write(Database *database, StoreEntry *const *entries, int count, Error *error) {
  if (!open_and_migrate(database, error))
    return false;
  bool written = execute(database, "BEGIN IMMEDIATE");
  for (int i = 0; i < count && written; i++)
    written = rows_write(database->connection, entries[i]);
  return (written && execute(database, "COMMIT")) || fail(database, error);
}

static bool passes_integrity_check(sqlite3 *connection) {
  sqlite3_stmt *check = NULL;
  sqlite3_prepare_v2(connection, "PRAGMA integrity_check", -1, &check, NULL);
  bool is_sound = check && sqlite3_step(check) == SQLITE_ROW &&
                  strcmp((const char *)sqlite3_column_text(check, 0), "ok") == 0;
  sqlite3_finalize(check);
  return is_sound;
}

bool database_copy(Database *database, const char *path, Error *error) {
  // A new connection has no pages cached, so the copy is of what is really on the disk.
  database_close(database);
  if (!open_file(database, error))
    return false;
  char draft[PATH_SIZE];
  text_format(draft, sizeof draft, "%s%s.draft", path[0] == '/' ? "" : "./", path);
  file_remove(draft);

  sqlite3 *copy;
  bool is_copied =
      (sqlite3_open(draft, &copy) == SQLITE_OK && copy_pages(database->connection, copy)) ||
      error_set(error, "cannot copy %s/" DATABASE_FILE ": %s", database->folder,
                sqlite3_errmsg(copy));
  if (is_copied && !passes_integrity_check(copy))
    is_copied = error_set(error, "%s/" DATABASE_FILE " is damaged, so no backup was made",
                          database->folder);
  sqlite3_close(copy);

  if (!is_copied)
    file_remove(draft);
  return is_copied && file_rename(draft, path, error);
}
