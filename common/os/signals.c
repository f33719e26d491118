#include "common/os/signals.h"

#include <signal.h>
#include <stddef.h>
#include <unistd.h>

static volatile sig_atomic_t stop_asked;

static void note_stop(int signal_number) {
  (void)signal_number;
  stop_asked = 1;
}

void program_catch_stop(void) {
  struct sigaction action = {.sa_handler = note_stop};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);

  // A program that was started by nohup goes on ignoring a hang-up.
  struct sigaction before;
  if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
    sigaction(SIGHUP, &action, NULL);
}

bool program_should_stop(void) {
  return stop_asked;
}

static volatile sig_atomic_t reload_asked;

static void note_reload(int signal_number) {
  (void)signal_number;
  reload_asked = 1;
}

void program_catch_reload(void) {
  sigaction(SIGHUP, &(struct sigaction){.sa_handler = note_reload, .sa_flags = SA_RESTART}, NULL);
}

bool program_take_reload(void) {
  if (!reload_asked)
    return false;
  reload_asked = 0;
  return true;
}

void program_ignore_write_signals(void) {
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
}

static volatile sig_atomic_t late_exit_status = 1;

static void exit_late(int signal_number) {
  (void)signal_number;
  _exit(late_exit_status);
}

void program_exit_after(unsigned seconds) {
  signal(SIGALRM, exit_late);
  alarm(seconds);
}

void program_set_late_exit_status(int status) {
  late_exit_status = status;
}
