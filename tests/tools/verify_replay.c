// Simulates replays again, and prints how many ticks of each had the recorded state hashes. It is
// also built as WebAssembly.
// Usage: verify_replay REPLAY...
#include <inttypes.h>
#include <stdio.h>

#include "server/replay/verify.h"

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    Error error;
    Replay *replay = replay_load(argv[i], &error);
    VerifyResult result =
        replay ? replay_verify(replay) : (VerifyResult){.outcome = OUTCOME_UNSOUND, .why = error};
    replay_destroy(replay);
    if (result.outcome != OUTCOME_SAME) {
      fprintf(stderr, "%s: %s\n", argv[i], result.why.text);
      return 1;
    }
    printf("%s %" PRId64 "\n", result.level, result.ticks);
  }
  return 0;
}
