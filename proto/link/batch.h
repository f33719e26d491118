// ENet makes one system call for each datagram, through enet_socket_send and enet_socket_receive.
// On Linux this file defines those two in its place, so that between batch_begin and batch_end
// they move many datagrams in each call. Where the linker keeps ENet's own, as with a static ENet,
// these functions have no effect and all still works.
#pragma once

#include <enet/enet.h>

// For this thread, and this socket only. It reads no more than `most_datagrams` ahead of ENet,
// which must then ask for that many or until there are none.
void batch_begin(ENetSocket socket, int most_datagrams);

// Sends what is waiting.
void batch_end(void);
