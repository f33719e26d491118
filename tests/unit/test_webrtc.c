// STUN, against the vectors of RFC 5769; frames; and the limits on what browsers send.
#include <openssl/ssl.h>
#include <sodium.h>

#include "common/base/rng.h"
#include "common/base/tick.h"
#include "proto/link/frames.h"
#include "proto/web/exchange.h"
#include "proto/web/stun.h"
#include "proto/web/web_peer.h"
#include "tests/support/caps.h"
#include "tests/support/test.h"

static const char PASSWORD[] = "VOkJxbRl1RmTxUk/WvJxBt";
static const char REQUEST[] =
    "000100582112a442b7e7a701bc34d686fa87dfae802200105354554e207465737420636c69656e74"
    "002400046e0001ff80290008932ff9b151263b36000600096576746a3a68367659202020"
    "000800149aeaa70cbfd8cb56781ef2b5b2d3f249c1b571a280280004e57a3bcf";
static const char RESPONSE[] =
    "0101003c2112a442b7e7a701bc34d686fa87dfae8022000b7465737420766563746f7220"
    "002000080001a147e112a643000800142b91f599fd9e90c38c7489f92af9ba53f06be7d780280004c07d4c96";

static size_t from_hex(const char *hex, uint8_t bytes[128]) {
  size_t size;
  assert_int_equal(sodium_hex2bin(bytes, 128, hex, strlen(hex), NULL, &size, NULL), 0);
  return size;
}

TEST(the_rfc_s_messages_are_accepted_and_its_request_gets_its_address) {
  uint8_t request[128];
  uint8_t response[128];
  uint8_t answer[STUN_ANSWER_BYTES];
  size_t request_size = from_hex(REQUEST, request);
  size_t response_size = from_hex(RESPONSE, response);
  assert_true(stun_is_signed(response, response_size, PASSWORD));
  assert_int_equal(stun_fingerprint(request, request_size - 8), 0xe57a3bcf);
  assert_int_equal(stun_fingerprint(response, response_size - 8), 0xc07d4c96);

  assert_true(stun_answer(request, request_size, PASSWORD, 0xc0000201, 32853, answer));
  assert_memory_equal(answer + 4, response + 4, 16);   // The transaction.
  assert_memory_equal(answer + 20, response + 36, 12); // The address.
  assert_true(stun_is_signed(answer, sizeof answer, PASSWORD));
  assert_false(stun_answer(response, response_size, PASSWORD, 1, 1, answer));
}

TEST(a_request_that_is_altered_or_cut_gets_no_answer) {
  uint8_t request[128];
  uint8_t answer[STUN_ANSWER_BYTES];
  size_t size = from_hex(REQUEST, request);
  for (size_t at = 0; at < size - 8; at++) {
    assert_false(stun_answer(request, at, PASSWORD, 1, 1, answer));
    request[at] ^= 1;
    assert_false(stun_answer(request, size, PASSWORD, 1, 1, answer));
    request[at] ^= 1;
  }
}

static bool pass_on(void *reader, const uint8_t *bytes, size_t size) {
  static Rng rng = {2};
  for (size_t at = 0, part; at < size; at += part) {
    part = 1 + (size_t)rng_below(&rng, (int)(size - at));
    frames_feed(reader, bytes + at, part);
  }
  return true;
}

TEST(frames_come_out_whole_however_the_stream_is_cut) {
  FrameQueue writer = {0};
  FrameQueue reader = {0};
  Rng sizes = {1};
  Rng expected = sizes;
  int read = 0;
  for (int written = 0; read < 300;) {
    if (written < 300) {
      size_t size = (size_t)rng_below(&sizes, written % 9 ? 20 : 400000);
      memset(frames_add(&writer, size), written++, size);
    }
    frames_take_piece(&writer, pass_on, &reader);
    size_t size;
    for (const uint8_t *frame; (frame = frames_next(&reader, &size)); read++) {
      assert_int_equal(size, rng_below(&expected, read % 9 ? 20 : 400000));
      assert_true(size == 0 || (frame[0] == (uint8_t)read && frame[size - 1] == (uint8_t)read));
    }
  }
  assert_int_equal(frames_waiting(&reader), 0);
  frames_release(&writer);
  frames_release(&reader);
}

// Returns how many of them were given to DTLS.
static int offer_packets(WebPeer *peer, int count) {
  static const uint8_t packet[1];
  int taken = 0;
  for (int i = 0; i < count; i++) {
    peer->dtls.received = NULL;
    web_peer_receive(peer, packet, sizeof packet);
    taken += peer->dtls.received != NULL;
  }
  return taken;
}

TEST(packets_past_the_rate_are_dropped) {
  Error error;
  DtlsContext *context = dtls_context_create(&error);
  Dtls dtls = {0};
  dtls_begin(&dtls, context);
  SSL_set_accept_state(dtls.ssl);
  WebOwner owner = {.socket = -1};
  WebPeer *peer = web_peer_create(&owner, 0, (UdpPath){0}, &dtls);
  assert_int_equal(offer_packets(peer, 3000), 2000);
  owner.now_us += MICROSECONDS / 2;
  assert_int_equal(offer_packets(peer, 3000), 1000);
  web_peer_destroy(peer);
  dtls_context_destroy(context);
}

TEST(only_so_much_waits_for_a_stalled_tick) {
  static const uint8_t bytes[64 << 10];
  const LinkEvent message = {.type = LINK_MESSAGE, .bytes = bytes, .size = sizeof bytes};
  Exchange exchange = {.lock = mutex_create()};
  int passed = 0;
  caps_begin();
  for (int i = 0; i < 5000; i++)
    passed += exchange_pass_to_host(&exchange, &message);
  caps_end();
  assert_int_equal(passed * sizeof bytes, 16 << 20);
  assert_true(exchange_pass_to_host(&exchange, &(LinkEvent){.type = LINK_CLOSED}));
  delay_queue_clear(&exchange.to_host);
  mutex_destroy(exchange.lock);
}
