#include "common/os/process.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/base/tick.h"

enum { USUAL_COLUMNS = 80 };

int process_allow_files(int wanted) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= (rlim_t)wanted)
    return wanted;
  rlim_t before = limit.rlim_cur;
  limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
  return (int)(setrlimit(RLIMIT_NOFILE, &limit) == 0 ? limit.rlim_cur : before);
}

int process_terminal_columns(FILE *file) {
  if (!isatty(fileno(file)))
    return 0;
  struct winsize size;
  bool known = ioctl(fileno(file), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : USUAL_COLUMNS;
}

// A pipe that has any room has enough for a whole line.
bool process_output_is_ready(FILE *file) {
  struct pollfd watch = {.fd = fileno(file), .events = POLLOUT};
  return watch.fd < 0 || poll(&watch, 1, 0) > 0;
}

void process_make_files_private(void) {
  umask(S_IRWXG | S_IRWXO);
}

int64_t process_cpu_us(void) {
  struct timespec used;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  return used.tv_sec * MICROSECONDS + used.tv_nsec / 1000;
}

int64_t process_resident_bytes(void) {
  char line[128];
  FILE *file = fopen("/proc/self/statm", "r");
  if (!file)
    return 0;
  const char *second_number = fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
  fclose(file);
  return second_number ? strtoll(second_number, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}

char *const *process_environment(void) {
  extern char **environ;
  return environ;
}
