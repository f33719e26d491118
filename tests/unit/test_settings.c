#include "client/game/settings.h"
#include "common/base/rng.h"
#include "common/base/text.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void assert_same(const Settings *a, const Settings *b) {
  assert_true(fields_hash(&settings_table, a, 1) == fields_hash(&settings_table, b, 1));
  for (int i = 0; i < RECENT_MAX; i++)
    assert_string_equal(a->recent[i], b->recent[i]);
  assert_memory_equal(&a->bindings, &b->bindings, sizeof a->bindings);
}

static void remember(Settings *settings, const char *text) {
  Address address;
  Error error;
  assert_true(address_parse(&address, text, &error));
  settings_remember_server(settings, &address);
}

TEST(a_server_is_listed_once_however_it_was_reached) {
  const char *invite = "dragline://example.org:7460/#AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
  Settings settings = settings_default();
  remember(&settings, "Example.org");
  remember(&settings, invite);
  remember(&settings, "example.org:7460");
  assert_string_equal(settings.recent[0], invite);
  assert_string_equal(settings.recent[1], "");
}

TEST(any_settings_come_back_from_their_file) {
  static const char *const names[] = {"", "null", "a: \"b\" \\ #c", "蜘蛛", "- x", "~", "[1]"};
  Rng rng = {1};
  Error error;
  for (int round = 0; round < 40; round++) {
    Settings settings = settings_default();
    Settings loaded;
    text_copy(settings.name, sizeof settings.name, names[round % COUNT_OF(names)]);
    settings.sensitivity = rng_between(&rng, 0.1, 4);
    settings.shake = rng_chance(&rng, 0.5);
    settings.music = rng_below(&rng, 101);
    for (int i = 0; i < round; i++) {
      Scheme scheme = (Scheme)rng_below(&rng, SCHEME_COUNT);
      Key key = scheme == SCHEME_PAD ? KEY_PAD + rng_below(&rng, KEY_COUNT - KEY_PAD)
                                     : KEYBOARD(A) + rng_below(&rng, 100);
      bindings_assign(&settings.bindings, scheme, (Action)rng_below(&rng, ACTION_PAUSE),
                      i % 9 || scheme == SCHEME_PAD ? key : KEY_MOUSE_RIGHT);
      char server[32];
      text_format(server, sizeof server, "dragline://host%d:1/", rng_below(&rng, 8));
      remember(&settings, server);
      assert_string_equal(settings.recent[0], server);
      assert_string_not_equal(settings.recent[1], server);
    }
    assert_true(settings_save(&settings, scratch_path("new/folder/s.yaml"), &error));
    assert_true(settings_load(&loaded, scratch_path("new/folder/s.yaml"), &error));
    assert_same(&settings, &loaded);
  }
}

TEST(a_file_as_a_person_saves_it_is_read) {
  Settings settings;
  Error error;
  assert_true(settings_load(
      &settings,
      scratch_write("s.yaml", "\xef\xbb\xbf"
                              "Field-Of-View: '70'\r\nSHAKE: No\r\nKeys:\r\n  Jump: Left Alt\r\n"),
      &error));
  assert_true(settings.field_of_view == 70 && !settings.shake &&
              settings.bindings.keys[SCHEME_KEYBOARD][ACTION_JUMP][0] == KEYBOARD(LALT));
}

TEST(a_damaged_file_keeps_what_is_sound_and_is_not_lost) {
  static const char *const damage[] = {"volume: 900\n", "keys: {jump: [nonsense]}\n",
                                       "volme: 3\n",    "sensitivity: [\x01\xff",
                                       "format: 2\n",   "recent: ['a b']\n"};
  for (int i = 0; i < COUNT_OF(damage); i++) {
    char text[200];
    Settings settings;
    Settings wanted = settings_default();
    Error error;
    text_format(text, sizeof text, "music: 10\n%s", damage[i]);
    assert_false(settings_load(&settings, scratch_write("s.yaml", text), &error));
    assert_holds(error.text, "s.yaml:2:");
    wanted.music = strchr(text, '\xff') ? wanted.music : 10; // What is not text at all is not read.
    assert_same(&settings, &wanted);
    assert_string_equal(file_text(scratch_path("s.yaml.damaged")), text);
  }
}

TEST(a_key_that_is_taken_is_exchanged) {
  Bindings bindings = default_bindings;
  bindings_assign(&bindings, SCHEME_KEYBOARD, ACTION_JUMP, KEYBOARD(UP));
  assert_int_equal(bindings.keys[SCHEME_ARROWS][ACTION_FORWARD][0], KEYBOARD(SPACE));
}
