// Structs to and from SQL statements by their field tables. A field goes with the parameter or
// column of its name, and is skipped if there is none. Values are only ever bound, never spliced.
#pragma once

#include <sqlite3.h>

#include "common/schema/field.h"
#include "proto/wire/codec.h"

// What is bound must outlive the statement's run.
void columns_bind(sqlite3_stmt *statement, const FieldTable *table, const void *object);
void columns_bind_bytes(sqlite3_stmt *statement, const char *name, Bytes bytes);

bool columns_read(sqlite3_stmt *row, const FieldTable *table, void *object); // Checks each value.
Bytes columns_read_bytes(sqlite3_stmt *row, const char *name);
