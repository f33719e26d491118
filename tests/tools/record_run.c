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

// A byte before each tick says that there is one, and whether a vote put the team back.
static bool record(const char *level, uint64_t *hash) {
  TestServer *server = test_server_begin(level, 1);
  TestClient *client = test_server_join(server, (Hello){0}, BAD_LINK);
  client->is_bot = true;
  write_level(server->host->catalogue.entries[0]->loaded->level);
  Progress last = {0};
  for (int64_t written = 0; server->now_us < 900 * MICROSECONDS;) {
    test_server_step(server);
    if (server->host->rooms.count == 0 || test_server_sim(server)->tick == written)
      continue;
    written++;
    const Progress *progress = &test_server_sim(server)->progress;
    putchar(progress->restores > last.restores && last.restore_tick != written ? 'R' : 'T');
    last = *progress;
    for (int seat = 0; seat < test_server_sim(server)->team.count; seat++) {
      Input input = character_last_input(&test_server_sim(server)->team.characters[seat]);
      memcpy(input.aim, test_server_room(server)->roster.inputs[seat].last.aim, sizeof input.aim);
      fwrite(&input, sizeof input, 1, stdout);
    }
    if (test_server_sim(server)->progress.finish_tick)
      break;
  }
  bool won = test_server_sim(server)->progress.finish_tick;
  putchar('.');
  *hash = hash_int(*hash, (int64_t)sim_hash(test_server_sim(server)));
  test_server_end(server);
  return won;
}

int main(int argc, char **argv) {
  uint64_t hash = HASH_START;
  bool won = record(argc > 1 ? argv[1] : "workbench", &hash) && record("drain", &hash);
  fprintf(stderr, "%016" PRIx64 "\n", hash);
  return !won;
}
