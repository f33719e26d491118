#include "tests/support/slow_line.h"

#include <enet/enet.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/tick.h"
#include "proto/link/delay_queue.h"

struct SlowLine {
  ENetSocket socket;
  ENetAddress server, client;
  int bits_per_second, queue_ms;
  DelayQueue queue;
  int64_t busy_until_us;
};

SlowLine *slow_line_create(Address *address, int bits_per_second, int queue_ms) {
  SlowLine *line = memory_alloc(1, sizeof *line);
  *line = (SlowLine){.socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM),
                     .bits_per_second = bits_per_second,
                     .queue_ms = queue_ms};
  enet_address_set_host_ip(&line->server, "127.0.0.1");
  ENetAddress own = line->server;
  line->server.port = (enet_uint16)address->port;
  if (enet_socket_bind(line->socket, &own) != 0 || enet_socket_get_address(line->socket, &own) != 0)
    abort();
  enet_socket_set_option(line->socket, ENET_SOCKOPT_NONBLOCK, 1);
  address->port = own.port;
  return line;
}

static void send_to(const SlowLine *line, const ENetAddress *to, const void *bytes, size_t size) {
  enet_socket_send(line->socket, to, &(ENetBuffer){.data = (void *)bytes, .dataLength = size}, 1);
}

void slow_line_update(SlowLine *line, int64_t now_us) {
  uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
  ENetBuffer buffer = {.data = bytes, .dataLength = sizeof bytes};
  ENetAddress from;
  if (line->busy_until_us < now_us)
    line->busy_until_us = now_us;
  for (int size; (size = enet_socket_receive(line->socket, &from, &buffer, 1)) > 0;) {
    if (from.port != line->server.port) {
      line->client = from;
      send_to(line, &line->server, bytes, (size_t)size);
    } else if (line->busy_until_us - now_us < line->queue_ms * INT64_C(1000)) {
      line->busy_until_us += 8 * MICROSECONDS * (size + DATAGRAM_OVERHEAD) / line->bits_per_second;
      delay_queue_add(&line->queue, &(LinkEvent){.bytes = bytes, .size = (size_t)size},
                      line->busy_until_us);
    }
  }
  for (LinkEvent datagram; delay_queue_take(&line->queue, now_us, &datagram);)
    send_to(line, &line->client, datagram.bytes, datagram.size);
}

void slow_line_destroy(SlowLine *line) {
  delay_queue_clear(&line->queue);
  enet_socket_destroy(line->socket);
  free(line);
}
