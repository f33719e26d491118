#include "proto/web/channels.h"

#include <errno.h>
#include <stdlib.h>
#include <usrsctp.h>

#include "common/base/memory.h"
#include "common/os/map.h"

enum {
  SCTP_PORT = 5000,
  STREAM_COUNT = 2, // A Delivery is its stream's number.
  BINARY_PAYLOAD = 53,
  PACKET_BYTES = 1120, // With SCTP's, DTLS's and UDP's headers, under 1,200.
  BUFFER_BYTES = 128 << 10,
  FIRST_RESEND_MS = 400,
  SHORTEST_RESEND_MS = 250,
  LONGEST_RESEND_MS = 2000,
  MOST_RESENDS = 30, // The gateway's own limit on silence comes first.
  ACKNOWLEDGE_WITHIN_MS = 40,
};

struct Channels {
  struct socket *socket;
  uintptr_t id; // What the library takes for its address. None is used twice.
  PacketSender *send;
  void *context;
};

static struct {
  bool is_started;
  Map by_id;
  uintptr_t last_id;
  int64_t timers_us;
} library;

static void *address_of(const Channels *channels) {
  return (void *)channels->id; // NOLINT(performance-no-int-to-ptr): it is never followed.
}

static int send_packet(void *address, void *bytes, size_t size, uint8_t service, uint8_t whole) {
  (void)service;
  (void)whole;
  const Channels *channels = map_find(&library.by_id, (uintptr_t)address);
  if (channels)
    channels->send(channels->context, bytes, size);
  return 0;
}

void channels_start_library(void) {
  library.timers_us = 0;
  if (library.is_started)
    return;
  library.is_started = true;
  usrsctp_init_nothreads(0, send_packet, NULL);
  usrsctp_sysctl_set_sctp_ecn_enable(0);
  usrsctp_sysctl_set_sctp_asconf_enable(0);
  usrsctp_sysctl_set_sctp_auth_enable(0);
  usrsctp_sysctl_set_sctp_auto_asconf(0);
  usrsctp_sysctl_set_sctp_blackhole(2); // No answer to a packet that is for no association.
  usrsctp_sysctl_set_sctp_nr_outgoing_streams_default(STREAM_COUNT);
  usrsctp_sysctl_set_sctp_sendspace(BUFFER_BYTES);
  usrsctp_sysctl_set_sctp_recvspace(BUFFER_BYTES);
  usrsctp_sysctl_set_sctp_rto_initial_default(FIRST_RESEND_MS);
  usrsctp_sysctl_set_sctp_rto_min_default(SHORTEST_RESEND_MS);
  usrsctp_sysctl_set_sctp_rto_max_default(LONGEST_RESEND_MS);
  usrsctp_sysctl_set_sctp_init_rto_max_default(LONGEST_RESEND_MS);
  usrsctp_sysctl_set_sctp_assoc_rtx_max_default(MOST_RESENDS);
  usrsctp_sysctl_set_sctp_path_rtx_max_default(MOST_RESENDS);
  usrsctp_sysctl_set_sctp_delayed_sack_time_default(ACKNOWLEDGE_WITHIN_MS);
}

// Closed sockets are freed by timers. If some remain, the library stays for the next start.
void channels_stop_library(void) {
  for (int tries = 0; tries < 100 && library.is_started; tries++) {
    usrsctp_handle_timers(100);
    library.is_started = usrsctp_finish() != 0;
  }
  map_release(&library.by_id);
}

void channels_run_timers(int64_t now_us) {
  int64_t elapsed_ms = library.timers_us ? now_us / 1000 - library.timers_us / 1000 : 0;
  library.timers_us = now_us;
  usrsctp_handle_timers((uint32_t)elapsed_ms);
}

static bool set_option(Channels *channels, int name, const void *value, socklen_t size) {
  return usrsctp_setsockopt(channels->socket, IPPROTO_SCTP, name, value, size) == 0;
}

static bool configure(Channels *channels) {
  const int on = 1;
  const struct linger abort_at_close = {.l_onoff = 1};
  const struct sctp_initmsg streams = {.sinit_num_ostreams = STREAM_COUNT,
                                       .sinit_max_instreams = STREAM_COUNT};
  const struct sctp_paddrparams path = {.spp_flags = SPP_PMTUD_DISABLE,
                                        .spp_pathmtu = PACKET_BYTES};
  return usrsctp_set_non_blocking(channels->socket, 1) == 0 &&
         usrsctp_setsockopt(channels->socket, SOL_SOCKET, SO_LINGER, &abort_at_close,
                            sizeof abort_at_close) == 0 &&
         set_option(channels, SCTP_NODELAY, &on, sizeof on) &&
         set_option(channels, SCTP_RECVRCVINFO, &on, sizeof on) &&
         set_option(channels, SCTP_INITMSG, &streams, sizeof streams) &&
         set_option(channels, SCTP_PEER_ADDR_PARAMS, &path, sizeof path);
}

// In WebRTC both ends connect, and SCTP makes one association of that.
Channels *channels_open(PacketSender *send, void *context) {
  Channels *channels = memory_alloc(1, sizeof *channels);
  *channels = (Channels){usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, NULL, NULL, 0, NULL),
                         ++library.last_id, send, context};
  map_put(&library.by_id, channels->id, channels);
  usrsctp_register_address(address_of(channels));
  struct sockaddr_conn end = {
      .sconn_family = AF_CONN, .sconn_port = htons(SCTP_PORT), .sconn_addr = address_of(channels)};
  if (channels->socket && configure(channels) &&
      usrsctp_bind(channels->socket, (struct sockaddr *)&end, sizeof end) == 0 &&
      (usrsctp_connect(channels->socket, (struct sockaddr *)&end, sizeof end) == 0 ||
       errno == EINPROGRESS))
    return channels;
  channels_close(channels);
  return NULL;
}

void channels_close(Channels *channels) {
  if (!channels)
    return;
  if (channels->socket)
    usrsctp_close(channels->socket);
  usrsctp_deregister_address(address_of(channels));
  map_remove(&library.by_id, channels->id);
  free(channels);
}

void channels_feed(Channels *channels, const uint8_t *bytes, size_t size) {
  usrsctp_conninput(address_of(channels), bytes, size, 0);
}

int channels_read(Channels *channels, Delivery *delivery, uint8_t *bytes, size_t size) {
  struct sctp_rcvinfo info = {0};
  socklen_t info_size = sizeof info;
  unsigned info_type = 0;
  int flags = 0;
  ssize_t received = usrsctp_recvv(channels->socket, bytes, size, NULL, NULL, &info, &info_size,
                                   &info_type, &flags);
  *delivery = info.rcv_sid ? DELIVER_UNRELIABLY : DELIVER_RELIABLY;
  if (received > 0)
    return (int)received;
  return received < 0 && (errno == EWOULDBLOCK || errno == ENOTCONN) ? 0 : -1;
}

bool channels_write(Channels *channels, Delivery delivery, const uint8_t *bytes, size_t size) {
  struct sctp_sendv_spa how = {
      .sendv_flags = SCTP_SEND_SNDINFO_VALID,
      .sendv_sndinfo = {.snd_sid = (uint16_t)delivery, .snd_ppid = htonl(BINARY_PAYLOAD)}};
  if (delivery == DELIVER_UNRELIABLY) {
    how.sendv_flags |= SCTP_SEND_PRINFO_VALID;
    how.sendv_sndinfo.snd_flags = SCTP_UNORDERED;
    how.sendv_prinfo = (struct sctp_prinfo){.pr_policy = SCTP_PR_SCTP_RTX, .pr_value = 0};
  }
  return usrsctp_sendv(channels->socket, bytes, size, NULL, 0, &how, sizeof how, SCTP_SENDV_SPA,
                       0) > 0;
}

ChannelsStatus channels_status(Channels *channels) {
  struct sctp_status status = {0};
  usrsctp_getsockopt(channels->socket, IPPROTO_SCTP, SCTP_STATUS, &status,
                     &(socklen_t){sizeof status});
  return (ChannelsStatus){status.sstat_state == SCTP_ESTABLISHED, status.sstat_unackdata == 0,
                          (int)status.sstat_primary.spinfo_srtt};
}
