// `verify`: simulates a replay again, and says whether it agrees.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/base/version.h"
#include "common/options/options.h"
#include "server/replay/verify.h"
#include "server/tools/tools.h"

static void describe(const VerifyResult *verdict) {
  const Progress *progress = &verdict->progress;
  printf("ok: %s, %" PRId64 " ticks from %s", verdict->level, verdict->ticks,
         verdict->from_start ? "the start" : "the middle of a run");
  if (verdict->edits)
    printf(", with %d edit%s", verdict->edits, verdict->edits == 1 ? "" : "s");
  if (verdict->gaps)
    printf(", with %d gap%s where the recording player was away", verdict->gaps,
           verdict->gaps == 1 ? "" : "s");
  if (progress->finish_tick)
    printf("; finished in %.2f s%s",
           (double)(progress->finish_tick - progress->start_tick) * TICK_SECONDS,
           progress->assisted ? ", assisted" : "");
  putchar('\n');
}

static int judge(const Replay *replay, const char *path) {
  VerifyResult verdict = replay_verify(replay);
  const char *maker = replay->contents.maker;
  if (verdict.outcome == OUTCOME_DIFFERENT && strcmp(maker, DRAGLINE_VERSION) != 0)
    return program_fail(SERVER_PROGRAM, EXIT_FAILED,
                        "%s: %s; the rules have changed since it was recorded, by version %s", path,
                        verdict.why.text, maker);
  if (verdict.outcome == OUTCOME_DIFFERENT)
    return program_fail(SERVER_PROGRAM, EXIT_FAILED, "%s: %s", path, verdict.why.text);
  if (replay->contents.cut_short)
    return program_fail(SERVER_PROGRAM, EXIT_FAILED,
                        "%s: cut short at tick %" PRId64 "; the %" PRId64
                        " ticks that could be checked agree",
                        path, replay->last_tick, verdict.ticks);
  if (verdict.outcome == OUTCOME_UNSOUND)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s: not a sound replay: %s", path,
                        verdict.why.text);
  describe(&verdict);
  return EXIT_DONE;
}

int tool_verify(int argc, char **argv) {
  static const FieldTable no_options = {0};
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage = "Usage: dragline-server verify REPLAY\n\n"
               "Simulates a replay again, and names the first tick that differs.",
      .table = &no_options,
      .takes_operands = true,
  };
  char options;
  Arguments arguments = options_parse(&command, &options, argc, argv);
  if (arguments.operand_count != 1)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "verify needs one REPLAY");
  Error error;
  Replay *replay = replay_load(arguments.operands[0], &error);
  int status = replay ? judge(replay, arguments.operands[0])
                      : program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  replay_destroy(replay);
  return status;
}
