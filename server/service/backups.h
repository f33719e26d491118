// Backs up the data folder on a schedule, and deletes the oldest of those backups. The schedule
// goes by the newest one on the disk, so a restart does not put the next one off.
#pragma once

#include "server/host/control.h"

typedef struct BackupSchedule {
  Host *host;
  const char *data;
  double hours; // 0 for no backups.
  int kept;

  int64_t last_unix_seconds; // Of the newest whole backup; or 0.
  int64_t due_unix_seconds;
  bool is_running, has_failed;
  char folder[PATH_SIZE]; // Of the backup that is running.
  Worker *worker;         // For deleting old backups.
} BackupSchedule;

void backup_schedule_start(BackupSchedule *schedule); // Set the first four members first.
void backup_schedule_update(BackupSchedule *schedule);
void backup_schedule_release(BackupSchedule *schedule); // After the host has stopped.

// A new folder's path, under the data folder's backups. Its name is `prefix` and then the time.
void backup_folder_for_now(const char *data, const char *prefix, char folder[PATH_SIZE]);
