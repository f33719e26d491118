#include "common/os/subprocess.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/memory.h"

struct Subprocess {
  pid_t id;
  FILE *output;
  SubprocessStatus status;
};

// A crash here is expected, so it prints nothing and leaves no core file.
static void prepare_child(unsigned max_seconds) {
  close(STDERR_FILENO);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  signal(SIGALRM, SIG_DFL);
  alarm(max_seconds);
}

Subprocess *subprocess_start(void (*run)(const void *context, FILE *output), const void *context,
                             unsigned max_seconds, Error *error) {
  FILE *output = tmpfile();
  pid_t id = output ? fork() : -1;
  if (id < 0) {
    error_write(error, "cannot start a process: %s", strerror(errno));
    if (output)
      fclose(output);
    return NULL;
  }
  if (id == 0) {
    prepare_child(max_seconds);
    run(context, output);
    _exit(fflush(output) != 0 || ferror(output));
  }
  Subprocess *child = memory_alloc(1, sizeof *child);
  *child = (Subprocess){id, output, SUBPROCESS_RUNNING};
  return child;
}

SubprocessStatus subprocess_poll(Subprocess *child, bool waits) {
  while (child->status == SUBPROCESS_RUNNING) {
    int status;
    pid_t ended = waitpid(child->id, &status, waits ? 0 : WNOHANG);
    if (ended == 0)
      break;
    if (ended > 0 || errno != EINTR)
      child->status = ended > 0 && status == 0 ? SUBPROCESS_DONE : SUBPROCESS_DIED;
  }
  return child->status;
}

FILE *subprocess_output(Subprocess *child) {
  fseek(child->output, 0, SEEK_SET);
  return child->output;
}

void subprocess_destroy(Subprocess *child) {
  if (!child)
    return;
  if (child->status == SUBPROCESS_RUNNING)
    kill(child->id, SIGKILL);
  subprocess_poll(child, true);
  fclose(child->output);
  free(child);
}
