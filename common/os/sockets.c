#include "common/os/sockets.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/filter.h>
#endif

#include "common/base/count.h"

enum { UDP_HEADER_BYTES = 8, LISTEN_BACKLOG = 128 };

void socket_drop_odd_sizes(int socket, unsigned max_bytes) {
#ifdef __linux__
  // A classic BPF program. The length that it loads includes the UDP header.
  struct sock_filter steps[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_LEN, 0),
      BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER_BYTES, 0, 2),
      BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, UDP_HEADER_BYTES + max_bytes, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, UINT32_MAX),
      BPF_STMT(BPF_RET | BPF_K, 0),
  };
  struct sock_fprog program = {.len = COUNT_OF(steps), .filter = steps};
  setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program);
#else
  (void)socket;
  (void)max_bytes;
#endif
}

int socket_receive_buffer_bytes(int socket) {
  int doubled = 0; // Linux reports twice what it granted.
  socklen_t size = sizeof doubled;
  return getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &doubled, &size) == 0 ? doubled / 2 : -1;
}

int socket_listen_tcp(uint32_t address, int32_t *port, Error *error) {
  struct sockaddr_in bound = {
      .sin_family = AF_INET, .sin_port = htons((uint16_t)*port), .sin_addr = {htonl(address)}};
  socklen_t size = sizeof bound;
  int made = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (made >= 0 && setsockopt(made, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
      bind(made, (struct sockaddr *)&bound, size) == 0 && listen(made, LISTEN_BACKLOG) == 0 &&
      getsockname(made, (struct sockaddr *)&bound, &size) == 0) {
    *port = ntohs(bound.sin_port);
    return made;
  }

  error_write(error, "%s", strerror(errno));
  if (made >= 0)
    close(made);
  return -1;
}

bool socket_pair(int sockets[2], Error *error) {
  return socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) == 0 ||
         error_set(error, "%s", strerror(errno));
}

void socket_close(int socket) {
  close(socket);
}
