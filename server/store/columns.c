#include "server/store/columns.h"

#include <string.h>

#include "common/base/text.h"

static int parameter_of(sqlite3_stmt *statement, const char *name) {
  char marked[NAME_SIZE];
  text_format(marked, sizeof marked, ":%s", name);
  return sqlite3_bind_parameter_index(statement, marked);
}

void columns_bind(sqlite3_stmt *statement, const FieldTable *table, const void *object) {
  for (const Field *field = table->fields; field < fields_end(table); field++) {
    int parameter = parameter_of(statement, field->name);
    if (parameter && field->type == FIELD_TEXT)
      sqlite3_bind_text(statement, parameter, field_of(field, object), -1, SQLITE_STATIC);
    else if (parameter)
      sqlite3_bind_int64(statement, parameter, field_get_whole(field, object));
  }
}

void columns_bind_bytes(sqlite3_stmt *statement, const char *name, Bytes bytes) {
  int parameter = parameter_of(statement, name);
  if (parameter)
    sqlite3_bind_blob64(statement, parameter, bytes.at, bytes.size, SQLITE_STATIC);
}

static int column_of(sqlite3_stmt *row, const char *name) {
  int column = sqlite3_column_count(row) - 1;
  while (column >= 0 && strcmp(sqlite3_column_name(row, column), name) != 0)
    column--;
  return column;
}

Bytes columns_read_bytes(sqlite3_stmt *row, const char *name) {
  int column = column_of(row, name);
  const void *at = column < 0 ? NULL : sqlite3_column_blob(row, column);
  return at ? (Bytes){at, (size_t)sqlite3_column_bytes(row, column)} : (Bytes){"", 0};
}

static bool read_field(sqlite3_stmt *row, const Field *field, void *object) {
  Error error;
  if (field->type == FIELD_TEXT) {
    Bytes text = columns_read_bytes(row, field->name);
    return field_set_text(field, object, text.at, text.size, &error);
  }
  int column = column_of(row, field->name);
  return column < 0 || field_set_whole(field, object, sqlite3_column_int64(row, column), &error);
}

bool columns_read(sqlite3_stmt *row, const FieldTable *table, void *object) {
  for (const Field *field = table->fields; field < fields_end(table); field++)
    if (!read_field(row, field, object))
      return false;
  return true;
}
