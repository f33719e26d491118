// Invites as people paste them.
#include "common/base/rng.h"
#include "common/base/text.h"
#include "proto/link/address.h"
#include "tests/support/test.h"

static Address invite_at_random(Rng *rng) {
  Address address = {.host = "play.example", .port = 1 + rng_below(rng, 65535), .room = "bcdfg"};
  uint8_t key[KEY_BYTES];
  for (int i = 0; i < KEY_BYTES; i++)
    key[i] = (uint8_t)rng_below(rng, 256);
  if (rng_chance(rng, 0.8))
    key_format(key, address.key);
  if (address.key[0] && rng_chance(rng, 0.5))
    text_copy(address.page, sizeof address.page,
              rng_chance(rng, 0.5) ? "http://play.example:7462/" : "https://Proxy.example/a/");
  return address;
}

TEST(an_invite_is_found_inside_any_text) {
  static const char *const around[][2] = {
      {"", "."},
      {"\"", "\""},
      {"<", ">"},
      {"(", ")."},
      {"`", "`"},
      {"“", "”"},
      {"Join me at ", ", and bring snacks!"},
      {"hi\r\n\r\n", "\r\nsee you"},
      {"[here](", ")"},
      {"**", "**"},
      {"这里：", "。"},
      {"", "..."},
      {"see https://example.org/a?b#c and ", "!"},
      {"links start with dragline:// like ", "?"},
  };
  Rng rng = {1};
  for (int round = 0; round < 50 * COUNT_OF(around); round++) {
    Address sent = invite_at_random(&rng);
    char invite[ADDRESS_SIZE];
    char text[INVITE_MESSAGE_SIZE];
    address_format_link(&sent, invite, sizeof invite);
    const char *const *wrapping = around[round % COUNT_OF(around)];
    text_format(text, sizeof text, "%s%s%s", wrapping[0], invite, wrapping[1]);

    Address found;
    Error error;
    if (!address_find(&found, text, &error))
      fail_msg("%s: %s", text, error.text);
    address_format_link(&found, text, sizeof text);
    assert_string_equal(text, invite);
  }
}

TEST(a_bare_address_may_have_quotes_or_a_full_stop) {
  static const char *const texts[] = {"host.example:99.", "\"host.example:99\"",
                                      " <HOST.example:99>\r\n"};
  for (int i = 0; i < COUNT_OF(texts); i++) {
    Address found;
    Error error;
    assert_true(address_find(&found, texts[i], &error));
    assert_string_equal(found.host, "host.example");
    assert_int_equal(found.port, 99);
  }
}

TEST(two_different_invites_or_a_damaged_key_get_a_message) {
  Address found;
  Error error;
  assert_true(address_find(&found, "[dragline://a/x](dragline://a/x)", &error));
  assert_false(address_find(&found, "dragline://a/x or dragline://b/x", &error));
  assert_holds(error.text, "two different invites");
  assert_false(address_find(&found, "see dragline://a/x#short.", &error));
  assert_holds(error.text, "cut short");
}

TEST(a_text_that_is_too_long_is_refused) {
  char text[INVITE_MESSAGE_SIZE + 20];
  Address found;
  Error error;
  text_format(text, sizeof text, "%*s", INVITE_MESSAGE_SIZE - 1, "dragline://a/x");
  assert_true(address_find(&found, text, &error));
  text_format(text, sizeof text, "%*s", INVITE_MESSAGE_SIZE + 1, "dragline://a/x");
  assert_false(address_find(&found, text, &error));
}

TEST(a_link_may_have_a_query_and_one_that_is_cut_short_says_so) {
  static const char link[] =
      "http://10.0.0.1:7462/"
      "?name=Ada#port=99&room=BCDFG&key=AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
  Address found;
  Error error;
  assert_true(address_find(&found, link, &error));
  assert_string_equal(found.host, "10.0.0.1");
  assert_string_equal(found.page, "http://10.0.0.1:7462/");
  assert_int_equal(found.port, 99);
  for (int length = 20; length < (int)strlen(link); length++) {
    char part[sizeof link];
    text_format(part, sizeof part, "%.*s", length, link);
    assert_false(address_find(&found, part, &error));
    assert_holds(error.text, "cut short");
  }
}
