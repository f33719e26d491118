#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sendmmsg and recvmmsg.
#include "proto/link/batch.h"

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
  // The odd line keeps their starts from competing for one set of the cache.
  uint8_t bytes[BATCH_SIZE][ENET_PROTOCOL_MAXIMUM_MTU + 64];
} Datagrams;

typedef struct Batch {
  bool is_open, is_prepared;
  ENetSocket socket;
  int reads_left;
  int taken; // Of `in`, by ENet.
  Datagrams in, out;
} Batch;

static _Thread_local Batch batch;

static void prepare(Datagrams *datagrams) {
  for (int i = 0; i < BATCH_SIZE; i++) {
    datagrams->buffers[i] = (struct iovec){datagrams->bytes[i], ENET_PROTOCOL_MAXIMUM_MTU};
    datagrams->headers[i].msg_hdr = (struct msghdr){.msg_name = &datagrams->addresses[i],
                                                    .msg_namelen = sizeof(struct sockaddr_in),
                                                    .msg_iov = &datagrams->buffers[i],
                                                    .msg_iovlen = 1};
  }
}

void batch_begin(ENetSocket socket, int most_datagrams) {
  if (!batch.is_prepared) {
    prepare(&batch.in);
    prepare(&batch.out);
  }
  batch.is_open = batch.is_prepared = true;
  batch.socket = socket;
  batch.reads_left = most_datagrams;
  batch.taken = batch.in.count = 0;
}

// A datagram that cannot be sent is lost, as it might have been on the way. The rest still go.
static void send_waiting(void) {
  for (int done = 0; done < batch.out.count;) {
    int sent = sendmmsg(batch.socket, batch.out.headers + done, (unsigned)(batch.out.count - done),
                        MSG_NOSIGNAL);
    done += sent > 0 ? sent : 1;
  }
  batch.out.count = 0;
}

void batch_end(void) {
  send_waiting();
  batch.is_open = false;
}

static bool is_batched(ENetSocket socket) {
  return batch.is_open && batch.socket == socket;
}

__attribute__((weak)) int enet_socket_send(ENetSocket socket, const ENetAddress *address,
                                           const ENetBuffer *buffers, size_t buffer_count) {
  size_t size = 0;
  for (size_t i = 0; i < buffer_count; i++)
    size += buffers[i].dataLength;
  if (!is_batched(socket) || !address || size > ENET_PROTOCOL_MAXIMUM_MTU) {
    __typeof__(enet_socket_send) *enets_own = dlsym(RTLD_NEXT, "enet_socket_send");
    return enets_own(socket, address, buffers, buffer_count);
  }

  int index = batch.out.count++;
  uint8_t *end = batch.out.bytes[index];
  for (size_t i = 0; i < buffer_count; i++)
    end = mempcpy(end, buffers[i].data, buffers[i].dataLength);
  batch.out.buffers[index].iov_len = size;
  batch.out.addresses[index] = (struct sockaddr_in){
      .sin_family = AF_INET, .sin_port = htons(address->port), .sin_addr = {address->host}};
  if (batch.out.count == BATCH_SIZE)
    send_waiting();
  return (int)size;
}

// Fewer than were asked for means that the socket is empty, which saves asking again.
static bool read_ahead(void) {
  int wanted = batch.reads_left < BATCH_SIZE ? batch.reads_left : BATCH_SIZE;
  int count = wanted ? recvmmsg(batch.socket, batch.in.headers, (unsigned)wanted, 0, NULL) : 0;
  batch.taken = 0;
  batch.in.count = count > 0 ? count : 0;
  batch.reads_left = count == wanted ? batch.reads_left - count : 0;
  return count >= 0 || errno == EWOULDBLOCK;
}

__attribute__((weak)) int enet_socket_receive(ENetSocket socket, ENetAddress *address,
                                              ENetBuffer *buffers, size_t buffer_count) {
  if (!is_batched(socket) || !address || buffer_count != 1) {
    __typeof__(enet_socket_receive) *enets_own = dlsym(RTLD_NEXT, "enet_socket_receive");
    return enets_own(socket, address, buffers, buffer_count);
  }
  while (true) {
    if (batch.taken == batch.in.count && !read_ahead())
      return -1;
    if (batch.in.count == 0)
      return 0;
    int index = batch.taken++;
    const struct mmsghdr *header = &batch.in.headers[index];
    if (header->msg_len == 0 || header->msg_len > buffers->dataLength ||
        header->msg_hdr.msg_flags & MSG_TRUNC)
      continue; // ENet would stop at it.
    memcpy(buffers->data, batch.in.bytes[index], header->msg_len);
    address->host = batch.in.addresses[index].sin_addr.s_addr;
    address->port = ntohs(batch.in.addresses[index].sin_port);
    return (int)header->msg_len;
  }
}

#else

void batch_begin(ENetSocket socket, int most_datagrams) {
  (void)socket;
  (void)most_datagrams;
}

void batch_end(void) {}

#endif
