#include "proto/web/stun.h"

#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <string.h>

enum {
  HEADER_BYTES = 20, // The type, the length, the cookie and the transaction's id.
  ATTRIBUTE_HEADER_BYTES = 4,
  SIGNATURE_BYTES = 20,
  MESSAGE_MAX_BYTES = 1280,
  COOKIE = 0x2112a442,

  BINDING_REQUEST = 0x0001,
  BINDING_SUCCESS = 0x0101,
  MESSAGE_INTEGRITY = 0x0008,
  XOR_MAPPED_ADDRESS = 0x0020,
  FINGERPRINT = 0x8028,
  FAMILY_IPV4 = 1,
};

static uint32_t read_number(const uint8_t *bytes, int size) {
  uint32_t number = 0;
  for (int i = 0; i < size; i++)
    number = number << 8 | bytes[i];
  return number;
}

// Returns what follows it.
static uint8_t *write_number(uint8_t *bytes, int size, uint32_t number) {
  for (int i = 0; i < size; i++)
    bytes[i] = (uint8_t)(number >> 8 * (size - 1 - i));
  return bytes + size;
}

// Signs the first `size` bytes, with the length that the message would have if the signature ended
// it.
static void sign(const uint8_t *message, size_t size, const char *password,
                 uint8_t signature[SIGNATURE_BYTES]) {
  uint8_t copy[MESSAGE_MAX_BYTES];
  memcpy(copy, message, size);
  write_number(copy + 2, 2,
               (uint32_t)size + ATTRIBUTE_HEADER_BYTES + SIGNATURE_BYTES - HEADER_BYTES);
  HMAC(EVP_sha1(), password, (int)strlen(password), copy, size, signature, NULL);
}

// CRC-32, changed so that it differs from that of any other protocol on the same port.
uint32_t stun_fingerprint(const uint8_t *bytes, size_t size) {
  uint32_t crc = UINT32_MAX;
  for (size_t i = 0; i < size; i++) {
    crc ^= bytes[i];
    for (int bit = 0; bit < 8; bit++)
      crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc ^ 0x5354554e;
}

bool stun_is_signed(const uint8_t *message, size_t size, const char *password) {
  if (size < HEADER_BYTES || size > MESSAGE_MAX_BYTES || read_number(message + 4, 4) != COOKIE ||
      read_number(message + 2, 2) != size - HEADER_BYTES)
    return false;
  for (size_t at = HEADER_BYTES; at + ATTRIBUTE_HEADER_BYTES + SIGNATURE_BYTES <= size;) {
    uint32_t length = read_number(message + at + 2, 2);
    if (read_number(message + at, 2) == MESSAGE_INTEGRITY) {
      uint8_t signature[SIGNATURE_BYTES];
      sign(message, at, password, signature);
      return length == SIGNATURE_BYTES &&
             CRYPTO_memcmp(signature, message + at + ATTRIBUTE_HEADER_BYTES, length) == 0;
    }
    at += ATTRIBUTE_HEADER_BYTES + (length + 3) / 4 * 4;
  }
  return false;
}

static uint8_t *start_attribute(uint8_t *at, uint32_t type, uint32_t length) {
  return write_number(write_number(at, 2, type), 2, length);
}

bool stun_answer(const uint8_t *request, size_t size, const char *password, uint32_t ip,
                 uint16_t port, uint8_t answer[STUN_ANSWER_BYTES]) {
  if (size < STUN_ANSWER_BYTES || read_number(request, 2) != BINDING_REQUEST ||
      !stun_is_signed(request, size, password))
    return false;
  memcpy(answer, request, HEADER_BYTES);
  write_number(write_number(answer, 2, BINDING_SUCCESS), 2, STUN_ANSWER_BYTES - HEADER_BYTES);

  uint8_t *at = start_attribute(answer + HEADER_BYTES, XOR_MAPPED_ADDRESS, 8);
  at = write_number(at, 2, FAMILY_IPV4);
  at = write_number(at, 2, port ^ COOKIE >> 16);
  at = write_number(at, 4, ip ^ COOKIE);

  uint8_t *signature = start_attribute(at, MESSAGE_INTEGRITY, SIGNATURE_BYTES);
  sign(answer, (size_t)(at - answer), password, signature);
  at = signature + SIGNATURE_BYTES;
  write_number(start_attribute(at, FINGERPRINT, 4), 4,
               stun_fingerprint(answer, (size_t)(at - answer)));
  return true;
}
