// What a page cannot do: listen, look for servers, look names up, or read glTF. The menus do not
// offer these, and each answers here as it would on a machine that lacked the means.
#include "client/render/model_formats.h"
#include "common/os/name_lookup.h"
#include "proto/link/discovery.h"
#include "proto/listen/listener.h"

// NOLINTBEGIN(misc-unused-parameters)
#pragma GCC diagnostic ignored "-Wunused-parameter"

bool listener_open(NetListener *listener, const ListenerConfig *config, Error *error) {
  return error_set(error, "a browser cannot host a game");
}

void listener_close(NetListener *listener) {
  link_destroy(listener->link);
  listener->link = NULL;
}

Reach listener_reach(const NetListener *listener) {
  return (Reach){0};
}

DiscoverySocket *discovery_create(void) {
  return NULL;
}

void discovery_destroy(DiscoverySocket *discovery) {}

void discovery_ask(DiscoverySocket *discovery, const Address *address) {}

const uint8_t *discovery_next(DiscoverySocket *discovery, Address *from, size_t *size) {
  return NULL;
}

// The page dials by name, so every name counts as found.
NameLookup *name_lookup_start(const char *name) {
  static char found;
  return (NameLookup *)&found;
}

LookupStatus name_lookup_poll(const NameLookup *lookup, uint32_t *address) {
  *address = 0;
  return LOOKUP_FOUND;
}

void name_lookup_release(NameLookup *lookup) {}

bool model_read_gltf(Mesh *mesh, const char *path, Paint paint, Error *error) {
  return error_set(error, "%s: a browser cannot read glTF", path);
}

// NOLINTEND(misc-unused-parameters)
