#include "common/os/process.h"

#include <stdbool.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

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
