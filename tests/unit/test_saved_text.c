// Whatever a builder can type must be saved as a file that loads again, and reads the same.
#include <stdlib.h>

#include "common/content/saving.h"
#include "common/level/level_equal.h"
#include "proto/wire/edit_message.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define PLAIN LEVEL(SPIDER_AT(0, 0.4, 0), FLOOR)

static Error error;

// Sends the edit as a builder does. If it is accepted, the result replaces `*level`.
static bool request(Level **level, const Edit *sent) {
  Encoder message = {0};
  Decoder *decoder = decoder_create();
  Edit received;
  edit_encode_request(&message, sent);
  assert_int_equal(decoder_open(decoder, message.bytes, message.size, &error), MESSAGE_EDIT);
  assert_true(edit_decode_request(decoder, &received, &error));
  Level *edited = level_edit(*level, &received, NULL, &error);
  edit_release(&received);
  decoder_destroy(decoder);
  encoder_release(&message);
  if (!edited)
    return false;
  level_destroy(*level);
  *level = edited;
  return true;
}

static bool add_conversation(Level **level, int number, DialogueLine line) {
  Edit edit = {.lines = {.lines = &line, .count = 1}};
  text_format(edit.conversation, NAME_SIZE, "talk%d", number);
  return request(level, &edit);
}

static void assert_saves_and_loads(const Level *level, const char *name) {
  assert_int_equal(level_save(level, scratch_path("dragline"), name, true, &(SaveClaim){0}, &error),
                   SAVE_DONE);
  Level *loaded = level_load(name, &error);
  if (!loaded)
    fail_msg("%s", error.text);
  assert_true(level_is_close(level, loaded));
  level_destroy(loaded);
}

TEST(an_edit_cannot_add_more_speakers_than_a_file_holds) {
  Level *level = level_from_text(PLAIN);
  for (int i = 0; i <= DIALOGUE_MAX_SPEAKERS; i++) {
    DialogueLine line = {.text = "Hi"};
    text_format(line.speaker, sizeof line.speaker, "Ant %d", i);
    assert_int_equal(add_conversation(&level, i, line), i < DIALOGUE_MAX_SPEAKERS);
  }
  assert_holds(error.text, "too many speakers; the limit is 64");
  assert_saves_and_loads(level, "speakers");
  level_destroy(level);
}

TEST(an_edit_cannot_add_more_conversations_than_a_file_holds) {
  Level *level = level_from_text(PLAIN);
  for (int i = 0; i <= DOCUMENT_MAX_KEYS; i++)
    assert_int_equal(add_conversation(&level, i, (DialogueLine){.speaker = "Pip", .text = "Hi"}),
                     i < DOCUMENT_MAX_KEYS);
  assert_holds(error.text, "too many conversations; the limit is 256");
  assert_saves_and_loads(level, "conversations");
  level_destroy(level);
}

TEST(a_speaker_may_have_a_name_that_means_something_else_in_the_file) {
  static const DialogueLine lines[] = {
      {.speaker = "Null", .text = "Hi"},
      {.speaker = "After", .text = "Hi", .after = 2},
      {.speaker = "For", .text = "Hi", .audience = FOR_ONE_PLAYER},
      {.speaker = "Pip", .text = "Hi", .portrait = "null"},
      {.speaker = "Pip", .text = "Hi", .portrait = "-"},
  };
  Level *level = level_from_text(PLAIN);
  for (int i = 0; i < COUNT_OF(lines); i++) {
    assert_true(add_conversation(&level, i, lines[i]));
    assert_saves_and_loads(level, "names");
  }
  level_destroy(level);
}

TEST(a_prop_may_be_called_null) {
  Level *level = level_from_text("seats: [{at: [0, 9, 0]}]\n"
                                 "props: {'null': [{kind: box, at: [0, 0, 0]}]}\n"
                                 "entities: [{prop: 'null', at: [0, 0, 0]}]");
  assert_saves_and_loads(level, "prop");
  level_destroy(level);
}

TEST(the_two_characters_that_yaml_forbids_are_escaped) {
  Level *level = level_from_text(PLAIN);
  assert_true(add_conversation(
      &level, 0, (DialogueLine){.speaker = "Pip", .text = "(\xef\xbf\xbe \xef\xbf\xbf)"}));
  assert_saves_and_loads(level, "escaped");
  level_destroy(level);
}

TEST(spaces_round_typed_text_do_not_cost_a_file_its_comments) {
  const char *path = scratch_write("dragline/levels/spaces.yaml", "# My notes.\n" PLAIN);
  Level *level = level_load(path, &error);
  Edit edit = {0};
  edit_set_header(&edit, level);
  text_copy(edit.info.name, sizeof edit.info.name, "Castle ");
  text_copy(edit.info.about, sizeof edit.info.about, " A keep. ");
  assert_true(request(&level, &edit));
  assert_true(add_conversation(&level, 0, (DialogueLine){.speaker = " Pip", .text = "Hi. "}));

  assert_saves_and_loads(level, "spaces");
  assert_holds(file_text(scratch_path("dragline/levels/spaces.yaml")), "# My notes.");
  level_destroy(level);
}
