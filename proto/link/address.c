#include "proto/link/address.h"

#include <ctype.h>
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

void address_describe_unknown(const Address *address, Error *error) {
  error_write(error, "cannot find the server '%s': no IPv4 address has that name", address->host);
}

static const char *find_scheme(const char *text) {
  for (; *text; text++)
    if (strncasecmp(text, SCHEME, strlen(SCHEME)) == 0)
      return text;
  return NULL;
}

// The length of the invite that `text` starts with. A key may end in '-' or '_', so those are left
// out only where they would make it too long, as in "_invite_".
static size_t measure_invite(const char *text) {
  size_t length = strlen(SCHEME) + (text[strlen(SCHEME)] == '[');
  while (text[length] && (isalnum((unsigned char)text[length]) || strchr("._-:/#", text[length])))
    length++;
  const char *hash = memchr(text, '#', length);
  size_t key_end = hash ? (size_t)(hash - text) + KEY_TEXT_SIZE : length;
  if (key_end < length && !isalnum((unsigned char)text[key_end]))
    length = key_end;
  while (strchr(".:", text[length - 1]))
    length--;
  return length;
}

static bool parse_part(Address *address, const char *text, size_t length, Error *error) {
  char part[ADDRESS_SIZE];
  text_format(part, sizeof part, "%.*s", (int)length, text);
  text_make_printable(part);
  return address_parse(address, part, error);
}

static bool parse_bare(Address *address, const char *text, Error *error) {
  text += strspn(text, " \t\r\n\"'`<(");
  size_t length = strlen(text);
  while (length > 0 && strchr(" \t\r\n\"'`>).,;!?", text[length - 1]))
    length--;
  return parse_part(address, text, length, error);
}

static bool is_same(const Address *a, const Address *b) {
  return strcmp(a->host, b->host) == 0 && a->port == b->port && strcmp(a->room, b->room) == 0 &&
         strcmp(a->key, b->key) == 0;
}

bool address_find(Address *address, const char *text, Error *error) {
  if (strlen(text) >= INVITE_MESSAGE_SIZE)
    return error_set(error, "this text is over %d bytes; copy only the invite",
                     INVITE_MESSAGE_SIZE);
  const char *invite = find_scheme(text);
  if (!invite)
    return parse_bare(address, text, error);

  // Any other mention of the scheme that is no invite, such as a link's shortened label, is
  // ignored.
  bool is_found = false;
  for (; invite; invite = find_scheme(invite + 1)) {
    Address next;
    if (!parse_part(&next, invite, measure_invite(invite), error))
      continue;
    if (is_found && !is_same(address, &next))
      return error_set(error, "this text holds two different invites; copy only one");
    *address = next;
    is_found = true;
  }
  return is_found;
}
