#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sendmmsg and recvmmsg.
#include "proto/link/datagram_batch.h"

#include "common/base/memory.h"

#ifdef __linux__

#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>

enum { BATCH_SIZE = 32 };

typedef struct Datagrams {
  int count;
  struct mmsghdr headers[BATCH_SIZE];
  struct iovec buffers[BATCH_SIZE];
  struct sockaddr_in addresses[BATCH_SIZE];
  // An extra cache line each keeps their starts from competing for one set of the cache.
  uint8_t bytes[BATCH_SIZE][ENET_PROTOCOL_MAXIMUM_MTU + 64];
} Datagrams;

struct DatagramBatch {
  ENetSocket socket;
  int reads_left;
  int taken; // Of `in`, by ENet.
  Datagrams in, out;
};

// ENet gives its socket calls no context.
static _Thread_local DatagramBatch *current;

static void prepare(Datagrams *datagrams) {
  for (int i = 0; i < BATCH_SIZE; i++) {
    datagrams->buffers[i] = (struct iovec){datagrams->bytes[i], ENET_PROTOCOL_MAXIMUM_MTU};
    datagrams->headers[i].msg_hdr = (struct msghdr){.msg_name = &datagrams->addresses[i],
                                                    .msg_namelen = sizeof(struct sockaddr_in),
                                                    .msg_iov = &datagrams->buffers[i],
                                                    .msg_iovlen = 1};
  }
}

DatagramBatch *datagram_batch_create(ENetSocket socket) {
  DatagramBatch *batch = memory_alloc(1, sizeof *batch);
  batch->socket = socket;
  prepare(&batch->in);
  prepare(&batch->out);
  return batch;
}

void datagram_batch_begin(DatagramBatch *batch, int most_to_read) {
  current = batch;
  if (!batch)
    return;
  batch->reads_left = most_to_read;
  batch->taken = batch->in.count = 0;
}

// A datagram that cannot be sent is lost, as it might have been on the way. The rest still go.
static void send_waiting(void) {
  for (int done = 0; done < current->out.count;) {
    int sent = sendmmsg(current->socket, current->out.headers + done,
                        (unsigned)(current->out.count - done), MSG_NOSIGNAL);
    done += sent > 0 ? sent : 1;
  }
  current->out.count = 0;
}

void datagram_batch_end(void) {
  if (current)
    send_waiting();
  current = NULL;
}

static bool is_batched(ENetSocket socket) {
  return current && current->socket == socket;
}

__attribute__((weak)) int enet_socket_send(ENetSocket socket, const ENetAddress *address,
                                           const ENetBuffer *buffers, size_t buffer_count) {
  size_t size = 0;
  for (size_t i = 0; i < buffer_count; i++)
    size += buffers[i].dataLength;
  if (!is_batched(socket) || !address || size > ENET_PROTOCOL_MAXIMUM_MTU) {
    static _Thread_local __typeof__(enet_socket_send) *enets_own;
    if (!enets_own)
      enets_own = dlsym(RTLD_NEXT, "enet_socket_send");
    return enets_own(socket, address, buffers, buffer_count);
  }

  int index = current->out.count++;
  uint8_t *end = current->out.bytes[index];
  for (size_t i = 0; i < buffer_count; i++)
    end = mempcpy(end, buffers[i].data, buffers[i].dataLength);
  current->out.buffers[index].iov_len = size;
  current->out.addresses[index] = (struct sockaddr_in){
      .sin_family = AF_INET, .sin_port = htons(address->port), .sin_addr = {address->host}};
  if (current->out.count == BATCH_SIZE)
    send_waiting();
  return (int)size;
}

// Fewer than were asked for means that the socket is empty, which saves asking again.
static bool read_ahead(void) {
  int wanted = current->reads_left < BATCH_SIZE ? current->reads_left : BATCH_SIZE;
  int count =
      wanted ? recvmmsg(current->socket, current->in.headers, (unsigned)wanted, 0, NULL) : 0;
  current->taken = 0;
  current->in.count = count > 0 ? count : 0;
  current->reads_left = count == wanted ? current->reads_left - count : 0;
  return count >= 0 || errno == EWOULDBLOCK;
}

__attribute__((weak)) int enet_socket_receive(ENetSocket socket, ENetAddress *address,
                                              ENetBuffer *buffers, size_t buffer_count) {
  if (!is_batched(socket) || !address || buffer_count != 1) {
    static _Thread_local __typeof__(enet_socket_receive) *enets_own;
    if (!enets_own)
      enets_own = dlsym(RTLD_NEXT, "enet_socket_receive");
    return enets_own(socket, address, buffers, buffer_count);
  }
  while (true) {
    if (current->taken == current->in.count && !read_ahead())
      return -1;
    if (current->in.count == 0)
      return 0;
    int index = current->taken++;
    const struct mmsghdr *header = &current->in.headers[index];
    if (header->msg_len == 0 || header->msg_len > buffers->dataLength ||
        header->msg_hdr.msg_flags & MSG_TRUNC)
      continue; // ENet would stop at it.
    memcpy(buffers->data, current->in.bytes[index], header->msg_len);
    address->host = current->in.addresses[index].sin_addr.s_addr;
    address->port = ntohs(current->in.addresses[index].sin_port);
    return (int)header->msg_len;
  }
}

#else

DatagramBatch *datagram_batch_create(ENetSocket socket) {
  (void)socket;
  return NULL;
}

void datagram_batch_begin(DatagramBatch *batch, int most_to_read) {
  (void)batch;
  (void)most_to_read;
}

void datagram_batch_end(void) {}

#endif
