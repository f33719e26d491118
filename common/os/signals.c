#include "common/os/signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t stop_asked;

static void note_stop(int signal_number) {
  (void)signal_number;
  stop_asked = 1;
}

void program_catch_stop(void) {
  struct sigaction action = {.sa_handler = note_stop};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);
}

bool program_should_stop(void) {
  return stop_asked;
}
