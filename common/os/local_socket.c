#include "common/os/local_socket.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/os/folders.h"

#define SOCKET_FILE "admin.sock"

enum { BACKLOG = 16 };

typedef int SocketCall(int socket, const struct sockaddr *address, socklen_t size);

// A socket's path is at most 107 bytes, so a longer one is reached through the open folder.
static bool call_at(SocketCall *call, int socket, const char *folder) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  int opened = open(folder, O_RDONLY | O_DIRECTORY);
  if (opened < 0)
    return false;
  if (strlen(folder) + sizeof "/" SOCKET_FILE <= sizeof address.sun_path)
    text_format(address.sun_path, sizeof address.sun_path, "%s/" SOCKET_FILE, folder);
  else
    text_format(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/" SOCKET_FILE, opened);
  bool done = call(socket, (struct sockaddr *)&address, sizeof address) == 0;
  int cause = errno;
  close(opened);
  errno = cause;
  return done;
}

void local_socket_remove(const char *folder) {
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/" SOCKET_FILE, folder);
  unlink(path);
}

int local_socket_listen(const char *folder, Error *error) {
  local_socket_remove(folder); // A server that was killed leaves its socket behind.
  int made = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
  if (made >= 0 && call_at(bind, made, folder) && listen(made, BACKLOG) == 0)
    return made;
  error_write(error, "%s/" SOCKET_FILE ": %s", folder, strerror(errno));
  if (made >= 0)
    close(made);
  return -1;
}

// A server holds a lock on its folder even if it cannot make a socket there.
static void explain_no_listener(const char *folder, Error *error) {
  Error cause;
  bool is_writable = folder_is_writable(folder, &cause);
  if (folder_is_locked(folder))
    error_write(error,
                "a server is using the data folder %s, but has no " SOCKET_FILE " in it: it is "
                "still starting, or it cannot write there (its log says why)%s%s",
                folder, is_writable ? "" : "; ", is_writable ? "" : cause.text);
  else if (!is_writable && !folder_exists(folder))
    error_write(
        error,
        "the data folder %s does not exist and cannot be made, so no server can answer there: %s",
        folder, cause.text);
  else
    error_write(error, "no server is running with the data folder %s; name its own with --data",
                folder);
}

int local_socket_ask(const char *folder, const char *request, int timeout_seconds, Error *error) {
  const struct timeval timeout = {.tv_sec = timeout_seconds};
  int made = socket(AF_UNIX, SOCK_STREAM, 0);
  if (made >= 0 && setsockopt(made, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout) == 0 &&
      setsockopt(made, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) == 0 &&
      call_at(connect, made, folder) && send(made, request, strlen(request), MSG_NOSIGNAL) > 0)
    return made;
  if (errno == ENOENT || errno == ECONNREFUSED)
    explain_no_listener(folder, error);
  else
    error_write(error, "%s/" SOCKET_FILE ": %s", folder, strerror(errno));
  if (made >= 0)
    close(made);
  return -1;
}
