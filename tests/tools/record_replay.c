// Lets bots win a level, faster than real time, and saves the run as a replay.
// Usage: record_replay LEVEL FILE
#include <stdio.h>

#include "common/os/files.h"
#include "tests/support/test_server.h"

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  TestServer *server = test_server_begin(argv[1], 1);
  TestClient *client = test_server_join(server, (Hello){.journal = true}, CLEAN_LINK);
  client->is_bot = true;
  test_server_run(server, 1);
  bool is_won = test_server_run_to_finish(server, 600);
  test_server_run(server, 1);

  Encoder file = {0};
  Error error;
  bool is_saved = local_recording_copy(&client->session->recording, &file) &&
                  file_save(argv[2], file.bytes, file.size, &error);
  encoder_release(&file);
  test_server_end(server);
  return !(is_won && is_saved);
}
