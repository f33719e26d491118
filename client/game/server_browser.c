#include "client/game/server_browser.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/ip_address.h"

enum { MOST_SILENT_ROUNDS = 3, MOST_ANSWERS_PER_UPDATE = 64 };

static void resolve_recent(ServerBrowser *browser, const Settings *settings, int i) {
  Error error;
  Address address;
  if (!address_parse(&address, settings->recent[i], &error))
    return;
  if (strcmp(browser->names[i], settings->recent[i]) != 0) {
    text_copy(browser->names[i], ADDRESS_SIZE, settings->recent[i]);
    browser->recent[i].port = 0;
    name_lookup_release(browser->lookups[i]);
    browser->lookups[i] = name_lookup_start(address.host);
  }
  uint32_t ip;
  if (name_lookup_poll(browser->lookups[i], &ip) == LOOKUP_FOUND) {
    ip_format(ip, address.host);
    browser->recent[i] = address;
  }
}

static void ask_everyone(ServerBrowser *browser) {
  const char *chosen = getenv("DRAGLINE_LAN");
  Error error;
  Address lan;
  if (address_parse(&lan, chosen ? chosen : "255.255.255.255", &error))
    discovery_ask(browser->discovery, &lan);
  for (int i = 0; i < RECENT_MAX; i++)
    if (browser->recent[i].port)
      discovery_ask(browser->discovery, &browser->recent[i]);

  // Forget the servers that have stopped answering.
  int kept = 0;
  for (int i = 0; i < browser->count; i++)
    if (++browser->at[i].silent_rounds <= MOST_SILENT_ROUNDS)
      browser->at[kept++] = browser->at[i];
  browser->count = kept;
}

const FoundServer *server_browser_find(const ServerBrowser *browser, const Address *address) {
  for (const FoundServer *seen = browser->at; seen < browser->at + browser->count; seen++)
    if (seen->address.port == address->port && strcmp(seen->address.host, address->host) == 0)
      return seen;
  return NULL;
}

static void take_answers(ServerBrowser *browser) {
  FoundServer heard = {0};
  Error error;
  size_t size;
  for (int i = 0; i < MOST_ANSWERS_PER_UPDATE; i++) {
    const uint8_t *bytes = discovery_next(browser->discovery, &heard.address, &size);
    if (!bytes)
      return;
    if (decoder_open(browser->decoder, bytes, size, &error) != MESSAGE_LISTING ||
        !listing_decode(browser->decoder, &heard.listing, &error))
      continue;
    const FoundServer *known = server_browser_find(browser, &heard.address);
    if (known)
      browser->at[known - browser->at] = heard;
    else if (browser->count < FOUND_SERVERS_MAX)
      browser->at[browser->count++] = heard;
  }
}

void server_browser_update(ServerBrowser *browser, const Settings *settings, int64_t now_us) {
  if (!browser->decoder)
    *browser = (ServerBrowser){.discovery = discovery_create(),
                               .decoder = decoder_create(),
                               .asked_us = now_us - MICROSECONDS};
  if (!browser->discovery)
    return;
  for (int i = 0; i < RECENT_MAX; i++)
    resolve_recent(browser, settings, i);
  if (now_us - browser->asked_us >= MICROSECONDS) {
    browser->asked_us = now_us;
    ask_everyone(browser);
  }
  take_answers(browser);
}

void server_browser_release(ServerBrowser *browser) {
  for (int i = 0; i < RECENT_MAX; i++)
    name_lookup_release(browser->lookups[i]);
  decoder_destroy(browser->decoder);
  discovery_destroy(browser->discovery);
}
