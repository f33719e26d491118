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

enum { UDP_HEADER_BYTES = 8, LISTEN_BACKLOG = 128, UDP_BUFFER_BYTES = 4 << 20 };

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

int socket_listen_udp(uint32_t address, int32_t port, Error *error) {
  struct sockaddr_in bound = {
      .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(address)}};
  int made = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
  if (made >= 0 && setsockopt(made, IPPROTO_IP, IP_PKTINFO, &(int){1}, sizeof(int)) == 0 &&
      bind(made, (struct sockaddr *)&bound, sizeof bound) == 0) {
    setsockopt(made, SOL_SOCKET, SO_RCVBUF, &(int){UDP_BUFFER_BYTES}, sizeof(int));
    setsockopt(made, SOL_SOCKET, SO_SNDBUF, &(int){UDP_BUFFER_BYTES}, sizeof(int));
    return made;
  }

  error_write(error, "%s", strerror(errno));
  if (made >= 0)
    close(made);
  return -1;
}

// A datagram as sendmsg and recvmsg take it, with room for its local address.
typedef struct SocketMessage {
  struct msghdr header;
  struct sockaddr_in remote;
  struct iovec data;
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct in_pktinfo))];
} SocketMessage;

static void message_init(SocketMessage *message, void *bytes, size_t size) {
  *message = (SocketMessage){.header = {.msg_name = &message->remote,
                                        .msg_namelen = sizeof message->remote,
                                        .msg_iov = &message->data,
                                        .msg_iovlen = 1,
                                        .msg_control = message->control,
                                        .msg_controllen = sizeof message->control},
                             .data = {bytes, size}};
}

int socket_receive(int socket, void *bytes, size_t size, UdpPath *path) {
  SocketMessage message;
  message_init(&message, bytes, size);
  ssize_t received = recvmsg(socket, &message.header, 0);
  if (received < 0)
    return -1;
  struct in_pktinfo local = {0};
  const struct cmsghdr *control = CMSG_FIRSTHDR(&message.header);
  if (control)
    memcpy(&local, CMSG_DATA(control), sizeof local);
  *path = (UdpPath){ntohl(message.remote.sin_addr.s_addr), ntohl(local.ipi_spec_dst.s_addr),
                    ntohs(message.remote.sin_port)};
  return message.header.msg_flags & MSG_TRUNC ? 0 : (int)received;
}

void socket_send(int socket, const void *bytes, size_t size, const UdpPath *path) {
  SocketMessage message;
  message_init(&message, (void *)bytes, size);
  message.remote = (struct sockaddr_in){.sin_family = AF_INET,
                                        .sin_port = htons(path->remote_port),
                                        .sin_addr = {htonl(path->remote_ip)}};
  struct in_pktinfo local = {.ipi_spec_dst = {htonl(path->local_ip)}};
  struct cmsghdr *control = (struct cmsghdr *)message.control;
  control->cmsg_len = CMSG_LEN(sizeof local);
  control->cmsg_level = IPPROTO_IP;
  control->cmsg_type = IP_PKTINFO;
  memcpy(CMSG_DATA(control), &local, sizeof local);
  sendmsg(socket, &message.header, 0);
}

uint32_t socket_remote_address(int socket) {
  struct sockaddr_in remote = {0};
  getpeername(socket, (struct sockaddr *)&remote, &(socklen_t){sizeof remote});
  return ntohl(remote.sin_addr.s_addr);
}

void socket_hang_up(int socket) {
  shutdown(socket, SHUT_RDWR);
}

void socket_wake(int socket) {
  send(socket, "", 1, MSG_DONTWAIT | MSG_NOSIGNAL);
}

void socket_forget_wakes(int socket) {
  char bytes[256];
  recv(socket, bytes, sizeof bytes, MSG_DONTWAIT);
}

bool socket_pair(int sockets[2], Error *error) {
  return socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) == 0 ||
         error_set(error, "%s", strerror(errno));
}

void socket_close(int socket) {
  close(socket);
}
