// A small HTTP server on a thread of its own. It takes GET and HEAD, and limits how many
// connections it has and how long each may last. The caller says what each path answers.
#pragma once

#include "common/base/error.h"

typedef struct HttpListener HttpListener;
struct evhttp_request;

typedef struct HttpConfig {
  void (*serve)(struct evhttp_request *request, void *context); // On the listener's thread.
  void *context;
  int per_address; // Connections; 0 for no limit but that on all of them.
} HttpConfig;

// Takes ownership of `socket`, which listens. NULL on failure.
HttpListener *http_listener_open(int socket, HttpConfig config, Error *error);
void http_listener_close(HttpListener *listener); // It may be NULL.

const char *http_path(struct evhttp_request *request); // Without its query.
// Sends what has been put in the request's output buffer. Unless a header says otherwise, the reply
// may not be stored.
void http_reply(struct evhttp_request *request, int code, const char *type);
void http_reply_in_words(struct evhttp_request *request, int code, const char *words);
