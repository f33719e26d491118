#include "proto/listen/listener.h"

#include "proto/link/joined_link.h"
#include "proto/listen/port_forwarder.h"
#include "proto/web/web_link.h"

static Link *listen_for_games(NetListener *listener, const ListenerConfig *config, int32_t port,
                              Error *error) {
  listener->port = port;
  return secure_link_listen(config->bind, &listener->port, config->key, config->limits, error);
}

static Link *listen_for_browsers(NetListener *listener, const ListenerConfig *config, int32_t port,
                                 Error *error) {
  Endpoint web = config->web;
  web.port = port;
  Link *link = web_link_listen(&web, config->public_host, config->key, config->limits, error);
  listener->web_port = web.port;
  return link;
}

bool listener_open(NetListener *listener, const ListenerConfig *config, Error *error) {
  *listener = (NetListener){0};
  listener->link = listen_for_games(listener, config, config->port, error);
  if (!listener->link && config->takes_any_port)
    listener->link = listen_for_games(listener, config, 0, error);
  if (!listener->link)
    return false;

  if (config->web.ip[0]) {
    Link *web = listen_for_browsers(listener, config, config->web.port, error);
    if (!web && config->takes_any_port)
      web = listen_for_browsers(listener, config, 0, error);
    if (!web) {
      listener_close(listener);
      return false;
    }
    listener->link = joined_link_create(listener->link, web, config->limits.per_address);
  }
  if (config->lease_seconds > 0)
    listener->forwarder = port_forwarder_start(config->bind, listener->port, listener->web_port,
                                               config->lease_seconds);
  return true;
}

void listener_close(NetListener *listener) {
  link_destroy(listener->link);
  port_forwarder_stop(listener->forwarder);
  *listener = (NetListener){0};
}

Reach listener_reach(const NetListener *listener) {
  return listener->forwarder ? port_forwarder_reach(listener->forwarder) : (Reach){0};
}
