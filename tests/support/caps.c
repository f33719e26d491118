#include "tests/support/caps.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static void set_cap(int resource, rlim_t most) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  limit.rlim_cur = most < limit.rlim_max ? most : limit.rlim_max;
#ifndef __SANITIZE_ADDRESS__
  if (setrlimit(resource, &limit) != 0)
    abort();
#endif
}

size_t caps_bytes_mapped(void) {
  char pages[64];
  FILE *file = fopen("/proc/self/statm", "r");
  if (!file || !fgets(pages, sizeof pages, file))
    abort();
  fclose(file);
  return strtoul(pages, NULL, 10) * sysconf(_SC_PAGESIZE);
}

void caps_begin(void) {
  set_cap(RLIMIT_AS, caps_bytes_mapped() + ((rlim_t)CAP_MEGABYTES << 20));
  set_cap(RLIMIT_CPU, clock() / CLOCKS_PER_SEC + 1 + CAP_SECONDS);
}

void caps_end(void) {
  set_cap(RLIMIT_AS, RLIM_INFINITY);
  set_cap(RLIMIT_CPU, RLIM_INFINITY);
}
