// Everything that reads bytes from outside, each behind one function. `make fuzz` runs them under
// libFuzzer. The inputs that once found a fault are kept in tests/fuzz/found, and `make test` runs
// those.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/level/level.h"
#include "common/schema/document.h"

#define FUZZ_TARGETS(X)                                                                            \
  X(to_server)                                                                                     \
  X(to_client)                                                                                     \
  X(handshake)                                                                                     \
  X(stun)                                                                                          \
  X(frames)                                                                                        \
  X(upload)                                                                                        \
  X(report)                                                                                        \
  X(scenario)                                                                                      \
  X(replay) X(level) X(template) X(dialogue) X(config) X(settings) X(invite) X(admin) X(others)

#define FUZZ_DECLARE(name) void fuzz_##name(const uint8_t *bytes, size_t size);
FUZZ_TARGETS(FUZZ_DECLARE)

typedef struct FuzzTarget {
  const char *name;
  void (*run)(const uint8_t *bytes, size_t size);
} FuzzTarget;

extern const FuzzTarget fuzz_targets[]; // It ends with a zeroed one.

// A small level with one of every kind, which becomes the only shipped one. Returns its path.
const char *fuzz_level_path(void);

// The input of the two message targets is a list of these, each with two bytes of size after `how`.
enum { HOW_PEER = 3, HOW_TICKS = 7 << 2, HOW_REDIAL = 1 << 5, STEP_HEADER_BYTES = 3 };

typedef struct FuzzStep {
  uint8_t how;
  const uint8_t *bytes;
  size_t size;
} FuzzStep;

bool fuzz_next_step(const uint8_t **bytes, size_t *size, FuzzStep *step);

void fuzz_check(bool holds, const char *what); // Ends the program if it does not.
void fuzz_check_error(const Error *error);     // It is one printable line.
