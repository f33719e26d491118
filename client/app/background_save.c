#include "client/app/background_save.h"

#include "common/base/memory.h"
#include "common/os/files.h"

typedef struct SaveJob {
  Job job;
  App *app;
  char path[PATH_SIZE];
  Encoder file;
  SaveDone *done;
  bool is_saved;
  Error failure;
} SaveJob;

static void write_file(Job *job) {
  SaveJob *save = (SaveJob *)job;
  save->is_saved = file_save(save->path, save->file.bytes, save->file.size, &save->failure);
  encoder_release(&save->file);
}

static void report(Job *job) {
  const SaveJob *save = (SaveJob *)job;
  save->done(save->app, save->path, save->is_saved ? NULL : &save->failure);
}

void background_save(App *app, const char *path, Encoder file, SaveDone *done) {
  SaveJob *save = memory_alloc(1, sizeof *save);
  *save = (SaveJob){
      .job = {.run = write_file, .finish = report}, .app = app, .file = file, .done = done};
  text_copy(save->path, sizeof save->path, path);
  worker_add(app->worker, &save->job);
}
