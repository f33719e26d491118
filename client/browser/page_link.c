#include "client/browser/page_link.h"

#include <stdlib.h>
#include <string.h>

#include "client/browser/page.h"
#include "common/base/memory.h"
#include "proto/link/channel_link.h"

enum { MESSAGE_MAX_BYTES = 64 << 10, PACKET_OVERHEAD = DATAGRAM_OVERHEAD + 65 };

typedef struct PageLink {
  Link link;
  bool has_opened;
  uint8_t message[MESSAGE_MAX_BYTES];
} PageLink;

static Address own_server;

void page_link_set_server(const Address *address) {
  own_server = *address;
}

static void nothing_to_pump(Link *link, int64_t now_us) {
  (void)link;
  (void)now_us;
}

static void nothing_to_flush(Link *link) {
  (void)link;
}

static bool next(Link *link, LinkEvent *event) {
  PageLink *self = (PageLink *)link;
  size_t size = sizeof self->message;
  PageEvent found = page_next_event(self->message, &size);
  *event = (LinkEvent){.type = found == PAGE_OPENED ? LINK_OPENED : LINK_CLOSED};
  self->has_opened |= found == PAGE_OPENED;
  if (found == PAGE_RELIABLE || found == PAGE_UNRELIABLE) {
    Delivery delivery = found == PAGE_RELIABLE ? DELIVER_RELIABLY : DELIVER_UNRELIABLY;
    *event = (LinkEvent){LINK_MESSAGE, 0, delivery, self->message, size, 0};
    link->bytes_in += size + PACKET_OVERHEAD;
  } else if (found == PAGE_OUTDATED) {
    link->failure = "has been updated, and this page is older. Reload the page to go on";
  } else if (found == PAGE_UNREACHABLE && !self->has_opened) {
    link->failure = "sent this page, but does not answer over UDP. Your network may block UDP, as "
                    "some schools and offices do; or its host has opened the port for TCP only";
  }
  return found != PAGE_NOTHING;
}

static void send_message(Link *link, int peer, Delivery delivery, const uint8_t *bytes,
                         size_t size) {
  (void)peer;
  link->bytes_out += size + PACKET_OVERHEAD;
  page_send(delivery == DELIVER_RELIABLY, bytes, size);
}

static void close_peer(Link *link, int peer) {
  (void)link;
  (void)peer;
  page_hang_up();
}

static void dial(Link *link) {
  link->failure = NULL;
  page_dial();
}

static void destroy(Link *link) {
  page_hang_up();
  free(link);
}

Link *secure_link_client_at(const Address *address, uint32_t ip, Error *error) {
  (void)ip;
  static const LinkType type = {nothing_to_pump, next, send_message, nothing_to_flush,
                                close_peer,      dial, destroy,      NULL};
  if (strcmp(address->host, own_server.host) == 0 && address->port == own_server.port) {
    PageLink *self = memory_alloc(1, sizeof *self);
    self->link = (Link){.type = &type, .peer_capacity = 1};
    return channel_link_wrap(&self->link, address);
  }

  char link[ADDRESS_SIZE];
  address_format_link(address, link, sizeof link);
  if (address->page[0])
    page_go_to(link);
  error_write(error,
              address->page[0]
                  ? "Going to that server's page"
                  : "A browser needs the server's link, which starts with http. Ask its host");
  return NULL;
}

Link *secure_link_client(const Address *address, Error *error) {
  return secure_link_client_at(address, 0, error);
}
