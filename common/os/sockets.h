// The few things that are done to a network socket directly. ENet and libevent do the rest.
#pragma once

#include <stdint.h>

#include "common/base/error.h"

// Has the kernel drop datagrams that are empty or longer than `max_bytes`, where it can.
void socket_drop_odd_sizes(int socket, unsigned max_bytes);
int socket_receive_buffer_bytes(int socket); // What the system granted, or -1.

// Returns a non-blocking TCP socket that listens, or -1. With `*port` 0 the system picks a free
// port, and it is written back.
int socket_listen_tcp(uint32_t address, int32_t *port, Error *error);

// Makes two connected sockets. Closing one wakes whoever waits to read the other.
bool socket_pair(int sockets[2], Error *error);
void socket_close(int socket);
