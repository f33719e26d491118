#include "server/store/rows.h"

#include <sqlite3.h>
#include <string.h>

#include "common/motion/species.h"
#include "server/store/columns.h"

// `bookmarks` holds the saved runs. Its room is '' for local play.
static const char VERSION_1[] =
    "CREATE TABLE IF NOT EXISTS rooms (key TEXT PRIMARY KEY, is_private INT, waiting INT,"
    " password_hash TEXT, opener INT, run INT, characters INT,"
    " species_0 INT, species_1 INT, species_2 INT, species_3 INT);"
    "CREATE TABLE IF NOT EXISTS members (room TEXT, token INT, name TEXT, seats INT, arrival INT,"
    " ready INT, builder INT, fills_seats INT, PRIMARY KEY (room, token));"
    "CREATE TABLE IF NOT EXISTS bookmarks (room TEXT, level TEXT, fingerprint INT, tick INT,"
    " checkpoint INT, restores INT, deaths INT, launches INT, start_tick INT, finish_tick INT,"
    " assists INT, assisted INT, awake BLOB, states BLOB, PRIMARY KEY (room, level));"
    "CREATE TABLE IF NOT EXISTS best_times (key TEXT, fingerprint INT, ticks INT, players TEXT,"
    " replay TEXT, at TEXT DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (key, fingerprint));"
    "CREATE TABLE IF NOT EXISTS bans (key TEXT PRIMARY KEY, at TEXT DEFAULT CURRENT_TIMESTAMP);";

// `level` is a level message. `saved_as` and `saved_digest` are the room's SaveClaim.
static const char VERSION_2[] =
    "CREATE TABLE room_levels (room TEXT PRIMARY KEY, level BLOB);"
    "ALTER TABLE rooms ADD COLUMN saved_as TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE rooms ADD COLUMN saved_digest INT NOT NULL DEFAULT 0;"
    "ALTER TABLE bookmarks ADD COLUMN checkpoint_id TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE bookmarks ADD COLUMN crumbs INT NOT NULL DEFAULT 0;"
    "ALTER TABLE members ADD COLUMN benched_seats INT NOT NULL DEFAULT 0;";

static const char VERSION_3[] =
    "ALTER TABLE bans ADD COLUMN reason TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE bans ADD COLUMN until INT NOT NULL DEFAULT 0;"
    "ALTER TABLE bans ADD COLUMN banned_by TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE bans ADD COLUMN name TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE bans ADD COLUMN player_id TEXT NOT NULL DEFAULT '';"
    "CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT, is_moderator INT, is_allowed INT,"
    " seen INT);"
    "CREATE TABLE levels (key TEXT PRIMARY KEY, author_id TEXT, author TEXT, is_hidden INT,"
    " awaits_approval INT, rotation INT);"
    "CREATE TABLE times (key TEXT PRIMARY KEY, level TEXT, fingerprint INT, team_size INT, id INT,"
    " ticks INT, players TEXT, team INT, unix_seconds INT, replay_bytes INT);";

const char *const rows_migrations[] = {VERSION_1, VERSION_2, VERSION_3};

#define INSERT_SAVED_RUN(room)                                                                     \
  "REPLACE INTO bookmarks VALUES (" room ", :level, :fingerprint, :tick, :checkpoint, :restores,"  \
  " :deaths, :launches, :start_tick, :finish_tick, :assists, :assisted, :awake, :states, "         \
  ":checkpoint_id, :crumbs);"
#define DELETE_ROOM                                                                                \
  "DELETE FROM rooms WHERE key = :key; DELETE FROM members WHERE room = :key;"                     \
  "DELETE FROM bookmarks WHERE room = :key; DELETE FROM room_levels WHERE room = :key;"

typedef struct Statements {
  const char *put, *remove, *select;
} Statements;

static const Statements statements[ENTRY_TYPE_COUNT] = {
    [ENTRY_ROOM] =
        {DELETE_ROOM "INSERT INTO rooms VALUES (:key, :is_private, :waiting,"
                     " :password_hash, :opener, :run, :characters, :species_0,"
                     " :species_1, :species_2, :species_3, :saved_as, :saved_digest);"
                     "INSERT INTO room_levels SELECT :key, :message WHERE :message IS NOT "
                     "NULL;" INSERT_SAVED_RUN(":key"),
         DELETE_ROOM,
         "SELECT rooms.*, bookmarks.*, room_levels.level AS message FROM rooms"
         " JOIN bookmarks ON bookmarks.room = key LEFT JOIN room_levels ON room_levels.room = key"},
    [ENTRY_SAVED_RUN] = {INSERT_SAVED_RUN("''"),
                         "DELETE FROM bookmarks WHERE room = '' AND level = :key",
                         "SELECT level AS key, * FROM bookmarks WHERE room = ''"},
    [ENTRY_BEST] = {"REPLACE INTO best_times (key, fingerprint, ticks, players, replay)"
                    " SELECT :key, :fingerprint, :ticks, :players, :replay WHERE NOT EXISTS"
                    " (SELECT 1 FROM best_times"
                    " WHERE key = :key AND fingerprint = :fingerprint AND ticks < :ticks)",
                    "DELETE FROM best_times WHERE key = :key",
                    "SELECT * FROM best_times ORDER BY at"},
    [ENTRY_BAN] = {"REPLACE INTO bans (key, reason, until, banned_by, name, player_id)"
                   " VALUES (:key, :reason, :until, :banned_by, :name, :player_id)",
                   "DELETE FROM bans WHERE key = :key", "SELECT * FROM bans"},
    [ENTRY_PLAYER] =
        {"REPLACE INTO players VALUES (:key, :name, :is_moderator, :is_allowed, :seen)",
         "DELETE FROM players WHERE key = :key", "SELECT * FROM players"},
    [ENTRY_LEVEL] = {"REPLACE INTO levels VALUES (:key, :author_id, :author, :is_hidden,"
                     " :awaits_approval, :rotation)",
                     "DELETE FROM levels WHERE key = :key", "SELECT * FROM levels"},
    [ENTRY_TIME] =
        {"REPLACE INTO times VALUES (:key, :level, :fingerprint, :team_size, :id, :ticks,"
         " :players, :team, :unix_seconds, :replay_bytes)",
         "DELETE FROM times WHERE key = :key",
         "SELECT * FROM times ORDER BY level, fingerprint, team_size, ticks"},
};
static const char INSERT_MEMBER[] = "INSERT INTO members VALUES (:key, :token, :name, :seats,"
                                    " :arrival, :ready, :builder, :fills_seats, :benched_seats)";
static const char SELECT_MEMBERS[] = "SELECT * FROM members WHERE room = :key";

#define ANY_HASH RANGE(0, 0x1p63)
#define ANY_DATE RANGE(0, 0x1p40)
#define ANY_SPECIES RANGE(0, SPECIES_COUNT - 1)

// Each field is the column, and the parameter, of the same name.
static const Field key_fields[] = {FIELD(1, StoreEntry, key, .flags = 0)};
static const Field room_fields[] = {
    FIELD(1, SavedRoom, is_private, .flags = 0),
    FIELD(2, SavedRoom, waiting, .flags = 0),
    FIELD_AS(3, "password_hash", SavedRoom, password.text, .flags = 0),
    FIELD(4, SavedRoom, opener, RANGE(0, UINT32_MAX)),
    FIELD(5, SavedRoom, run, RANGE(0, 0x1p30)),
    FIELD_AS(6, "characters", SavedRoom, lineup.count, RANGE(1, SEATS_MAX)),
    FIELD_AS(7, "species_0", SavedRoom, lineup.species[0], ANY_SPECIES),
    FIELD_AS(8, "species_1", SavedRoom, lineup.species[1], ANY_SPECIES),
    FIELD_AS(9, "species_2", SavedRoom, lineup.species[2], ANY_SPECIES),
    FIELD_AS(10, "species_3", SavedRoom, lineup.species[3], ANY_SPECIES),
    FIELD_AS(11, "saved_as", SavedRoom, claim.name, .flags = FIELD_NAME),
    FIELD_AS(12, "saved_digest", SavedRoom, claim.digest, ANY_HASH),
};
static const Field member_fields[] = {
    FIELD(1, SavedMember, token, RANGE(1, 0x1p63)),
    FIELD(2, SavedMember, name, .flags = 0),
    FIELD(3, SavedMember, seats, RANGE(0, (1 << SEATS_MAX) - 1)),
    FIELD(4, SavedMember, arrival, RANGE(0, 0x1p30)),
    FIELD(5, SavedMember, ready, .flags = 0),
    FIELD(6, SavedMember, builder, .flags = 0),
    FIELD(7, SavedMember, fills_seats, .flags = 0),
    FIELD(8, SavedMember, benched_seats, RANGE(0, SEATS_MAX)),
};
static const Field saved_run_fields[] = {
    FIELD(1, SavedRun, level, .flags = 0),
    FIELD(2, SavedRun, fingerprint, ANY_HASH),
    FIELD(3, SavedRun, tick, ANY_TICK),
    FIELD(4, SavedRun, checkpoint_id, .flags = FIELD_NAME),
};
static const Field best_fields[] = {
    FIELD(1, BestTime, fingerprint, ANY_HASH),
    FIELD(2, BestTime, ticks, ANY_TICK),
    FIELD(3, BestTime, players, .flags = 0),
    FIELD(4, BestTime, replay, .flags = 0),
};
static const Field ban_fields[] = {
    FIELD(1, Ban, reason, .flags = 0),
    FIELD(2, Ban, until, ANY_DATE),
    FIELD_AS(3, "banned_by", Ban, by, .flags = 0),
    FIELD(4, Ban, name, .flags = 0),
    FIELD(5, Ban, player_id, .flags = FIELD_NAME),
};
static const Field player_fields[] = {
    FIELD(1, KnownPlayer, name, .flags = 0),
    FIELD(2, KnownPlayer, is_moderator, .flags = 0),
    FIELD(3, KnownPlayer, is_allowed, .flags = 0),
    FIELD(4, KnownPlayer, seen, ANY_DATE),
};
static const Field status_fields[] = {
    FIELD(1, LevelStatus, author_id, .flags = FIELD_NAME),
    FIELD(2, LevelStatus, author, .flags = 0),
    FIELD(3, LevelStatus, is_hidden, .flags = 0),
    FIELD(4, LevelStatus, awaits_approval, .flags = 0),
    FIELD(5, LevelStatus, rotation, RANGE(0, LEVEL_LIST_MAX)),
};
static const Field time_fields[] = {
    FIELD(1, RankedTime, level, .flags = FIELD_NAME),
    FIELD(2, RankedTime, fingerprint, ANY_HASH),
    FIELD(3, RankedTime, team_size, RANGE(1, SEATS_MAX)),
    FIELD(4, RankedTime, id, ANY_HASH),
    FIELD(5, RankedTime, ticks, ANY_TICK),
    FIELD(6, RankedTime, players, .flags = 0),
    FIELD(7, RankedTime, team, ANY_HASH),
    FIELD(8, RankedTime, unix_seconds, ANY_DATE),
    FIELD(9, RankedTime, replay_bytes, RANGE(0, 0x1p40)),
};
static const FieldTable key_table = FIELD_TABLE(StoreEntry, key_fields);
static const FieldTable member_table = FIELD_TABLE(SavedMember, member_fields);
static const FieldTable saved_run_table = FIELD_TABLE(SavedRun, saved_run_fields);

// For each type of entry, the fields of its member of the union. All members start at `room`.
static const FieldTable record_tables[ENTRY_TYPE_COUNT] = {
    [ENTRY_ROOM] = FIELD_TABLE(SavedRoom, room_fields),
    [ENTRY_BEST] = FIELD_TABLE(BestTime, best_fields),
    [ENTRY_BAN] = FIELD_TABLE(Ban, ban_fields),
    [ENTRY_PLAYER] = FIELD_TABLE(KnownPlayer, player_fields),
    [ENTRY_LEVEL] = FIELD_TABLE(LevelStatus, status_fields),
    [ENTRY_TIME] = FIELD_TABLE(RankedTime, time_fields),
};

static void bind_entry(sqlite3_stmt *statement, const StoreEntry *entry,
                       const SavedMember *member) {
  const SavedRun *saved_run = entry->saved_run;
  columns_bind(statement, &key_table, entry);
  if (member)
    columns_bind(statement, &member_table, member);
  else
    columns_bind(statement, &record_tables[entry->type], &entry->room);
  if (entry->level)
    columns_bind_bytes(statement, "message",
                       (Bytes){entry->level->message.bytes, entry->level->message.size});
  if (!saved_run)
    return;
  columns_bind(statement, &saved_run_table, saved_run);
  columns_bind(statement, &progress_table, &saved_run->progress);
  columns_bind_bytes(statement, "awake",
                     (Bytes){saved_run->awake, (size_t)saved_run->awake_count * sizeof(int32_t)});
  columns_bind_bytes(statement, "states",
                     (Bytes){saved_run_states(saved_run), saved_run->states_size});
}

static bool run(sqlite3 *connection, const char *sql, const StoreEntry *entry,
                const SavedMember *member) {
  while (sql[0]) {
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v2(connection, sql, -1, &statement, &sql) != SQLITE_OK)
      return false;
    bind_entry(statement, entry, member);
    sqlite3_step(statement);
    if (sqlite3_finalize(statement) != SQLITE_OK)
      return false;
  }
  return true;
}

bool rows_write(sqlite3 *connection, const StoreEntry *entry) {
  const Statements *sql = &statements[entry->type];
  bool written = run(connection, entry->is_deleted ? sql->remove : sql->put, entry, NULL);
  for (int i = 0; written && entry->type == ENTRY_ROOM && i < SEATS_MAX; i++)
    if (entry->room.members[i].token)
      written = run(connection, INSERT_MEMBER, entry, &entry->room.members[i]);
  return written;
}

static bool read_saved_run(sqlite3_stmt *row, StoreEntry *entry) {
  Bytes awake = columns_read_bytes(row, "awake");
  Bytes states = columns_read_bytes(row, "states");
  SavedRun *saved_run = saved_run_create((int)(awake.size / sizeof(int32_t)), states.size);
  entry->saved_run = saved_run;
  memcpy(saved_run->awake, awake.at, (size_t)saved_run->awake_count * sizeof(int32_t));
  memcpy(saved_run_states(saved_run), states.at, states.size);
  return columns_read(row, &saved_run_table, saved_run) &&
         columns_read(row, &progress_table, &saved_run->progress);
}

static bool read_members(sqlite3 *connection, StoreEntry *entry) {
  sqlite3_stmt *row;
  if (sqlite3_prepare_v2(connection, SELECT_MEMBERS, -1, &row, NULL) != SQLITE_OK)
    return false;
  columns_bind(row, &key_table, entry);
  bool sound = true;
  int32_t taken = 0;
  for (int i = 0; sound && i < SEATS_MAX && sqlite3_step(row) == SQLITE_ROW; i++) {
    SavedMember *member = &entry->room.members[i];
    sound = columns_read(row, &member_table, member) && !(member->seats & taken) &&
            (member->seats == 0) != (member->benched_seats == 0);
    taken |= member->seats;
  }
  return sqlite3_finalize(row) == SQLITE_OK && sound;
}

static bool read_entry(sqlite3 *connection, sqlite3_stmt *row, StoreEntry *entry) {
  if (!columns_read(row, &key_table, entry) ||
      !columns_read(row, &record_tables[entry->type], &entry->room))
    return false;
  Bytes message = columns_read_bytes(row, "message");
  encoder_append(&entry->level_message, message.at, message.size);
  if (entry->type == ENTRY_ROOM)
    return read_saved_run(row, entry) && read_members(connection, entry);
  return entry->type != ENTRY_SAVED_RUN || read_saved_run(row, entry);
}

bool rows_read(sqlite3 *connection, EntryReader *reader, void *context) {
  for (EntryType type = 0; type < ENTRY_TYPE_COUNT; type++) {
    sqlite3_stmt *row;
    if (sqlite3_prepare_v2(connection, statements[type].select, -1, &row, NULL) != SQLITE_OK)
      return false;
    while (sqlite3_step(row) == SQLITE_ROW) {
      StoreEntry *entry = entry_create(type, "");
      if (read_entry(connection, row, entry))
        reader(context, entry);
      else
        entry_destroy(entry);
    }
    if (sqlite3_finalize(row) != SQLITE_OK)
      return false;
  }
  return true;
}
