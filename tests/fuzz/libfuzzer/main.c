// One program for every target; FUZZ_TARGET names the one to run.
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static const FuzzTarget *target;
  if (!target) {
    const char *name = getenv("FUZZ_TARGET");
    for (target = fuzz_targets; name && target->name && strcmp(target->name, name) != 0;)
      target++;
    fuzz_check(name && target->name, "FUZZ_TARGET names a target");
  }
  target->run(bytes, size);
  return 0;
}
