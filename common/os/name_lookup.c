#include "common/os/name_lookup.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/os/ip_address.h"
#include "common/os/thread.h"

struct NameLookup {
  _Atomic int owners; // The caller and the thread. The last to let go frees it.
  _Atomic LookupStatus status;
  uint32_t address; // Written before the status.
  char name[];
};

bool name_lookup_now(const char *name, uint32_t *address) {
  struct addrinfo *found;
  if (ip_parse(name, address))
    return true;
  if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_family = AF_INET}, &found) != 0)
    return false;
  *address = ntohl(((const struct sockaddr_in *)found->ai_addr)->sin_addr.s_addr);
  freeaddrinfo(found);
  return true;
}

void name_lookup_release(NameLookup *lookup) {
  if (lookup && atomic_fetch_sub(&lookup->owners, 1) == 1)
    free(lookup);
}

static void look_up(void *context) {
  NameLookup *lookup = context;
  lookup->status = name_lookup_now(lookup->name, &lookup->address) ? LOOKUP_FOUND : LOOKUP_FAILED;
  name_lookup_release(lookup);
}

NameLookup *name_lookup_start(const char *name) {
  size_t size = strlen(name) + 1;
  NameLookup *lookup = memory_alloc(1, sizeof *lookup + size);
  memcpy(lookup->name, name, size);
  bool is_numeric = ip_parse(name, &lookup->address);
  lookup->status = is_numeric ? LOOKUP_FOUND : LOOKUP_WAITING;
  lookup->owners = is_numeric ? 1 : 2;
  if (!is_numeric)
    thread_start_detached(look_up, lookup);
  return lookup;
}

LookupStatus name_lookup_poll(const NameLookup *lookup, uint32_t *address) {
  LookupStatus status = lookup->status;
  if (status == LOOKUP_FOUND)
    *address = lookup->address;
  return status;
}
