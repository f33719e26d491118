#include "proto/replay/blocks.h"

#include <sodium.h>
#include <string.h>

#include "common/base/text.h"
#include "common/base/version.h"

// A transfer that changes line ends or drops the eighth bit spoils this at once.
static const uint8_t MAGIC[] = {0x89, 'D', 'r', 'a', 'g', 'l', 'i', 'n', 'e', '\r', '\n', 0x1a};

enum {
  WORD_BYTES = 4,
  HEADER_BYTES = sizeof MAGIC + WORD_BYTES + MAKER_SIZE,
  SIZE_BYTES = 2 * WORD_BYTES, // The size, and then its complement.
};

static void put_word(Encoder *file, uint32_t word) {
  uint8_t bytes[WORD_BYTES];
  for (int i = 0; i < WORD_BYTES; i++)
    bytes[i] = (uint8_t)(word >> 8 * i);
  encoder_append(file, bytes, sizeof bytes);
}

static uint32_t get_word(const uint8_t *bytes) {
  uint32_t word = 0;
  for (int i = 0; i < WORD_BYTES; i++)
    word |= (uint32_t)bytes[i] << 8 * i;
  return word;
}

static Checksum checksum_of(Checksum before, const uint8_t *bytes, size_t size) {
  Checksum checksum;
  crypto_generichash(checksum.bytes, CHECKSUM_BYTES, bytes, size, before.bytes, CHECKSUM_BYTES);
  return checksum;
}

Checksum blocks_begin(Encoder *file) {
  static const char maker[MAKER_SIZE] = DRAGLINE_VERSION;
  encoder_append(file, MAGIC, sizeof MAGIC);
  put_word(file, REPLAY_FORMAT);
  encoder_append(file, maker, sizeof maker);
  return checksum_of((Checksum){0}, file->bytes + file->size - HEADER_BYTES, HEADER_BYTES);
}

Checksum blocks_add(Encoder *file, Checksum before, const uint8_t *bytes, size_t size) {
  put_word(file, (uint32_t)size);
  put_word(file, ~(uint32_t)size);
  encoder_append(file, bytes, size);
  Checksum checksum = checksum_of(before, file->bytes + file->size - size, size);
  encoder_append(file, checksum.bytes, CHECKSUM_BYTES);
  return checksum;
}

void blocks_end(Encoder *file, Checksum before) {
  blocks_add(file, before, NULL, 0);
}

static bool open_header(ReplayContents *contents, const uint8_t *bytes, size_t size, Error *error) {
  if (size == 0 || memcmp(bytes, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) != 0)
    return error_set(error, "not a Dragline replay");
  if (size < HEADER_BYTES)
    return error_set(error, "cut short before anything was recorded");
  uint32_t format = get_word(bytes + sizeof MAGIC);
  if (format != REPLAY_FORMAT)
    return error_set(
        error,
        "a replay of format %u, which needs a newer version of the game; this one reads format %d",
        format, REPLAY_FORMAT);
  memcpy(contents->maker, bytes + HEADER_BYTES - MAKER_SIZE, MAKER_SIZE - 1);
  text_make_printable(contents->maker);
  return true;
}

static bool refuse_block(size_t at, Error *error) {
  return error_set(
      error, "changed or damaged since it was recorded: the block at byte %zu fails its checksum",
      at);
}

bool blocks_open(ReplayContents *contents, uint8_t *bytes, size_t size, Error *error) {
  *contents = (ReplayContents){.bytes = bytes, .cut_short = true};
  if (!open_header(contents, bytes, size, error))
    return false;
  Checksum checksum = checksum_of((Checksum){0}, bytes, HEADER_BYTES);
  size_t at = HEADER_BYTES;
  while (contents->cut_short && size - at >= SIZE_BYTES) {
    if (sodium_is_zero(bytes + at, SIZE_BYTES) && sodium_is_zero(bytes + at, size - at))
      break; // A machine that loses power can leave a file's last blocks empty.
    size_t length = get_word(bytes + at);
    if (length != (uint32_t)~get_word(bytes + at + WORD_BYTES))
      return refuse_block(at, error);
    if (size - at - SIZE_BYTES <
        (uint64_t)length + CHECKSUM_BYTES) // A browser's size_t has 32 bits.
      break;
    const uint8_t *block = bytes + at + SIZE_BYTES;
    checksum = checksum_of(checksum, block, length);
    if (memcmp(checksum.bytes, block + length, CHECKSUM_BYTES) != 0)
      return refuse_block(at, error);
    memmove(bytes + contents->size, block, length);
    contents->size += length;
    contents->cut_short = length > 0;
    at += SIZE_BYTES + length + CHECKSUM_BYTES;
  }
  return contents->cut_short || at == size ||
         error_set(error, "changed since it was recorded: something follows its end");
}
