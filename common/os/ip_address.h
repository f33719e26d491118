// IPv4 addresses. As numbers, they are in host byte order.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { IP_TEXT_SIZE = 16 };

void ip_format(uint32_t address, char text[IP_TEXT_SIZE]);
bool ip_parse(const char *text, uint32_t *address); // Four decimal numbers, and nothing else.

// The addresses that have the bits of `first` wherever `mask` is set.
typedef struct IpRange {
  uint32_t first, mask;
} IpRange;

enum { IP_RANGE_TEXT_SIZE = IP_TEXT_SIZE + 3 };

// One address, or CIDR notation such as "192.0.2.0/24".
bool ip_range_parse(const char *text, IpRange *range);
void ip_range_format(IpRange range, char text[IP_RANGE_TEXT_SIZE]);

static inline bool ip_range_holds(IpRange range, uint32_t address) {
  return (address & range.mask) == range.first;
}

// Whether only a home's or a provider's own network can reach it: RFC 1918, RFC 6598, link-local.
bool ip_is_private(uint32_t address);

// The address by which others reach this machine: that of its default route. With no such route it
// is the first running adapter's, or else the loopback address.
uint32_t ip_of_this_machine(void);
