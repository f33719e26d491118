// Encrypts (seals) and decrypts (opens) one connection's messages with ChaCha20-Poly1305, using the
// keys from its handshake. A reliable message's nonce is its place in the stream. An unreliable one
// carries its number, and a sliding window lets each number open at most once.
#pragma once

#include "proto/link/keys.h"
#include "proto/link/link.h"
#include "proto/wire/codec.h"

enum { TAG_BYTES = 16, NUMBER_BYTES = 4, REPLAY_WINDOW = 64, NOISE_HASH_BYTES = 32 };

// The longest unreliable message, once it is sealed.
enum { SEALED_MAX_BYTES = MESSAGE_MAX_UNRELIABLE + NUMBER_BYTES + TAG_BYTES };

typedef struct CipherHalf {
  uint8_t key[KEY_BYTES];
  uint64_t next_reliable;
  uint64_t next_number; // One past the highest unreliable message so far.
} CipherHalf;

typedef struct Cipher {
  CipherHalf in, out;
  uint64_t seen; // Bit i: number `in.next_number - 1 - i` has been opened.
  uint8_t handshake_hash[NOISE_HASH_BYTES];
} Cipher;

static inline size_t cipher_overhead(Delivery delivery) {
  return delivery == DELIVER_UNRELIABLY ? NUMBER_BYTES + TAG_BYTES : TAG_BYTES;
}

// `sealed` has room for the overhead too. False once the numbers have run out, after two years.
bool cipher_seal(Cipher *cipher, Delivery delivery, const uint8_t *bytes, size_t size,
                 uint8_t *sealed);
// Opens in place and returns where the message starts; NULL if it is forged, altered or replayed.
const uint8_t *cipher_open(Cipher *cipher, Delivery delivery, uint8_t *sealed, size_t size);

// The event for a connection whose handshake has just ended.
static inline LinkEvent cipher_opened_event(const Cipher *cipher, int peer, uint32_t address) {
  return (LinkEvent){.type = LINK_OPENED,
                     .peer = peer,
                     .bytes = cipher->handshake_hash,
                     .size = NOISE_HASH_BYTES,
                     .address = address};
}
