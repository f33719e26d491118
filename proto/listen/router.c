#include "proto/listen/router.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <natpmp.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/ip_address.h"

enum {
  SEARCH_MS = 1500,
  SEARCH_HOPS = 2,
  PMP_WAIT_US = 1000000,
  PMP_POLL_US = 10000,
  UPNP_PORT_IS_TAKEN = 718,
  UPNP_ONLY_PERMANENT_LEASES = 725,
};

struct Router {
  bool speaks_upnp; // Otherwise NAT-PMP.
  struct UPNPUrls urls;
  struct IGDdatas gateway;
  char own_address[64];
};

static bool find_by_upnp(Router *router, const char *bind) {
  struct UPNPDev *devices = upnpDiscover(SEARCH_MS, bind[0] ? bind : NULL, NULL,
                                         UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL);
  // Whether the device is connected shows later, in its outside address.
#if MINIUPNPC_API_VERSION >= 18
  UPNP_GetValidIGD(devices, &router->urls, &router->gateway, router->own_address,
                   sizeof router->own_address, NULL, 0);
#else
  UPNP_GetValidIGD(devices, &router->urls, &router->gateway, router->own_address,
                   sizeof router->own_address);
#endif
  freeUPNPDevlist(devices);
  return router->urls.controlURL && router->gateway.first.servicetype[0];
}

// Asks the default gateway to forward `port`; or, if that is NULL, for its outside address.
static bool ask_by_pmp(const ForwardedPort *port, int lease_seconds, natpmpresp_t *answer) {
  natpmp_t pmp;
  if (initnatpmp(&pmp, false, 0) != 0)
    return false;
  int result = port ? sendnewportmappingrequest(
                          &pmp, port->is_tcp ? NATPMP_PROTOCOL_TCP : NATPMP_PROTOCOL_UDP,
                          (uint16_t)port->number, lease_seconds ? (uint16_t)port->number : 0,
                          (uint32_t)lease_seconds)
                    : sendpublicaddressrequest(&pmp);
  result = result < 0 ? result : NATPMP_TRYAGAIN;
  for (int64_t end_us = clock_now_us() + PMP_WAIT_US;
       result == NATPMP_TRYAGAIN && clock_now_us() < end_us;) {
    clock_sleep_until(clock_now_us() + PMP_POLL_US);
    result = readnatpmpresponseorretry(&pmp, answer);
  }
  closenatpmp(&pmp);
  return result == 0;
}

Router *router_find(const char *bind) {
  Router *router = memory_alloc(1, sizeof *router);
  natpmpresp_t answer;
  router->speaks_upnp = find_by_upnp(router, bind);
  if (router->speaks_upnp || ask_by_pmp(NULL, 0, &answer))
    return router;
  router_release(router);
  return NULL;
}

void router_release(Router *router) {
  if (router)
    FreeUPNPUrls(&router->urls);
  free(router);
}

uint32_t router_outside_address(Router *router) {
  natpmpresp_t answer;
  if (!router->speaks_upnp)
    return ask_by_pmp(NULL, 0, &answer) ? ntohl(answer.pnu.publicaddress.addr.s_addr) : 0;
  char text[64] = "";
  uint32_t address;
  UPNP_GetExternalIPAddress(router->urls.controlURL, router->gateway.first.servicetype, text);
  return ip_parse(text, &address) ? address : 0;
}

static const char *protocol_of(ForwardedPort port) {
  return port.is_tcp ? "TCP" : "UDP";
}

static int forward_by_upnp(Router *router, ForwardedPort port, int lease_seconds) {
  char number[16];
  char lease[16];
  text_format(number, sizeof number, "%d", port.number);
  text_format(lease, sizeof lease, "%d", lease_seconds);
  return UPNP_AddPortMapping(router->urls.controlURL, router->gateway.first.servicetype, number,
                             number, router->own_address, "Dragline", protocol_of(port), NULL,
                             lease);
}

bool router_forward(Router *router, ForwardedPort port, int lease_seconds, Error *error) {
  bool is_taken;
  if (router->speaks_upnp) {
    int result = forward_by_upnp(router, port, lease_seconds);
    if (result == UPNP_ONLY_PERMANENT_LEASES)
      result = forward_by_upnp(router, port, 0);
    if (result == UPNPCOMMAND_SUCCESS)
      return true;
    is_taken = result == UPNP_PORT_IS_TAKEN;
  } else {
    natpmpresp_t answer;
    is_taken = ask_by_pmp(&port, lease_seconds, &answer);
    if (is_taken && answer.pnu.newportmapping.mappedpublicport == port.number)
      return true;
    if (is_taken) // It has offered another number.
      router_stop_forwarding(router, port);
  }
  return error_set(error,
                   is_taken ? "the router forwards %s port %d to another machine"
                            : "the router refused to forward %s port %d",
                   protocol_of(port), port.number);
}

void router_stop_forwarding(Router *router, ForwardedPort port) {
  char number[16];
  natpmpresp_t answer;
  text_format(number, sizeof number, "%d", port.number);
  if (router->speaks_upnp)
    UPNP_DeletePortMapping(router->urls.controlURL, router->gateway.first.servicetype, number,
                           protocol_of(port), NULL);
  else
    ask_by_pmp(&port, 0, &answer);
}
