#include "proto/link/enet_batching.h"

#include <enet/enet.h>
#include <string.h>

// ENet gives its socket calls no context.
static _Thread_local DatagramBatch *current;
static _Thread_local ENetSocket current_socket;

void batching_begin(DatagramBatch *batch, int socket, int most_to_read) {
  current = batch;
  current_socket = socket;
  if (batch)
    datagram_batch_allow_reads(batch, most_to_read);
}

void batching_end(void) {
  if (current)
    datagram_batch_send(current);
  current = NULL;
}

__attribute__((weak)) int enet_socket_send(ENetSocket socket, const ENetAddress *address,
                                           const ENetBuffer *buffers, size_t buffer_count) {
  size_t size = 0;
  for (size_t i = 0; i < buffer_count; i++)
    size += buffers[i].dataLength;
  if (!current || socket != current_socket || !address || size > BATCH_DATAGRAM_MAX_BYTES) {
    static _Thread_local __typeof__(enet_socket_send) *enets_own;
    if (!enets_own)
      enets_own = overridden_function("enet_socket_send");
    return enets_own(socket, address, buffers, buffer_count);
  }

  uint8_t *end = datagram_batch_add(current, address->host, address->port, size);
  for (size_t i = 0; i < buffer_count; end += buffers[i++].dataLength)
    memcpy(end, buffers[i].data, buffers[i].dataLength);
  return (int)size;
}

__attribute__((weak)) int enet_socket_receive(ENetSocket socket, ENetAddress *address,
                                              ENetBuffer *buffers, size_t buffer_count) {
  if (!current || socket != current_socket || !address || buffer_count != 1 ||
      buffers->dataLength < BATCH_DATAGRAM_MAX_BYTES) {
    static _Thread_local __typeof__(enet_socket_receive) *enets_own;
    if (!enets_own)
      enets_own = overridden_function("enet_socket_receive");
    return enets_own(socket, address, buffers, buffer_count);
  }

  Datagram datagram;
  int outcome = datagram_batch_read(current, &datagram);
  if (outcome <= 0)
    return outcome;
  memcpy(buffers->data, datagram.bytes, datagram.size);
  *address = (ENetAddress){datagram.host, datagram.port};
  return (int)datagram.size;
}
