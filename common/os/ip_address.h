// IPv4 addresses. As numbers, they are in host byte order.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { IP_TEXT_SIZE = 16 };

void ip_format(uint32_t address, char text[IP_TEXT_SIZE]);
bool ip_parse(const char *text, uint32_t *address); // Four decimal numbers, and nothing else.

// Whether only a home's or a provider's own network can reach it: RFC 1918, RFC 6598, link-local.
bool ip_is_private(uint32_t address);

// The address by which others reach this machine: that of its default route. With no such route it
// is the first running adapter's, or else the loopback address.
uint32_t ip_of_this_machine(void);
