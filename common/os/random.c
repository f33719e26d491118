#include "common/os/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>

uint64_t os_random(void) {
  uint64_t value;
  if (getentropy(&value, sizeof value) != 0) {
    perror("dragline: no random numbers");
    abort();
  }
  return value;
}
