// Reads and writes a UDP socket's datagrams in batches of 32, with recvmmsg and sendmmsg.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { BATCH_DATAGRAM_MAX_BYTES = 4096 };

typedef struct DatagramBatch DatagramBatch;

typedef struct Datagram {
  uint32_t host; // An IPv4 address, in network order.
  uint16_t port;
  const uint8_t *bytes; // Valid until the next read.
  size_t size;
} Datagram;

DatagramBatch *datagram_batch_create(int socket); // Release it with free().

// Starts a round of reading, and drops whatever the last round read ahead and left.
void datagram_batch_allow_reads(DatagramBatch *batch, int most);
// 1 for a datagram, 0 if there are no more in this round, and -1 after an error.
int datagram_batch_read(DatagramBatch *batch, Datagram *datagram);

// Queues a datagram, and returns the place for its bytes.
uint8_t *datagram_batch_add(DatagramBatch *batch, uint32_t host, uint16_t port, size_t size);
void datagram_batch_send(DatagramBatch *batch);

// The function of that name that a shared library has, when this program has defined its own.
void *overridden_function(const char *name);
