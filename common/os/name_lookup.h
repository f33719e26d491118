// Finds a host name's IPv4 address. A name server may take many seconds to answer, and the system
// cannot interrupt it, so each look-up has a thread of its own that nobody has to wait for.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct NameLookup NameLookup;

typedef enum LookupStatus { LOOKUP_WAITING, LOOKUP_FOUND, LOOKUP_FAILED } LookupStatus;

NameLookup *name_lookup_start(const char *name); // A numeric address is found at once.
LookupStatus name_lookup_poll(const NameLookup *lookup, uint32_t *address);
void name_lookup_release(NameLookup *lookup); // At any time. It may be NULL.

bool name_lookup_now(const char *name, uint32_t *address); // This one waits.
