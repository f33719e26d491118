// One program for every target; FUZZ_TARGET names the one to run.
//
// The slow checks cost ten times as much as reading an input, so only one input in THOROUGH_ONE_IN
// gets them. Its bytes decide that, so that a fault can be repeated. With FUZZ_THOROUGH set, every
// input gets them: run.sh ends that way, on each input that reached new code.
#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"
#include "tests/fuzz/targets.h"

enum { THOROUGH_ONE_IN = 256 };

// A small quarantine still outlasts an input, and lets memory be reused while it is in the cache.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__asan_default_options(void) {
  return "quarantine_size_mb=4:malloc_context_size=2:allocator_release_to_os_interval_ms=-1";
}

static bool is_sampled(const uint8_t *bytes, size_t size) {
  uint64_t hash = 1;
  for (size_t i = 0; i < size; i++)
    hash = hash_int(hash, bytes[i]);
  return hash % THOROUGH_ONE_IN == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static const FuzzTarget *target;
  static bool is_always_thorough;
  if (!target) {
    const char *name = getenv("FUZZ_TARGET");
    for (target = fuzz_targets; name && target->name && strcmp(target->name, name) != 0;)
      target++;
    fuzz_check(name && target->name, "FUZZ_TARGET names a target");
    is_always_thorough = getenv("FUZZ_THOROUGH");
  }
  fuzz_is_thorough = is_always_thorough || is_sampled(bytes, size);
  target->run(bytes, size);
  return 0;
}
