// Where a server is, as people type it: "host", "host:port" or "dragline://host:port/ROOM#KEY".
// A link to a server's page is an invite too: "http://host:7462/#port=7460&room=ROOM&key=KEY".
#pragma once

#include "common/schema/field.h"
#include "proto/link/keys.h"

enum {
  DEFAULT_PORT = 7460,
  DEFAULT_WEB_PORT = 7462,
  ADDRESS_SIZE = 512,
  PAGE_URL_SIZE = 160,
  INVITE_MESSAGE_SIZE = 4096, // Of a text that holds an invite.
};

typedef struct Address {
  char host[256];
  int32_t port;
  char room[NAME_SIZE];     // From an invite, or empty.
  char key[KEY_TEXT_SIZE];  // Likewise: the server's public key.
  char page[PAGE_URL_SIZE]; // From a link: the address of the page, without its query.
} Address;

bool address_parse(Address *address, const char *text, Error *error);

// For what people paste: an invite anywhere in a text, or a bare address with quotes or a full stop
// around it. Two different invites are an error.
bool address_find(Address *address, const char *text, Error *error);
void address_describe_unknown(const Address *address, Error *error);  // Its name has no IP address.
void address_format(const Address *address, char *text, size_t size); // As an invite.
// As a link, if it has a page; otherwise as an invite.
void address_format_link(const Address *address, char *text, size_t size);
// The page that a server on this address's host serves on `web_port`.
void address_set_page(Address *address, int32_t web_port);
bool page_url_check(const char *url, Error *error); // Whether it can be the start of a link.
// The IPv4 address by which others on its network reach this machine, or else the loopback's.
void address_of_this_machine(char *host, size_t size);
