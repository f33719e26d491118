#include "server/service/admin_socket.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/os/local_socket.h"
#include "common/os/sockets.h"

enum { CONNECTIONS_MAX = 16, IDLE_SECONDS = 5 };

typedef struct AdminConnection {
  AdminCall call;             // First, so that send_answer can cast a call to its connection.
  struct bufferevent *stream; // NULL while the connection is free.
} AdminConnection;

struct AdminSocket {
  AdminTarget target;
  struct evconnlistener *listener;
  AdminConnection connections[CONNECTIONS_MAX];
};

static void close_connection(AdminConnection *connection) {
  evbuffer_free(connection->call.text);
  bufferevent_free(connection->stream);
  connection->stream = NULL;
}

static void close_when_sent(struct bufferevent *stream, void *connection) {
  (void)stream;
  close_connection(connection);
}

static void close_on_error(struct bufferevent *stream, short what, void *connection) {
  (void)stream;
  (void)what;
  close_connection(connection);
}

static void send_answer(AdminCall *call, int status) {
  AdminConnection *connection = (AdminConnection *)call;
  struct evbuffer *output = bufferevent_get_output(connection->stream);
  // The command may have taken long, and that must not count as the caller's idle time.
  event_base_update_cache_time(bufferevent_get_base(connection->stream));
  evbuffer_add_printf(output, "%d", status);
  evbuffer_add_buffer(output, call->text);
  bufferevent_setcb(connection->stream, NULL, close_when_sent, close_on_error, connection);
  bufferevent_enable(connection->stream, EV_WRITE);
}

static void read_command(struct bufferevent *stream, void *context) {
  AdminConnection *connection = context;
  struct evbuffer *input = bufferevent_get_input(stream);
  size_t length;
  char *words = evbuffer_readln(input, &length, EVBUFFER_EOL_CRLF);
  if ((words ? length : evbuffer_get_length(input)) >= ADMIN_LINE_SIZE) {
    free(words);
    close_connection(connection);
    return;
  }
  if (!words)
    return;
  // No timeout applies now until it is answered, however long that takes.
  bufferevent_disable(stream, EV_READ | EV_WRITE);
  connection->call.request = admin_request_parse(words);
  free(words);
  admin_command_run(&connection->call);
}

static void accept_connection(struct evconnlistener *listener, evutil_socket_t socket,
                              struct sockaddr *address, int size, void *context) {
  static const struct timeval IDLE = {.tv_sec = IDLE_SECONDS};
  (void)address;
  (void)size;
  AdminSocket *admin = context;
  AdminConnection *connection = admin->connections;
  while (connection < admin->connections + CONNECTIONS_MAX && connection->stream)
    connection++;
  struct bufferevent *stream =
      connection < admin->connections + CONNECTIONS_MAX
          ? bufferevent_socket_new(evconnlistener_get_base(listener), socket, BEV_OPT_CLOSE_ON_FREE)
          : NULL;
  if (!stream) {
    socket_close(socket);
    return;
  }
  *connection = (AdminConnection){
      {.target = &admin->target, .text = evbuffer_new(), .end = send_answer}, stream};
  bufferevent_setcb(stream, read_command, NULL, close_on_error, connection);
  bufferevent_set_timeouts(stream, &IDLE, &IDLE);
  bufferevent_enable(stream, EV_READ);
}

AdminSocket *admin_open(struct event_base *events, AdminTarget target, Error *error) {
  int socket = local_socket_listen(target.data, error);
  if (socket < 0)
    return NULL;
  AdminSocket *admin = memory_alloc(1, sizeof *admin);
  admin->target = target;
  admin->listener =
      evconnlistener_new(events, accept_connection, admin, LEV_OPT_CLOSE_ON_FREE, 0, socket);
  return admin;
}

bool admin_is_answering(const AdminSocket *admin) {
  for (int i = 0; admin && i < CONNECTIONS_MAX; i++)
    if (admin->connections[i].stream)
      return true;
  return false;
}

void admin_close(AdminSocket *admin) {
  if (!admin)
    return;
  for (int i = 0; i < CONNECTIONS_MAX; i++)
    if (admin->connections[i].stream)
      close_connection(&admin->connections[i]);
  evconnlistener_free(admin->listener);
  local_socket_remove(admin->target.data);
  free(admin);
}
