// Everything that reads bytes from outside, each behind one function. `make fuzz` runs them under
// libFuzzer. The inputs that once found a fault are kept in tests/fuzz/found, and `make test` runs
// those.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/level/level.h"
#include "common/os/folders.h"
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

// Whether this input also gets the slow checks, such as simulating, drawing and verifying a replay.
// It is true except under libFuzzer; tests/fuzz/libfuzzer/main.c says when it is true there.
extern bool fuzz_is_thorough;

// Each of these makes a level called `zoo` the only shipped one, and gives its path. The level has
// a floor, and one entity of each kind in a range: of all kinds, or of none if it is bare.
void fuzz_write_level(char path[PATH_SIZE], const char *assets, int first_kind, int last_kind);
const char *fuzz_level_path(void);
const char *fuzz_bare_level_path(void);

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
