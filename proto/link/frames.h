// Messages in a stream of bytes, each after its size in four bytes, high byte first. A reliable
// data channel is used as such a stream, since browsers limit the size of one message.
#pragma once

#include <stdbool.h>

#include "proto/wire/codec.h"

enum { FRAME_HEADER_BYTES = 4, STREAM_PIECE_BYTES = 16 << 10 };

// Bytes that are added at one end and taken from the other. A zeroed FrameQueue is an empty one.
typedef struct FrameQueue {
  Encoder buffer;
  size_t taken;
} FrameQueue;

static inline size_t frames_waiting(const FrameQueue *queue) {
  return queue->buffer.size - queue->taken;
}

// For a writer. frames_add returns where to put the message. frames_take_piece removes up to
// STREAM_PIECE_BYTES once `send` has accepted them, and is false if it did not, or there are none.
uint8_t *frames_add(FrameQueue *queue, size_t size);
bool frames_take_piece(FrameQueue *queue,
                       bool (*send)(void *context, const uint8_t *bytes, size_t size),
                       void *context);

// For a reader. A message is valid until the next call to frames_feed.
void frames_feed(FrameQueue *queue, const uint8_t *bytes, size_t size);
size_t frames_next_size(const FrameQueue *queue); // As soon as its header has come; 0 until then.
uint8_t *frames_next(FrameQueue *queue, size_t *size); // NULL until all of it has come.

void frames_release(FrameQueue *queue);
