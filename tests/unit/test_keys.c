// Keys, trust and sealing. tests/e2e/test_encryption.py holds them to another Noise library.
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/files.h"
#include "proto/link/noise.h"
#include "proto/link/trust.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static struct stat status_of(const char *path) {
  struct stat status;
  assert_int_equal(stat(path, &status), 0);
  return status;
}

static void make_key_text(char text[KEY_TEXT_SIZE]) {
  ServerKey key;
  server_key_make(&key);
  key_format(key.public, text);
}

TEST(processes_that_race_for_a_key_get_the_same_private_file) {
  enum { RACERS = 8 };

  int results[2];
  ServerKey key;
  Error error;
  const char *folder = scratch_path("race");
  assert_int_equal(pipe(results), 0);
  for (int i = 0; i < RACERS; i++)
    if (fork() == 0)
      _exit(!server_key_load(&key, folder, &error) || write(results[1], &key, sizeof key) < 0);
  close(results[1]);
  assert_true(server_key_load(&key, folder, &error));
  for (int i = 0; i < RACERS; i++) {
    ServerKey theirs;
    assert_int_equal(read(results[0], &theirs, sizeof theirs), sizeof theirs);
    assert_memory_equal(&theirs, &key, sizeof key);
    wait(NULL);
  }
  close(results[0]);
  assert_int_equal(status_of(scratch_path("race/server.key")).st_mode & 0777, 0600);
}

TEST(a_key_that_cannot_be_kept_is_reported_and_a_fresh_one_serves) {
  ServerKey first = {0};
  ServerKey second = {0};
  Error error;
  const char *path = scratch_write("server.key", "nonsense");
  assert_false(server_key_load(&first, scratch_path(""), &error));
  assert_holds(error.text, "server.key is not a key");
  assert_string_equal(file_text(path), "nonsense");
  assert_false(server_key_load(&second, path, &error));
  assert_holds(error.text, "cannot save");
  assert_memory_not_equal(first.public, second.public, KEY_BYTES);
  assert_memory_not_equal(first.public, (uint8_t[KEY_BYTES]){0}, KEY_BYTES);
}

TEST(an_invite_carries_its_key) {
  Address sent = {.host = "example.test", .port = 99};
  Address got;
  Error error;
  char invite[ADDRESS_SIZE];
  make_key_text(sent.key);
  address_format(&sent, invite, sizeof invite);
  assert_true(address_parse(&got, invite, &error));
  assert_string_equal(got.key, sent.key);
  assert_false(address_parse(&got, "dragline://a/#short", &error));
  assert_false(address_parse(&got, "dragline://a/#", &error));
}

TEST(a_bare_address_is_held_to_its_first_key_until_an_invite_brings_another) {
  Address bare = {.host = "example.test", .port = 7460};
  Address neighbour = {.host = "example.test", .port = 746};
  Address invite = bare;
  char first[KEY_TEXT_SIZE];
  char path[PATH_SIZE];
  Error error;
  make_key_text(first);
  make_key_text(invite.key);
  user_path(path, USER_CONFIG, "known_servers");
  assert_int_equal(trust_server(&bare, first, false, &error), TRUST_ACCEPTED);
  assert_false(file_exists(path));

  assert_int_equal(trust_server(&bare, first, true, &error), TRUST_ACCEPTED);
  assert_int_equal(trust_server(&neighbour, invite.key, true, &error), TRUST_ACCEPTED);
  ino_t written = status_of(path).st_ino;
  assert_int_equal(trust_server(&bare, first, true, &error), TRUST_ACCEPTED);
  assert_int_equal(status_of(path).st_ino, written);

  assert_int_equal(trust_server(&bare, invite.key, true, &error), TRUST_REFUSED);
  assert_holds(error.text, "To accept the new key");
  assert_holds(error.text, path);
  assert_int_equal(trust_server(&invite, first, true, &error), TRUST_REFUSED);
  assert_int_equal(trust_server(&invite, invite.key, true, &error), TRUST_ACCEPTED);
  assert_int_equal(trust_server(&bare, invite.key, true, &error), TRUST_ACCEPTED);
  assert_int_equal(trust_server(&bare, first, true, &error), TRUST_REFUSED);
  assert_int_equal(trust_server(&neighbour, first, true, &error), TRUST_REFUSED);

  const char newer[] = "dragline known servers, format 2\n";
  assert_true(file_save(path, newer, strlen(newer), &error));
  assert_int_equal(trust_server(&bare, first, true, &error), TRUST_REFUSED);
  assert_holds(error.text, "newer version");
  assert_int_equal(trust_server(&invite, invite.key, true, &error), TRUST_NOT_REMEMBERED);
  assert_string_equal(file_text(path), newer);
  remove(path);
}

// Spoils that byte of the answer, unless it is -1.
static bool shake_hands(Cipher *client, Cipher *server, int spoiled) {
  ServerKey key;
  Handshake near;
  Handshake far;
  uint8_t greeting[NOISE_GREETING_BYTES];
  uint8_t answer[NOISE_ANSWER_BYTES];
  uint8_t shown[KEY_BYTES];
  server_key_make(&key);
  noise_greet(&near, greeting);
  assert_true(noise_take_greeting(&far, greeting, sizeof greeting));
  assert_true(noise_answer(&far, &key, answer, server));
  if (spoiled >= 0)
    answer[spoiled] ^= 1;
  return noise_take_answer(&near, answer, sizeof answer, shown, client) &&
         memcmp(shown, key.public, KEY_BYTES) == 0;
}

TEST(a_spoiled_handshake_fails) {
  Cipher client;
  Cipher server;
  for (int byte = 0; byte < NOISE_ANSWER_BYTES; byte++)
    assert_false(shake_hands(&client, &server, byte));
  ServerKey key;
  Handshake far;
  uint8_t zeros[NOISE_ANSWER_BYTES] = {0};
  server_key_make(&key);
  assert_false(noise_take_greeting(&far, zeros, NOISE_GREETING_BYTES - 1));
  assert_true(noise_take_greeting(&far, zeros, NOISE_GREETING_BYTES));
  assert_false(noise_answer(&far, &key, zeros, &server));
}

typedef struct Sealed {
  uint8_t bytes[NUMBER_BYTES + 1 + TAG_BYTES];
} Sealed;

static bool opens(Cipher *cipher, Sealed sealed) {
  return cipher_open(cipher, DELIVER_UNRELIABLY, sealed.bytes, sizeof sealed.bytes) != NULL;
}

TEST(an_unreliable_message_opens_once_in_any_order_within_the_window) {
  Cipher client;
  Cipher server;
  Sealed sealed[3 * REPLAY_WINDOW];
  assert_true(shake_hands(&client, &server, -1));
  for (int i = 0; i < COUNT_OF(sealed); i++)
    assert_true(cipher_seal(&client, DELIVER_UNRELIABLY, (const uint8_t *)"x", 1, sealed[i].bytes));
  assert_false(opens(&client, sealed[0]));
  assert_null(
      cipher_open(&server, DELIVER_RELIABLY, sealed[0].bytes + NUMBER_BYTES, 1 + TAG_BYTES));
  assert_true(opens(&server, sealed[1]));
  int newest = 2 * REPLAY_WINDOW;
  for (int i = newest; i >= 0; i--)
    assert_int_equal(opens(&server, sealed[i]), newest - i < REPLAY_WINDOW);
  assert_true(opens(&server, sealed[newest + 2]));
  for (int i = 0; i <= newest + 2; i++)
    assert_int_equal(opens(&server, sealed[i]), i == newest + 1);

  client.out.next_number = UINT32_MAX;
  assert_true(cipher_seal(&client, DELIVER_UNRELIABLY, (const uint8_t *)"x", 1, sealed[0].bytes));
  assert_true(opens(&server, sealed[0]));
  assert_false(cipher_seal(&client, DELIVER_UNRELIABLY, (const uint8_t *)"x", 1, sealed[0].bytes));
}
