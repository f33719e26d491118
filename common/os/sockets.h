// The few things that are done to a network socket directly. ENet and libevent do the rest.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/error.h"
#include "common/os/ip_address.h"

typedef struct Endpoint {
  char ip[IP_TEXT_SIZE];
  int32_t port;
} Endpoint;

// The two ends of a datagram's journey. An answer must leave from the address that was asked.
typedef struct UdpPath {
  uint32_t remote_ip, local_ip;
  uint16_t remote_port;
} UdpPath;

// Has the kernel drop datagrams that are empty or longer than `max_bytes`, where it can.
void socket_drop_odd_sizes(int socket, unsigned max_bytes);
int socket_receive_buffer_bytes(int socket); // What the system granted, or -1.

// Returns a non-blocking TCP socket that listens, or -1. With `*port` 0 the system picks a free
// port, and it is written back.
int socket_listen_tcp(uint32_t address, int32_t *port, Error *error);

// The same for UDP, on a port that is given.
int socket_listen_udp(uint32_t address, int32_t port, Error *error);
// Returns the size of the next datagram, or -1 if none is waiting. A longer one counts as empty.
int socket_receive(int socket, void *bytes, size_t size, UdpPath *path);
void socket_send(int socket, const void *bytes, size_t size, const UdpPath *path);

uint32_t socket_remote_address(int socket); // Of a TCP connection; 0 if it has ended.
void socket_hang_up(int socket);            // Ends the connection, and leaves the socket open.

// For a pair of sockets: makes the other one readable, and undoes that. Neither waits.
void socket_wake(int socket);
void socket_forget_wakes(int socket);

// Makes two connected sockets. Closing one wakes whoever waits to read the other.
bool socket_pair(int sockets[2], Error *error);
void socket_close(int socket);
