#include "proto/listen/port_forwarder.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/tick.h"
#include "common/os/clock.h"
#include "common/os/signals.h"
#include "common/os/thread.h"
#include "proto/listen/router.h"

enum { PORTS_MAX = 3, RENEWALS_PER_LEASE = 3, RETRY_SECONDS = 30, POLL_US = 50000 };

struct PortForwarder {
  char bind[64];
  ForwardedPort ports[PORTS_MAX];
  int port_count;
  int lease_seconds;
  Thread *thread;
  atomic_bool is_stopping;
  Mutex *lock; // For `reach`.
  Reach reach;

  // Only the thread uses these.
  Router *router;
  int forwarded; // This many of the ports, from the first.
};

static void remove_mappings(PortForwarder *self) {
  while (self->forwarded > 0)
    router_stop_forwarding(self->router, self->ports[--self->forwarded]);
}

static bool forward_ports(PortForwarder *self, Reach *reach) {
  if (!self->router)
    self->router = router_find(self->bind);
  if (!self->router) {
    uint32_t own = ip_of_this_machine();
    ip_format(own, reach->ip);
    return !ip_is_private(own) || // There is no router in the way.
           error_set(&reach->why_closed,
                     "no router answered; UPnP and NAT-PMP may be switched off in its settings");
  }

  uint32_t outside = router_outside_address(self->router);
  ip_format(outside, reach->ip);
  if (ip_is_private(outside))
    return error_set(&reach->why_closed,
                     "the router has no public address: it is offline, or behind another router, "
                     "which may be your provider's");
  for (int i = 0; i < self->port_count; i++) {
    if (!router_forward(self->router, self->ports[i], self->lease_seconds, &reach->why_closed))
      return false;
    if (self->forwarded == i)
      self->forwarded++;
  }
  return true;
}

// After a failure the router is looked for again, since it may have restarted.
static void run(void *context) {
  PortForwarder *self = context;
  while (!self->is_stopping) {
    Reach reach = {0};
    reach.state = forward_ports(self, &reach) ? REACH_OPEN : REACH_CLOSED;
    int64_t wait_us = self->lease_seconds * MICROSECONDS / RENEWALS_PER_LEASE;
    if (reach.state == REACH_CLOSED) {
      remove_mappings(self);
      router_release(self->router);
      self->router = NULL;
      wait_us = wait_us < RETRY_SECONDS * MICROSECONDS ? wait_us : RETRY_SECONDS * MICROSECONDS;
    }
    mutex_lock(self->lock);
    self->reach = reach;
    mutex_unlock(self->lock);
    for (int64_t due_us = clock_now_us() + wait_us; !self->is_stopping && clock_now_us() < due_us;)
      clock_sleep_until(clock_now_us() + POLL_US);
  }
  remove_mappings(self);
  router_release(self->router);
}

PortForwarder *port_forwarder_start(const char *bind, int32_t port, int32_t web_port,
                                    int lease_seconds) {
  PortForwarder *self = memory_alloc(1, sizeof *self);
  *self = (PortForwarder){.ports = {{port, false}, {web_port, false}, {web_port, true}},
                          .port_count = web_port ? PORTS_MAX : 1,
                          .lease_seconds = lease_seconds,
                          .lock = mutex_create(),
                          .reach = {.state = REACH_ASKING}};
  if (!text_same_name(bind, "0.0.0.0"))
    text_copy(self->bind, sizeof self->bind, bind);
  program_ignore_write_signals();
  self->thread = thread_start(run, self);
  return self;
}

Reach port_forwarder_reach(PortForwarder *forwarder) {
  mutex_lock(forwarder->lock);
  Reach reach = forwarder->reach;
  mutex_unlock(forwarder->lock);
  return reach;
}

void port_forwarder_stop(PortForwarder *forwarder) {
  if (!forwarder)
    return;
  forwarder->is_stopping = true;
  thread_join(forwarder->thread);
  mutex_destroy(forwarder->lock);
  free(forwarder);
}
