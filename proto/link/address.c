#include "proto/link/address.h"

#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/os/ip_address.h"

static const char SCHEME[] = "dragline://";
static const Field port_field = FIELD(1, Address, port, RANGE(1, UINT16_MAX));
static const Field room_field = FIELD(2, Address, room, .flags = FIELD_NAME);

// Ends `text` at the first `separator`, and returns what followed it.
static char *split(char *text, char separator) {
  char *at = strchr(text, separator);
  if (!at)
    return NULL;
  *at = '\0';
  return at + 1;
}

void address_format(const Address *address, char *text, size_t size) {
  text_format(text, size, "%s%s:%d/%s%s%s", SCHEME, address->host, address->port, address->room,
              address->key[0] ? "#" : "", address->key);
}

void address_of_this_machine(char *host, size_t size) {
  char text[IP_TEXT_SIZE];
  ip_format(ip_of_this_machine(), text);
  text_copy(host, size, text);
}

bool address_parse(Address *address, const char *text, Error *error) {
  *address = (Address){.port = DEFAULT_PORT};
  char copy[ADDRESS_SIZE];
  text_copy(copy, sizeof copy, text + strspn(text, " \t"));
  for (size_t length = strlen(copy); length > 0 && strchr(" \t\r\n/", copy[length - 1]); length--)
    copy[length - 1] = '\0';
  char *host = strncasecmp(copy, SCHEME, strlen(SCHEME)) == 0 ? copy + strlen(SCHEME) : copy;
  const char *key = split(host, '#');
  if (key && !key_parse(key, (uint8_t[KEY_BYTES]){0}))
    return error_set(error,
                     "the key after # in this invite is cut short or damaged; copy it again");
  text_copy(address->key, sizeof address->key, key ? key : "");
  if (strstr(host, "://"))
    return error_set(error, "'%.80s' is not an address; an invite starts with %s", text, SCHEME);

  char *room = split(host, '/');
  char *port = split(host, ':');
  if (host[0] == '[' || (port && strchr(port, ':')))
    return error_set(error, "'%.80s': IPv6 is not supported; give an IPv4 address or a name", text);
  text_lower(host);
  if (!host[0] || strlen(host) >= sizeof address->host || host[strspn(host, NAME_LETTERS ".")])
    return error_set(error, "'%.80s' is not an address; it takes host[:port] or %shost:port/ROOM",
                     text, SCHEME);
  text_copy(address->host, sizeof address->host, host);
  if (port && !field_parse(&port_field, address, port, error))
    return error_prefix(error, "port: ");
  return !room || field_parse(&room_field, address, room, error) || error_prefix(error, "room: ");
}
