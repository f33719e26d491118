// Moves a server's datagrams 32 to a system call, where ENet would make one call for each. At 1,000
// players that saves about a tenth of the server's CPU.
//
// It works by defining enet_socket_send and enet_socket_receive, which the dynamic linker then uses
// in place of ENet's own. Where it does not, as with a static ENet or off Linux, ENet's own stay in
// use. So nothing but speed may depend on this file.
#pragma once

#include <enet/enet.h>

typedef struct DatagramBatch DatagramBatch;

DatagramBatch *datagram_batch_create(ENetSocket socket); // Release it with free().

// Put these round calls to ENet, on one thread. `batch` may be NULL, for no batching.
void datagram_batch_begin(DatagramBatch *batch, int most_to_read);
void datagram_batch_end(void); // Sends what is waiting, and drops what was read but not taken.
