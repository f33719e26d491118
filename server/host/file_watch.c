#include "server/host/file_watch.h"

#include <string.h>

#include "common/content/level_files.h"
#include "common/level/level_equal.h"
#include "server/host/connections.h"

enum { INTERVAL_TICKS = TICKS_PER_SECOND / 4 };

typedef struct RereadJob {
  Job job;
  Host *host;
  char path[PATH_SIZE];
  LoadedLevel *level;
  Error error;
} RereadJob;

static Room *own_room(const Host *host) {
  for (int i = 0; i < host->rooms.count; i++)
    if (room_settings(host->rooms.at[i])->is_hosts_own)
      return host->rooms.at[i];
  return NULL;
}

// The game itself rewrites the autosave, at each edit.
static LevelEntry *watched_entry(const Host *host, const Room *room) {
  LevelEntry *entry = room ? catalogue_entry(&host->catalogue, room_file_name(room)) : NULL;
  return entry && entry->path[0] && !entry->writers && strcmp(entry->key, AUTOSAVE_LEVEL) != 0
             ? entry
             : NULL;
}

static void reread(Job *job) {
  RereadJob *read = (RereadJob *)job;
  read->level = loaded_level_read(read->path, &read->error);
}

static void report_broken(Room *room, const RereadJob *read) {
  // Leave the folder out of the message, so that the reason fits.
  const char *why = read->error.text;
  const char *slash = strrchr(read->path, '/');
  size_t folder_length = slash ? (size_t)(slash + 1 - read->path) : 0;
  why += strncmp(why, read->path, folder_length) == 0 ? folder_length : 0;
  Notice notice = notice_answer(ANSWER_FILE_BROKEN, "%s", why);
  room_announce(room, &notice);
}

static void take_level(Job *job) {
  RereadJob *read = (RereadJob *)job;
  FileWatch *watch = &read->host->file_watch;
  Room *room = read->host->is_stopped ? NULL : own_room(read->host);
  LevelEntry *entry = watched_entry(read->host, room);
  watch->is_reading = false;
  if (!entry || strcmp(entry->path, read->path) != 0) {
    loaded_level_release(read->level);
    return;
  }

  if (!read->level) {
    report_broken(room, read);
  } else if (!watch->is_broken && entry->loaded &&
             level_equal(entry->loaded->level, read->level->level)) {
    loaded_level_release(read->level); // The room itself saved it, or only a comment has changed.
  } else {
    level_entry_set_loaded(entry, read->level);
    room_reload_level(room, read->level);
  }
  watch->is_broken = !read->level;
  connections_send_outbox(read->host);
}

void file_watch_update(Host *host) {
  FileWatch *watch = &host->file_watch;
  if (!host->persistence.is_embedded || host->tick % INTERVAL_TICKS != 0 || watch->is_reading)
    return;
  LevelEntry *entry = watched_entry(host, own_room(host));
  if (!entry)
    return;

  char dialogue_path[PATH_SIZE];
  content_find_companion(entry->path, "dialogue", dialogue_path);
  FileStamp dialogue = file_stamp(dialogue_path);
  FileStamp level = file_stamp(entry->path);
  bool is_same_file = strcmp(watch->key, entry->key) == 0;
  bool has_changed = !file_stamps_equal(level, entry->stamp) ||
                     (is_same_file && !file_stamps_equal(dialogue, watch->dialogue));
  watch->is_broken &= is_same_file;
  text_copy(watch->key, NAME_SIZE, entry->key);
  watch->dialogue = dialogue;
  entry->stamp = level;
  if (!has_changed)
    return;

  RereadJob *read = memory_alloc(1, sizeof *read);
  *read = (RereadJob){.job = {.run = reread, .finish = take_level}, .host = host};
  text_copy(read->path, PATH_SIZE, entry->path);
  watch->is_reading = true;
  worker_add(host->file_worker, &read->job);
}
