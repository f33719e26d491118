#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sendmmsg, recvmmsg and RTLD_NEXT.
#include "common/os/datagram_batch.h"

#include <dlfcn.h>
#include <errno.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <sys/socket.h>

#include "common/base/memory.h"

enum { BATCH_SIZE = 32 };

typedef struct Datagrams {
  int count;
  struct mmsghdr headers[BATCH_SIZE];
  struct iovec buffers[BATCH_SIZE];
  struct sockaddr_in addresses[BATCH_SIZE];
  // An extra cache line each keeps their starts from competing for one set of the cache.
  uint8_t bytes[BATCH_SIZE][BATCH_DATAGRAM_MAX_BYTES + 64];
} Datagrams;

struct DatagramBatch {
  int socket;
  int reads_left;
  int taken; // Of `in`.
  Datagrams in, out;
};

static void prepare(Datagrams *datagrams) {
  for (int i = 0; i < BATCH_SIZE; i++) {
    datagrams->buffers[i] = (struct iovec){datagrams->bytes[i], BATCH_DATAGRAM_MAX_BYTES};
    datagrams->headers[i].msg_hdr = (struct msghdr){.msg_name = &datagrams->addresses[i],
                                                    .msg_namelen = sizeof(struct sockaddr_in),
                                                    .msg_iov = &datagrams->buffers[i],
                                                    .msg_iovlen = 1};
  }
}

DatagramBatch *datagram_batch_create(int socket) {
  DatagramBatch *batch = memory_alloc(1, sizeof *batch);
  batch->socket = socket;
  prepare(&batch->in);
  prepare(&batch->out);
  return batch;
}

void datagram_batch_allow_reads(DatagramBatch *batch, int most) {
  batch->reads_left = most;
  batch->taken = batch->in.count = 0;
}

// Fewer than were asked for means that the socket is empty, which saves asking again.
static bool read_ahead(DatagramBatch *batch) {
  int wanted = batch->reads_left < BATCH_SIZE ? batch->reads_left : BATCH_SIZE;
  int count = wanted ? recvmmsg(batch->socket, batch->in.headers, (unsigned)wanted, 0, NULL) : 0;
  batch->taken = 0;
  batch->in.count = count > 0 ? count : 0;
  batch->reads_left = count == wanted ? batch->reads_left - count : 0;
  return count >= 0 || errno == EWOULDBLOCK;
}

int datagram_batch_read(DatagramBatch *batch, Datagram *datagram) {
  for (;;) {
    if (batch->taken == batch->in.count && !read_ahead(batch))
      return -1;
    if (batch->in.count == 0)
      return 0;

    int index = batch->taken++;
    const struct mmsghdr *header = &batch->in.headers[index];
    const struct sockaddr_in *from = &batch->in.addresses[index];
    *datagram = (Datagram){from->sin_addr.s_addr, ntohs(from->sin_port), batch->in.bytes[index],
                           header->msg_len};
    if (header->msg_len > 0 && !(header->msg_hdr.msg_flags & MSG_TRUNC))
      return 1;
  }
}

uint8_t *datagram_batch_add(DatagramBatch *batch, uint32_t host, uint16_t port, size_t size) {
  if (batch->out.count == BATCH_SIZE)
    datagram_batch_send(batch);
  int index = batch->out.count++;
  batch->out.buffers[index].iov_len = size;
  batch->out.addresses[index] =
      (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {host}};
  return batch->out.bytes[index];
}

// A datagram that cannot be sent is lost, as it might have been on the way. The rest still go.
void datagram_batch_send(DatagramBatch *batch) {
  for (int done = 0; done < batch->out.count;) {
    int sent = sendmmsg(batch->socket, batch->out.headers + done,
                        (unsigned)(batch->out.count - done), MSG_NOSIGNAL);
    done += sent > 0 ? sent : 1;
  }
  batch->out.count = 0;
}

void *overridden_function(const char *name) {
  return dlsym(RTLD_NEXT, name);
}
