#include "client/game/stored_seat.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/tick.h"
#include "common/os/clock.h"
#include "common/os/dated_files.h"
#include "common/os/files.h"
#include "common/schema/document.h"
#include "common/schema/writer.h"

#define SEAT_FOLDER "seats"

enum {
  TOUCH_SECONDS = 60,
  STORED_SEAT_SECONDS = 600, // An older file is deleted. A server keeps a seat for half as long.
};

// The file's contents. The token is text, since YAML numbers do not hold 63 bits exactly.
typedef struct SeatFile {
  char invite[ADDRESS_SIZE], level[NAME_SIZE], token[24];
} SeatFile;

static const Field fields[] = {
    FIELD(1, SeatFile, invite, .flags = 0),
    FIELD(2, SeatFile, level, .flags = 0),
    FIELD(3, SeatFile, token, .flags = 0),
};
static const FieldTable table = FIELD_TABLE(SeatFile, fields);

static bool read_seat(StoredSeat *seat) {
  static const char *const others[] = {"format", NULL};
  Source source;
  Error ignored;
  if (!source_read(&source, seat->path, &ignored))
    return false;
  Document document;
  SeatFile file;
  bool is_read =
      document_parse(&document, source, &ignored) &&
      document_check_format(&document, SEAT_FORMAT, &ignored) &&
      document_read(&document, document.root, &(Binding){&table, &file}, 1, others, &ignored) &&
      address_parse(&seat->address, file.invite, &ignored);
  if (is_read) {
    text_copy(seat->level, sizeof seat->level, file.level);
    seat->token = strtoll(file.token, NULL, 10);
  }
  document_release(&document);
  source_release(&source);
  return is_read;
}

static bool is_wanted(const StoredSeat *seat, const Address *server, const Hello *hello) {
  return strcmp(seat->address.host, server->host) == 0 && seat->address.port == server->port &&
         (!hello->room[0] || text_same_name(hello->room, seat->address.room)) &&
         (!hello->level[0] || text_same_name(hello->level, seat->level));
}

bool stored_seat_take(StoredSeat *seat, const Address *server, const Hello *hello) {
  char folder[PATH_SIZE];
  int count;
  user_path(folder, USER_DATA, SEAT_FOLDER);
  FileInfo *files = folder_list_by_age(folder, ".yaml", &count);
  *seat = (StoredSeat){0};
  for (int i = count - 1; i >= 0 && !seat->path[0]; i--) {
    text_format(seat->path, PATH_SIZE, "%s/%s", folder, files[i].name);
    seat->lock = file_try_lock(seat->path);
    if (seat->lock != NO_LOCK &&
        clock_unix_seconds() - files[i].modified_unix_seconds > STORED_SEAT_SECONDS)
      stored_seat_forget(seat);
    else if (seat->lock == NO_LOCK || !read_seat(seat) ||
             (server && !is_wanted(seat, server, hello)))
      stored_seat_release(seat);
  }
  free(files);
  return seat->path[0];
}

// If the disk refuses, the game goes on. The seat then lasts only as long as the process.
static void write_seat(StoredSeat *seat) {
  SeatFile file;
  address_format(&seat->address, file.invite, sizeof file.invite);
  text_copy(file.level, sizeof file.level, seat->level);
  text_format(file.token, sizeof file.token, "%" PRId64, seat->token);
  Writer writer = {0};
  writer_add(&writer, "format: %d\n", SEAT_FORMAT);
  for (const Field *field = fields; field < fields_end(&table); field++) {
    writer_add_field(&writer, field, &file);
    writer_add(&writer, "\n");
  }

  char name[FILE_NAME_SIZE];
  Error ignored;
  dated_name(name, "seat", ".yaml");
  user_path(seat->path, USER_DATA, SEAT_FOLDER "/");
  text_append(seat->path, PATH_SIZE, name);
  file_create_private(seat->path, writer.text, (size_t)writer.size, &ignored);
  seat->lock = file_try_lock(seat->path);
  free(writer.text);
}

void stored_seat_keep(StoredSeat *seat, const Address *server, const Hello *hello, int64_t now_us) {
  if (seat->token != hello->token) {
    stored_seat_forget(seat);
    seat->address = *server;
    seat->token = hello->token;
    text_copy(seat->address.room, sizeof seat->address.room, hello->room);
    text_copy(seat->level, sizeof seat->level, hello->level);
    write_seat(seat);
  }
  if (seat->touched_us == 0 || now_us - seat->touched_us > TOUCH_SECONDS * MICROSECONDS) {
    seat->touched_us = now_us;
    file_touch(seat->path);
  }
}

void stored_seat_release(StoredSeat *seat) {
  if (seat->path[0])
    file_unlock(seat->lock);
  *seat = (StoredSeat){0};
}

void stored_seat_forget(StoredSeat *seat) {
  if (seat->path[0])
    file_remove(seat->path);
  stored_seat_release(seat);
}
