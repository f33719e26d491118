// `shortcuts`: runs server/finder from each of a level's checkpoints, with each team.
#include <stdio.h>
#include <stdlib.h>

#include "common/content/level_files.h"
#include "common/options/options.h"
#include "server/finder/finder.h"
#include "server/tools/tools.h"

typedef struct Options {
  int64_t ticks, seed;
  int32_t players;
  char from[NAME_SIZE];
} Options;

static const Field fields[] = {
    FIELD(1, Options, ticks, .initial = {500000}, RANGE(100, 1e9),
          .help = "How many to simulate, from each checkpoint with each team."),
    FIELD(2, Options, seed, .initial = {1}, RANGE(0, 1e15), .unit = "S",
          .help = "Another tries other moves."),
    FIELD(3, Options, players, .initial = {SEATS_MAX}, RANGE(1, SEATS_MAX),
          .help = "Try no larger teams than this, unless the level needs them."),
    FIELD(4, Options, from, .unit = "ID", .flags = FIELD_NAME,
          .help = "Search only from this checkpoint, or from `start`."),
};
static const FieldTable table = FIELD_TABLE(Options, fields);

static const char *title_of(const Entity *goal) {
  if (!goal)
    return "start";
  return goal->root.id[0] ? goal->root.id : kind_name(goal->kind);
}

// It stops at the first team that finds a way.
static bool search_from(FinderJob job, const Options *options) {
  while (finder_next_team(job.level, &job.team) &&
         job.team.count <= real_max(options->players, level_min_players(job.level))) {
    Shortcut shortcut = finder_search(&job);
    if (!shortcut.to)
      continue;
    printf("---\n# From %s to %s, in %d ticks.\n%s", title_of(job.from), title_of(shortcut.to),
           shortcut.ticks, shortcut.tape.text);
    fflush(stdout);
    free(shortcut.tape.text);
    program_fail(SERVER_PROGRAM, EXIT_FAILED, "%s: a shortcut from %s to %s", job.level->key,
                 title_of(job.from), title_of(shortcut.to));
    return true;
  }
  return false;
}

static int search_level(const Level *level, const Options *options) {
  PlainPlay *plain = plain_play_create(level);
  int searched = 0;
  int found = 0;
  for (int i = -1; i < level->entity_count; i++) {
    const Entity *from = i < 0 ? NULL : &level->entities[i];
    if ((from && !kind_of(from)->is_start) ||
        (options->from[0] && !text_same_name(options->from, title_of(from))))
      continue;
    if (from && !from->root.id[0]) {
      program_fail(
          SERVER_PROGRAM, EXIT_DONE,
          "%s: the checkpoint on line %d has no id, so no tape can start there; it is left out",
          level->key, from->line);
      continue;
    }
    searched++;
    found += search_from((FinderJob){.level = level,
                                     .plain = plain,
                                     .from = from,
                                     .ticks = options->ticks,
                                     .seed = (uint64_t)options->seed},
                         options);
  }
  plain_play_destroy(plain);

  if (searched == 0)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "--from: %s has no checkpoint '%s'",
                        level->key, options->from);
  if (found == 0)
    printf("# %s: no shortcut was found from %d starting place%s.\n", level->key, searched,
           searched == 1 ? "" : "s");
  return found ? EXIT_FAILED : EXIT_DONE;
}

int tool_shortcuts(int argc, char **argv) {
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage = "Usage: dragline-server shortcuts LEVEL [OPTION...]\n\n"
               "Searches for ways past a level's sections by only running, jumping, flying and "
               "climbing.\n"
               "Prints each as a tape for `simulate`, and exits with 1 if it finds any.",
      .table = &table,
      .takes_operands = true,
  };
  Options options;
  Arguments arguments = options_parse(&command, &options, argc, argv);
  if (arguments.operand_count != 1)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT,
                        "shortcuts needs one LEVEL: a name or a file");

  Error error;
  Level *level = level_load(arguments.operands[0], &error);
  int status = level ? search_level(level, &options)
                     : program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  level_destroy(level);
  return status;
}
