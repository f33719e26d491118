#include "proto/link/cipher.h"

#include <sodium.h>

// Set in an unreliable message's nonce, so that the two channels never share one.
static const uint64_t UNRELIABLE_BIT = UINT64_C(1) << 63;

typedef struct Nonce {
  uint8_t zeros[4], count[8];
} Nonce;

static void put_little_endian(uint8_t *bytes, int size, uint64_t value) {
  for (int i = 0; i < size; i++)
    bytes[i] = (uint8_t)(value >> 8 * i);
}

static Nonce make_nonce(uint64_t count) {
  Nonce nonce = {0};
  put_little_endian(nonce.count, sizeof nonce.count, count);
  return nonce;
}

bool cipher_seal(Cipher *cipher, Delivery delivery, const uint8_t *bytes, size_t size,
                 uint8_t *sealed) {
  CipherHalf *out = &cipher->out;
  if (delivery == DELIVER_UNRELIABLY) {
    if (out->next_number > UINT32_MAX)
      return false;
    put_little_endian(sealed, NUMBER_BYTES, out->next_number);
    sealed += NUMBER_BYTES;
  }
  Nonce nonce = make_nonce(delivery == DELIVER_UNRELIABLY ? UNRELIABLE_BIT | out->next_number++
                                                          : out->next_reliable++);
  crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, bytes, size, NULL, 0, NULL,
                                            (const uint8_t *)&nonce, out->key);
  return true;
}

static bool decrypt(const CipherHalf *in, uint64_t count, uint8_t *bytes, size_t size) {
  Nonce nonce = make_nonce(count);
  return crypto_aead_chacha20poly1305_ietf_decrypt(bytes, NULL, NULL, bytes, size, NULL, 0,
                                                   (const uint8_t *)&nonce, in->key) == 0;
}

static bool is_fresh(const Cipher *cipher, uint64_t number) {
  if (number >= cipher->in.next_number)
    return true;
  uint64_t age = cipher->in.next_number - 1 - number;
  return age < REPLAY_WINDOW && !(cipher->seen >> age & 1);
}

static void mark_seen(Cipher *cipher, uint64_t number) {
  if (number >= cipher->in.next_number) {
    uint64_t advance = number + 1 - cipher->in.next_number;
    cipher->seen = advance < REPLAY_WINDOW ? cipher->seen << advance : 0;
    cipher->in.next_number = number + 1;
  }
  cipher->seen |= UINT64_C(1) << (cipher->in.next_number - 1 - number);
}

const uint8_t *cipher_open(Cipher *cipher, Delivery delivery, uint8_t *sealed, size_t size) {
  if (size < cipher_overhead(delivery))
    return NULL;
  if (delivery == DELIVER_RELIABLY) {
    if (!decrypt(&cipher->in, cipher->in.next_reliable, sealed, size))
      return NULL;
    cipher->in.next_reliable++;
    return sealed;
  }
  uint64_t number = 0;
  for (int i = 0; i < NUMBER_BYTES; i++)
    number |= (uint64_t)sealed[i] << 8 * i;
  if (!is_fresh(cipher, number) ||
      !decrypt(&cipher->in, UNRELIABLE_BIT | number, sealed + NUMBER_BYTES, size - NUMBER_BYTES))
    return NULL;
  mark_seen(cipher, number);
  return sealed + NUMBER_BYTES;
}
