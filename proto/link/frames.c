#include "proto/link/frames.h"

#include <string.h>

#include "common/base/memory.h"

enum { KEPT_BYTES = 256 << 10 }; // An empty buffer that is larger than this is freed.

// Adds `size` bytes to the end, and returns them. The waiting bytes are moved to the front only
// once half of the buffer has been taken, which keeps the amortised cost linear.
static uint8_t *extend(FrameQueue *queue, size_t size) {
  Encoder *buffer = &queue->buffer;
  size_t waiting = frames_waiting(queue);
  if (waiting == 0 && buffer->capacity > KEPT_BYTES)
    frames_release(queue);
  if (queue->taken > 0 && queue->taken >= waiting) {
    memmove(buffer->bytes, buffer->bytes + queue->taken, waiting);
    buffer->size = waiting;
    queue->taken = 0;
  }
  buffer->bytes =
      memory_reserve(buffer->bytes, &buffer->capacity, (int)(buffer->size + size) + 1, 1);
  buffer->size += size;
  return buffer->bytes + buffer->size - size;
}

uint8_t *frames_add(FrameQueue *queue, size_t size) {
  uint8_t *header = extend(queue, FRAME_HEADER_BYTES + size);
  for (int i = 0; i < FRAME_HEADER_BYTES; i++)
    header[i] = (uint8_t)(size >> 8 * (FRAME_HEADER_BYTES - 1 - i));
  return header + FRAME_HEADER_BYTES;
}

bool frames_take_piece(FrameQueue *queue,
                       bool (*send)(void *context, const uint8_t *bytes, size_t size),
                       void *context) {
  size_t size = frames_waiting(queue);
  if (size > STREAM_PIECE_BYTES)
    size = STREAM_PIECE_BYTES;
  if (size == 0 || !send(context, queue->buffer.bytes + queue->taken, size))
    return false;
  queue->taken += size;
  return true;
}

void frames_feed(FrameQueue *queue, const uint8_t *bytes, size_t size) {
  memcpy(extend(queue, size), bytes, size);
}

size_t frames_next_size(const FrameQueue *queue) {
  size_t size = 0;
  for (size_t i = 0; i < FRAME_HEADER_BYTES && frames_waiting(queue) >= FRAME_HEADER_BYTES; i++)
    size = size << 8 | queue->buffer.bytes[queue->taken + i];
  return size;
}

uint8_t *frames_next(FrameQueue *queue, size_t *size) {
  *size = frames_next_size(queue);
  size_t waiting = frames_waiting(queue);
  if (waiting < FRAME_HEADER_BYTES || waiting - FRAME_HEADER_BYTES < *size)
    return NULL;
  queue->taken += FRAME_HEADER_BYTES + *size;
  return queue->buffer.bytes + queue->taken - *size;
}

void frames_release(FrameQueue *queue) {
  encoder_release(&queue->buffer);
  queue->taken = 0;
}
