#include "common/os/ip_address.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/count.h"
#include "common/base/text.h"

void ip_format(uint32_t address, char text[IP_TEXT_SIZE]) {
  inet_ntop(AF_INET, &(struct in_addr){htonl(address)}, text, IP_TEXT_SIZE);
}

bool ip_parse(const char *text, uint32_t *address) {
  struct in_addr parsed = {0};
  bool is_valid = inet_pton(AF_INET, text, &parsed) == 1;
  *address = ntohl(parsed.s_addr);
  return is_valid;
}

bool ip_is_private(uint32_t address) {
  static const struct {
    uint32_t network;
    int bits;
  } ranges[] = {{0x00000000, 8},  {0x0a000000, 8},  {0x64400000, 10}, {0x7f000000, 8},
                {0xa9fe0000, 16}, {0xac100000, 12}, {0xc0a80000, 16}};

  for (int i = 0; i < COUNT_OF(ranges); i++)
    if ((address ^ ranges[i].network) >> (32 - ranges[i].bits) == 0)
      return true;
  return false;
}

// Connecting a UDP socket sends nothing. It only makes the system choose a route, and with it the
// address that it would send from. The far address is one that is reserved for examples.
static bool find_default_route(uint32_t *address) {
  struct sockaddr_in far = {
      .sin_family = AF_INET, .sin_port = htons(9), .sin_addr = {inet_addr("203.0.113.1")}};
  struct sockaddr_in near = {0};
  socklen_t size = sizeof near;
  int probe = socket(AF_INET, SOCK_DGRAM, 0);
  if (probe < 0)
    return false;
  bool has_route = connect(probe, (struct sockaddr *)&far, sizeof far) == 0 &&
                   getsockname(probe, (struct sockaddr *)&near, &size) == 0;
  close(probe);
  *address = ntohl(near.sin_addr.s_addr);
  return has_route && *address != INADDR_ANY;
}

static uint32_t first_running_adapter(void) {
  uint32_t found = INADDR_LOOPBACK;
  struct ifaddrs *all;
  if (getifaddrs(&all) != 0)
    return found;
  for (const struct ifaddrs *one = all; one; one = one->ifa_next)
    if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
        (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
      found = ntohl(((const struct sockaddr_in *)one->ifa_addr)->sin_addr.s_addr);
      break;
    }
  freeifaddrs(all);
  return found;
}

uint32_t ip_of_this_machine(void) {
  uint32_t address;
  return find_default_route(&address) ? address : first_running_adapter();
}

bool ip_range_parse(const char *text, IpRange *range) {
  char address[IP_TEXT_SIZE];
  size_t length = strcspn(text, "/");
  text_format(address, sizeof address, "%.*s", (int)length, text);
  const char *digits = text[length] ? text + length + 1 : "32";
  char *end;
  long bits = strtol(digits, &end, 10);
  if (length >= sizeof address || !ip_parse(address, &range->first) ||
      !isdigit((unsigned char)digits[0]) || *end || bits < 1 || bits > 32)
    return false;
  range->mask = UINT32_MAX << (32 - bits);
  range->first &= range->mask;
  return true;
}

void ip_range_format(IpRange range, char text[IP_RANGE_TEXT_SIZE]) {
  char address[IP_TEXT_SIZE];
  ip_format(range.first, address);
  if (range.mask == UINT32_MAX)
    text_copy(text, IP_RANGE_TEXT_SIZE, address);
  else
    text_format(text, IP_RANGE_TEXT_SIZE, "%s/%d", address, __builtin_popcount(range.mask));
}
