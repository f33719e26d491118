#include "common/os/ip_address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stddef.h>

void ip_format(uint32_t address, char text[IP_TEXT_SIZE]) {
  inet_ntop(AF_INET, &(struct in_addr){htonl(address)}, text, IP_TEXT_SIZE);
}

bool ip_parse(const char *text, uint32_t *address) {
  struct in_addr parsed = {0};
  bool is_valid = inet_pton(AF_INET, text, &parsed) == 1;
  *address = ntohl(parsed.s_addr);
  return is_valid;
}

uint32_t ip_of_this_machine(void) {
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
