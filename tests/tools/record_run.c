// Lets bots win a level on a bad link, and then the drain, for the other two species. It writes
// each level and every input that the server used to standard output, for replay_run. A hash of the
// server's final states goes to standard error.
// The structs are written as they are: every target that is compared has the same layout.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/base/hash.h"
#include "tests/support/test_server.h"

static void write_level(const Level *level) {
  fwrite(level, sizeof *level, 1, stdout);
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    fwrite(entity, sizeof *entity, 1, stdout);
    fwrite(entity->params, kind_of(entity)->params.size, 1, stdout);
  }
  fwrite(level->dialogue.lines, sizeof(DialogueLine), (size_t)level->dialogue.count, stdout);
}

typedef struct Run {
  Progress last;
  uint64_t hash; // Of the last tick that was written.
} Run;

// A byte before each tick says that there is one, and whether a vote put the team back.
static void write_tick(void *context, const Room *room) {
  Run *run = context;
  const Sim *sim = room->sim;
  if (run->last.finish_tick)
    return;
  bool was_put_back =
      sim->progress.restores > run->last.restores && run->last.restore_tick != sim->tick;
  putchar(was_put_back ? 'R' : 'T');
  for (int seat = 0; seat < sim->team.count; seat++) {
    Input input = character_last_input(&sim->team.characters[seat]);
    memcpy(input.aim, room->roster.inputs[seat].last.aim, sizeof input.aim);
    fwrite(&input, sizeof input, 1, stdout);
  }
  *run = (Run){sim->progress, sim_hash(sim)};
}

static bool record(const char *level, uint64_t *hash) {
  TestServer *server = test_server_begin(level, 1);
  test_server_join(server, (Hello){0}, BAD_LINK)->is_bot = true;
  write_level(server->host->catalogue.entries[0]->loaded->level);
  Run run = {0};
  test_server_watch(server, write_tick, &run);
  while (!run.last.finish_tick && server->now_us < 900 * MICROSECONDS)
    test_server_step(server);
  putchar('.');
  *hash = hash_int(*hash, (int64_t)run.hash);
  test_server_end(server);
  return run.last.finish_tick;
}

int main(int argc, char **argv) {
  uint64_t hash = HASH_START;
  bool won = record(argc > 1 ? argv[1] : "workbench", &hash) && record("drain", &hash);
  fprintf(stderr, "%016" PRIx64 "\n", hash);
  return !won;
}
