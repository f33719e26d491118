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

static const char PAGE_LETTERS[] = NAME_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:/~%";

// The length of "http://" or "https://", if the text starts with one; otherwise 0.
static size_t web_scheme_length(const char *text) {
  return strncasecmp(text, "http://", 7) == 0 ? 7 : strncasecmp(text, "https://", 8) == 0 ? 8 : 0;
}

static void host_of_page(const char *page, char *host, size_t size) {
  page += web_scheme_length(page);
  text_format(host, size, "%.*s", (int)strcspn(page, ":/"), page);
  text_lower(host);
}

bool page_url_check(const char *url, Error *error) {
  size_t start = web_scheme_length(url);
  return (start && isalnum((unsigned char)url[start]) && !url[strspn(url, PAGE_LETTERS)] &&
          strlen(url) < PAGE_URL_SIZE) ||
         error_set(error, "'%.80s' is not a page's address, such as https://play.example.org/",
                   url);
}

void address_set_page(Address *address, int32_t web_port) {
  text_format(address->page, sizeof address->page, "http://%s:%d/", address->host, web_port);
}

void address_format_link(const Address *address, char *text, size_t size) {
  if (!address->page[0]) {
    address_format(address, text, size);
    return;
  }
  char page_host[sizeof address->host];
  host_of_page(address->page, page_host, sizeof page_host);
  bool differs = strcmp(page_host, address->host) != 0;
  text_format(text, size, "%s#%s%s%sport=%d%s%s&key=%s", address->page, differs ? "host=" : "",
              differs ? address->host : "", differs ? "&" : "", address->port,
              address->room[0] ? "&room=" : "", address->room, address->key);
}

static bool parse_invite(Address *address, const char *text, Error *error) {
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

// It is rewritten as the invite that it stands for. Parameters from a later version are ignored.
static bool parse_link(Address *address, char *page, Error *error) {
  char *parameters = split(page, '#');
  split(page, '?');
  if (!page_url_check(page, error))
    return false;
  char page_host[sizeof address->host];
  host_of_page(page, page_host, sizeof page_host);
  static const char *const names[] = {"host", "port", "room", "key"};
  const char *values[] = {page_host, NULL, "", NULL};
  for (char *name = parameters, *rest; name; name = rest) {
    rest = split(name, '&');
    const char *value = split(name, '=');
    for (int i = 0; value && i < COUNT_OF(names); i++)
      if (strcasecmp(name, names[i]) == 0)
        values[i] = value;
  }
  if (!values[1] || !values[3])
    return error_set(error,
                     "'%.80s' is not a whole link: the part after # is missing or cut "
                     "short. Copy it again",
                     page);

  char invite[ADDRESS_SIZE];
  text_format(invite, sizeof invite, "%s:%s/%s#%s", values[0], values[1], values[2], values[3]);
  if (!parse_invite(address, invite, error))
    return false;
  text_copy(address->page, sizeof address->page, page);
  return true;
}

bool address_parse(Address *address, const char *text, Error *error) {
  char link[ADDRESS_SIZE];
  text_copy(link, sizeof link, text + strspn(text, " \t"));
  link[strcspn(link, " \t\r\n")] = '\0';
  return web_scheme_length(link) ? parse_link(address, link, error)
                                 : parse_invite(address, text, error);
}

void address_describe_unknown(const Address *address, Error *error) {
  error_write(error, "cannot find the server '%s': no IPv4 address has that name", address->host);
}

static const char *find_scheme(const char *text) {
  for (; *text; text++)
    if (strncasecmp(text, SCHEME, strlen(SCHEME)) == 0 || web_scheme_length(text))
      return text;
  return NULL;
}

// The length of the invite that `text` starts with. A key may end in '-' or '_', so those are left
// out only where they would make it too long, as in "_invite_".
static size_t measure_invite(const char *text) {
  bool is_link = web_scheme_length(text);
  size_t length = is_link ? 0 : strlen(SCHEME) + (text[strlen(SCHEME)] == '[');
  const char *signs = is_link ? "._-:/#?=&%~+" : "._-:/#";
  while (length < ADDRESS_SIZE && text[length] &&
         (isalnum((unsigned char)text[length]) || strchr(signs, text[length])))
    length++;
  size_t key_end = length;
  for (size_t at = 0; at < length && key_end == length; at++)
    if (is_link ? at > 3 && strncasecmp(text + at - 3, "key=", 4) == 0 : text[at] == '#')
      key_end = at + KEY_TEXT_SIZE;
  if (key_end < length && !isalnum((unsigned char)text[key_end]) && text[key_end] != '&')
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
  bool is_explained = false; // A fault in an invite says more than one in some other link.
  for (; invite; invite = find_scheme(invite + 1)) {
    Address next;
    Error why;
    if (!parse_part(&next, invite, measure_invite(invite), &why)) {
      if (!is_explained || !web_scheme_length(invite))
        *error = why;
      is_explained = true;
      continue;
    }
    if (is_found && !is_same(address, &next))
      return error_set(error, "this text holds two different invites; copy only one");
    if (!is_found || next.page[0])
      *address = next;
    is_found = true;
  }
  return is_found;
}
