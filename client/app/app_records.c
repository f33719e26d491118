#include "client/app/app_records.h"

#include <stdlib.h>

#include "common/os/files.h"

typedef struct WriteJob {
  Job job;
  App *app;
  char path[PATH_SIZE];
  Encoder file;
  Error failure;
} WriteJob;

static void write_file(Job *job) {
  WriteJob *self = (WriteJob *)job;
  file_save(self->path, self->file.bytes, self->file.size, &self->failure);
  encoder_release(&self->file);
}

static void tell_of_failure(Job *job) {
  WriteJob *self = (WriteJob *)job;
  if (!self->failure.text[0] || !self->app->ui.game)
    return;
  error_write_before(&self->failure, "Your progress was not saved: ");
  game_tell(self->app->ui.game, self->failure.text);
}

static WriteJob *new_job(App *app) {
  WriteJob *job = memory_alloc(1, sizeof *job);
  *job = (WriteJob){.job = {.run = write_file, .finish = tell_of_failure}, .app = app};
  return job;
}

void app_load_records(App *app) {
  app->ui.records = &app->records;
  if (records_load(&app->records, &app->records_fault))
    app->records_fault.text[0] = '\0';
}

void app_keep_records(App *app) {
  RunTracker *tracker = &app->ui.game->tracker;
  if (tracker->ghost_changed) {
    WriteJob *job = new_job(app);
    record_ghost_path(&tracker->best, job->path);
    local_recording_copy(&app->ui.game->session->recording, &job->file);
    worker_add(app->worker, &job->job);
  }
  if (tracker->records_changed) {
    WriteJob *job = new_job(app);
    Writer text = {0};
    records_path(job->path);
    records_write(&app->records, &text);
    encoder_append(&job->file, text.text, (size_t)text.size);
    free(text.text);
    worker_add(app->worker, &job->job);
  }
  tracker->ghost_changed = tracker->records_changed = false;
}
