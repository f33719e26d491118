#include "tests/support/test_viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/session/local_recording.h"
#include "client/session/render_state.h"
#include "common/base/hash.h"
#include "common/base/memory.h"

static void count_event(void *viewer, const Event *event) {
  ((TestViewer *)viewer)->events[event->type]++;
}

TestViewer *test_viewer_begin(Replay *replay) {
  TestViewer *viewer = memory_alloc(1, sizeof *viewer);
  viewer->playback =
      playback_create(replay, (ReplicaHooks){.context = viewer, .event = count_event});
  playback_update(viewer->playback, 0);
  return viewer;
}

void test_viewer_end(TestViewer *viewer) {
  playback_destroy(viewer->playback);
  free(viewer);
}

uint64_t test_viewer_hash(const TestViewer *viewer) {
  const Replica *replica = &viewer->playback->replica;
  const Level *level = replica->level;
  uint64_t hash =
      fields_hash(&progress_table, &replica->progress, team_hash(&replica->team, HASH_START));
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    hash = fields_hash(&root_table, &entity->root, hash_int(hash, entity->uid));
    hash = fields_hash(&kind_of(entity)->params, entity->params, hash);
    hash = fields_hash(&kind_of(entity)->state, world_state(&replica->world, entity), hash);
  }
  for (int seat = 0; seat < level->seat_count; seat++)
    hash = hash_int(hash_int(hash, replica->seats[seat].status), replica->seats[seat].name[0]);
  return hash_int(hash, (int64_t)viewer->playback->tick);
}

Replay *replay_from_bytes(const uint8_t *bytes, size_t size, Error *error) {
  return replay_parse(memcpy(memory_alloc(size + 1, 1), bytes, size), size, error);
}

static Replay *or_give_up(Replay *replay, const Error *error) {
  if (replay)
    return replay;
  fprintf(stderr, "%s\n", error->text);
  abort();
}

Replay *replay_of_session(const Session *session) {
  Encoder file = {0};
  Error error = {"nothing was recorded"};
  return or_give_up(local_recording_copy(&session->recording, &file)
                        ? replay_parse(file.bytes, file.size, &error)
                        : NULL,
                    &error);
}

Replay *replay_in_file(const char *path) {
  Error error;
  return or_give_up(replay_load(path, &error), &error);
}
