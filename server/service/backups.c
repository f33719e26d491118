#include "server/service/backups.h"

#include <stdlib.h>
#include <string.h>

#include "common/os/clock.h"

#define PREFIX "scheduled-"

enum { RETRY_SECONDS = 600 };

typedef struct PruneJob {
  Job job;
  BackupSchedule *schedule;
  char folder[PATH_SIZE];
  int kept;
} PruneJob;

void backup_folder_for_now(const char *data, const char *prefix, char folder[PATH_SIZE]) {
  char now[DATE_SIZE];
  clock_describe_now(now, sizeof now);
  for (char *colon = now; (colon = strchr(colon, ':'));)
    *colon = '-';
  text_format(folder, PATH_SIZE, "%s/" BACKUP_FOLDER "/%s%s", data, prefix, now);
}

// Returns when the newest scheduled backup was made, or 0. Unless `kept` is 0, it deletes all but
// that many. A backup's database is written last, so one that has none is not whole.
static int64_t survey(const char *backups, int kept) {
  FolderListing listing;
  Error ignored; // Nothing is lost if an old backup stays.
  folder_read(backups, &listing, &ignored);
  int64_t newest = 0;
  for (int i = listing.count - 1, whole = 0; i >= 0; i--) {
    if (strncmp(listing.at[i].name, PREFIX, strlen(PREFIX)) != 0)
      continue;
    char folder[PATH_SIZE];
    char database[PATH_SIZE];
    text_format(folder, sizeof folder, "%s/%s", backups, listing.at[i].name);
    text_format(database, sizeof database, "%s/" DATABASE_FILE, folder);
    int64_t made = file_stamp(database).modified_ns / (INT64_C(1000) * MICROSECONDS);
    newest = newest ? newest : made;
    if (kept > 0 && (!made || ++whole > kept))
      folder_remove(folder, &ignored);
  }
  free(listing.at);
  return newest;
}

static int64_t interval_seconds(const BackupSchedule *schedule) {
  return (int64_t)real_max(schedule->hours * HOUR_SECONDS, 1);
}

void backup_schedule_start(BackupSchedule *schedule) {
  if (schedule->hours <= 0 || !schedule->data[0])
    return;
  char backups[PATH_SIZE];
  text_format(backups, sizeof backups, "%s/" BACKUP_FOLDER, schedule->data);
  schedule->last_unix_seconds = survey(backups, 0);
  schedule->due_unix_seconds = schedule->last_unix_seconds + interval_seconds(schedule);
  schedule->worker = worker_create();
}

static void prune(Job *job) {
  const PruneJob *pruning = (PruneJob *)job;
  survey(pruning->folder, pruning->kept);
}

static void end_pruning(Job *job) {
  ((PruneJob *)job)->schedule->is_running = false;
}

static void end_backup(void *context, const Error *error) {
  BackupSchedule *schedule = context;
  int64_t now = clock_unix_seconds();
  int64_t wait = interval_seconds(schedule);
  schedule->has_failed = error != NULL;
  schedule->due_unix_seconds = now + (error && wait > RETRY_SECONDS ? RETRY_SECONDS : wait);
  if (error) {
    log_write(host_log(schedule->host), LOG_WARNING, "the scheduled backup failed: %s",
              error->text);
  } else {
    schedule->last_unix_seconds = now;
    log_write(host_log(schedule->host), LOG_INFO, "backed up to %s", schedule->folder);
  }

  PruneJob *pruning = memory_alloc(1, sizeof *pruning);
  *pruning = (PruneJob){
      .job = {.run = prune, .finish = end_pruning}, .schedule = schedule, .kept = schedule->kept};
  text_format(pruning->folder, sizeof pruning->folder, "%s/" BACKUP_FOLDER, schedule->data);
  worker_add(schedule->worker, &pruning->job);
}

void backup_schedule_update(BackupSchedule *schedule) {
  if (!schedule->worker)
    return;
  worker_collect(schedule->worker);
  if (schedule->is_running || clock_unix_seconds() < schedule->due_unix_seconds)
    return;
  schedule->is_running = true;
  backup_folder_for_now(schedule->data, PREFIX, schedule->folder);
  host_back_up(schedule->host, schedule->folder, end_backup, schedule);
}

void backup_schedule_release(BackupSchedule *schedule) {
  if (schedule->worker)
    worker_destroy(schedule->worker);
}
