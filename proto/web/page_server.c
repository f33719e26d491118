#include "proto/web/page_server.h"

#include <event2/buffer.h>
#include <event2/http.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/count.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/tick.h"
#include "common/os/clock.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/ip_address.h"
#include "common/os/name_lookup.h"
#include "common/os/sockets.h"
#include "proto/web/http_listener.h"

enum { CONNECTIONS_EACH = 4, LOOKUP_SECONDS = 60, BUILD_SIZE = 33 };

static const char POLICY[] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
                             "object-src 'none'; base-uri 'none'";

static const struct {
  const char *ending, *type;
} TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".ttf", "font/ttf"},
    {".gz", "application/gzip"},
};

typedef struct PageFile {
  char path[FILE_NAME_SIZE + 1];
  const char *type;
  Source contents;
} PageFile;

struct PageServer {
  HttpListener *listener;
  PageFile *files;
  int file_count;
  char build[BUILD_SIZE]; // It changes whenever a file does.
  GatewayFacts gateway;
  int32_t port;

  // Some browsers take only a number for the address of a data channel, and a page cannot look a
  // name up. A home's address changes, so it is looked up again from time to time.
  char public_host[256], public_ip[IP_TEXT_SIZE];
  NameLookup *lookup;
  int64_t looked_up_us;
};

static void refresh_public_ip(PageServer *server) {
  uint32_t ip;
  if (server->lookup && name_lookup_poll(server->lookup, &ip) == LOOKUP_FOUND)
    ip_format(ip, server->public_ip);
  if (!server->public_host[0] ||
      (server->lookup && clock_now_us() - server->looked_up_us < LOOKUP_SECONDS * MICROSECONDS))
    return;
  name_lookup_release(server->lookup);
  server->lookup = name_lookup_start(server->public_host);
  server->looked_up_us = clock_now_us();
}

static void serve_session(PageServer *server, struct evhttp_request *request) {
  refresh_public_ip(server);
  evbuffer_add_printf(evhttp_request_get_output_buffer(request),
                      "{\"build\": \"%s\", \"ip\": \"%s\", \"port\": %d, \"fingerprint\": \"%s\", "
                      "\"ice_password\": \"%s\"}\n",
                      server->build, server->public_ip, server->port, server->gateway.fingerprint,
                      server->gateway.ice_password);
  http_reply(request, HTTP_OK, "application/json");
}

// A browser asks each time whether its copy is still good, so it never runs an old page.
static void serve_file(const PageServer *server, const PageFile *file,
                       struct evhttp_request *request) {
  char tag[BUILD_SIZE + 2];
  text_format(tag, sizeof tag, "\"%s\"", server->build);
  struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
  evhttp_add_header(headers, "Cache-Control", "no-cache");
  evhttp_add_header(headers, "ETag", tag);
  evhttp_add_header(headers, "Content-Security-Policy", POLICY);
  const char *held = evhttp_find_header(evhttp_request_get_input_headers(request), "If-None-Match");
  bool is_held = held && strcmp(held, tag) == 0;
  if (!is_held)
    evbuffer_add_reference(evhttp_request_get_output_buffer(request), file->contents.text,
                           file->contents.size, NULL, NULL);
  http_reply(request, is_held ? HTTP_NOTMODIFIED : HTTP_OK, file->type);
}

static void serve(struct evhttp_request *request, void *context) {
  PageServer *server = context;
  const char *path = strcmp(http_path(request), "/") == 0 ? "/index.html" : http_path(request);
  for (int i = 0; i < server->file_count; i++)
    if (strcmp(server->files[i].path, path) == 0) {
      serve_file(server, &server->files[i], request);
      return;
    }
  if (strcmp(path, "/session") == 0)
    serve_session(server, request);
  else if (server->file_count == 0)
    http_reply_in_words(request, HTTP_SERVUNAVAIL,
                        "This server was built without its page. Its host can add it: make web");
  else
    http_reply_in_words(request, HTTP_NOTFOUND, "not found; the game is at /");
}

static bool load_file(PageServer *server, const char *folder, const char *name, Error *error) {
  PageFile *file = &server->files[server->file_count];
  for (int i = 0; i < COUNT_OF(TYPES); i++)
    if (text_ends_with(name, TYPES[i].ending))
      file->type = TYPES[i].type;
  if (!file->type)
    return true;
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/%s", folder, name);
  text_format(file->path, sizeof file->path, "/%s", name);
  if (!source_read(&file->contents, path, error))
    return false;
  server->file_count++;
  if (strcmp(name, "build.txt") == 0)
    text_format(server->build, sizeof server->build, "%.*s",
                (int)strspn(file->contents.text, NAME_LETTERS), file->contents.text);
  return true;
}

static bool load_files(PageServer *server, Error *error) {
  char folder[PATH_SIZE];
  FolderListing listing;
  if (!page_folder(folder))
    return true;
  bool is_loaded = folder_read(folder, &listing, error);
  server->files = memory_alloc((size_t)listing.count + 1, sizeof(PageFile));
  for (int i = 0; is_loaded && i < listing.count; i++)
    is_loaded = load_file(server, folder, listing.at[i].name, error);
  free(listing.at);
  return is_loaded;
}

PageServer *page_server_open(int socket, const PageFacts *facts, Error *error) {
  PageServer *server = memory_alloc(1, sizeof *server);
  server->gateway = facts->gateway;
  server->port = facts->port;
  text_copy(server->public_host, sizeof server->public_host, facts->public_host);
  refresh_public_ip(server);
  HttpConfig config = {serve, server, CONNECTIONS_EACH * facts->per_address};
  if (load_files(server, error))
    server->listener = http_listener_open(socket, config, error);
  else
    socket_close(socket);
  if (server->listener)
    return server;
  page_server_close(server);
  return NULL;
}

void page_server_close(PageServer *server) {
  if (!server)
    return;
  http_listener_close(server->listener);
  name_lookup_release(server->lookup);
  for (int i = 0; i < server->file_count; i++)
    source_release(&server->files[i].contents);
  free(server->files);
  free(server);
}
