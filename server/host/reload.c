// Reading a running server's levels again. It is declared in control.h.
#include <stdlib.h>
#include <string.h>

#include "common/schema/writer.h"
#include "server/host/control.h"
#include "server/host/host_state.h"
#include "server/levels/level_scan.h"

typedef struct ReloadJob {
  Job job;
  Host *host;
  ReloadDone *done;
  void *context;

  Catalogue fresh;
  bool succeeded;
  Error error;
  Writer warnings; // One to a line.
} ReloadJob;

static void keep_warning(void *warnings, const char *text) {
  Error line;
  error_write(&line, "%s", text);
  text_make_printable(line.text); // A file's name may hold a line break.
  writer_add(warnings, "%s\n", line.text);
}

static void load(Job *job) {
  ReloadJob *reload = (ReloadJob *)job;
  char folder[PATH_SIZE];
  text_format(folder, sizeof folder, "%s/levels", reload->fresh.folder);
  int lock = file_lock(folder); // So that it never sees half of a save.
  reload->succeeded = level_scan(&reload->fresh, reload->host->default_level,
                                 (Warnings){keep_warning, &reload->warnings}, &reload->error);
  file_unlock(lock);
}

static int count_usable(const Catalogue *catalogue) {
  int count = 0;
  for (int i = 0; i < catalogue->count; i++)
    count += !catalogue->entries[i]->fault.text[0];
  return count;
}

static void finish(Job *job) {
  ReloadJob *reload = (ReloadJob *)job;
  Host *host = reload->host;
  const char *warnings = reload->warnings.text;
  int left_out = 0;
  for (const char *line = warnings; line && *line; line = strchr(line, '\n') + 1) {
    log_write(&host->log, LOG_WARNING, "a saved level is left out: %.*s", (int)strcspn(line, "\n"),
              line);
    left_out++;
  }

  // The levels that did load take effect even if others did not.
  Error summary;
  if (reload->succeeded) {
    int changes = level_scan_apply(&host->catalogue, &reload->fresh);
    error_write(&summary, "read the levels again: %d in all, %d changed, %d file%s left out%s%.*s",
                count_usable(&host->catalogue), changes, left_out, left_out == 1 ? "" : "s",
                left_out ? "; the first: " : "", left_out ? (int)strcspn(warnings, "\n") : 0,
                left_out ? warnings : "");
  } else {
    catalogue_release(&reload->fresh);
    error_write(&summary, "the levels stay as they were: %s", reload->error.text);
  }
  free(reload->warnings.text);

  bool is_complete = reload->succeeded && left_out == 0;
  log_write(&host->log, is_complete ? LOG_INFO : LOG_WARNING, "%s", summary.text);
  if (reload->done)
    reload->done(reload->context, is_complete, summary.text);
}

void host_reload_levels(Host *host, ReloadDone *done, void *context) {
  ReloadJob *reload = memory_alloc(1, sizeof *reload);
  reload->job = (Job){.run = load, .finish = finish};
  reload->host = host;
  reload->done = done;
  reload->context = context;
  text_copy(reload->fresh.folder, PATH_SIZE, host->catalogue.folder);
  worker_add(host->file_worker, &reload->job);
}
