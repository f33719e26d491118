// Makes ENet move a server's datagrams in batches, where it would make one system call for each. At
// 1,000 players that saves about a tenth of the server's CPU.
//
// It works by defining enet_socket_send and enet_socket_receive, which the dynamic linker then uses
// in place of ENet's own. Where it does not, as with a static ENet, ENet's own stay in use. So
// nothing but speed may depend on this file.
#pragma once

#include "common/os/datagram_batch.h"

// Put these round calls to ENet, on one thread. `batch` may be NULL, for no batching.
void batching_begin(DatagramBatch *batch, int socket, int most_to_read);
void batching_end(void); // Sends what is waiting.
