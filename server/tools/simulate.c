// `simulate`: steps a level from an input tape, and prints a trace.
#include <errno.h>
#include <string.h>

#include "common/content/level_files.h"
#include "common/options/options.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "server/tools/tape.h"
#include "server/tools/tools.h"
#include "server/tools/trace.h"

typedef struct Options {
  int64_t ticks, start_tick;
  char inputs[PATH_SIZE];
} Options;

static const Field fields[] = {
    FIELD(1, Options, ticks, RANGE(0, 1e10), .flags = FIELD_REQUIRED,
          .help = "How many ticks to run."),
    FIELD(2, Options, inputs, .unit = "TAPE", .flags = FIELD_PATH,
          .help = "What each seat holds, and from when."),
    FIELD(3, Options, start_tick, RANGE(0, (double)TICK_MAX / 2),
          .help = "The world's tick at the start."),
};
static const FieldTable table = FIELD_TABLE(Options, fields);

static bool load_tape(Tape *tape, const char *path, int seat_count, Error *error) {
  Source source;
  bool ok = source_read(&source, path, error) && tape_parse(tape, source, seat_count, error);
  source_release(&source);
  return ok;
}

static int run(const Level *level, Tape *tape, const Options *options) {
  const Entity *from = level_find(level, tape->from);
  if (tape->from[0] && (!from || !kind_of(from)->is_start))
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT,
                        "%s: from: the level has no checkpoint '%s'", options->inputs, tape->from);

  Lineup lineup = {.count = tape->team_count};
  memcpy(lineup.species, tape->team, sizeof lineup.species);
  Sim *sim = sim_create(level, options->start_tick, lineup.count ? &lineup : NULL);
  if (from)
    sim_start_at(sim, from);
  bool written = true;
  for (int64_t tick = 0; tick < options->ticks && written; tick++) {
    sim_step(sim, tape_inputs(tape, tick));
    written = trace_write(sim, stdout);
  }
  sim_destroy(sim);
  if (written && fflush(stdout) == 0)
    return EXIT_DONE;
  return program_fail(SERVER_PROGRAM, EXIT_FAILED, "cannot write the trace: %s", strerror(errno));
}

int tool_simulate(int argc, char **argv) {
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage =
          "Usage: dragline-server simulate LEVEL --ticks N [--inputs TAPE] [--start-tick T]\n\n"
          "Runs the server's step with no network, and prints the state after each tick as JSON.",
      .table = &table,
      .takes_operands = true,
  };
  Options options;
  Arguments arguments = options_parse(&command, &options, argc, argv);
  if (arguments.operand_count != 1)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT,
                        "simulate needs one LEVEL: a name or a file");

  Error error;
  Tape tape = {0};
  Level *level = level_load(arguments.operands[0], &error);
  bool ready =
      level && (!options.inputs[0] || load_tape(&tape, options.inputs, level->seat_count, &error));
  int status = ready ? run(level, &tape, &options)
                     : program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  tape_release(&tape);
  level_destroy(level);
  return status;
}
