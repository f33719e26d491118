// What a room costs with 8 movers, 30 marbles and 8 roaches, all of them kept moving, and two
// players who run about among them.
#include <stdio.h>
#include <string.h>

#include "common/kinds/body.h"
#include "tests/support/stopwatch.h"
#include "tests/support/test_server.h"

enum { SEATS = 2, SECONDS = 120, TICKS = SECONDS * TICKS_PER_SECOND, ACK_LAG_TICKS = 10 };

static char yaml[16000];

#define ADD(...) text_format(yaml + strlen(yaml), sizeof yaml - strlen(yaml), __VA_ARGS__)

// A walled tray, which eight paddles stir from wall to wall.
static void write_level(void) {
  ADD("seats: [{at: [-1, 2, 0]}, {at: [1, 2, 0]}]\nentities: [{kind: box, at: [0, -0.5, 0], size: "
      "[30, 1, 30]},");
  for (int side = -1; side <= 1; side += 2) {
    ADD("{kind: box, at: [%d, 10, 0], size: [2, 20, 30]}, {kind: box, at: [0, 10, %d], size: [30, "
        "20, 2]},",
        10 * side, 10 * side);
    ADD("{kind: ramp, at: [%g, 1, 0], yaw: %d, size: [20, 2, 3]}, {kind: ramp, at: [0, 1, %g], "
        "yaw: %d, size: [20, 2, 3]},",
        7.5 * side, 90 * side, 7.5 * side, 90 - 90 * side);
  }
  for (int i = 0; i < 8; i++)
    ADD("{kind: mover, at: [%g, 0.3, %d], size: [3.5, 0.6, 0.3], spin: %d, path: [[0, 0, %d]], "
        "period: %d},",
        floor(i / 2.0) * 3.4 - 5.1, i % 2 ? 5 : -5, i % 3 ? 110 : -130, i % 2 ? -5 : 5, 4 + i % 3);
  for (int i = 0; i < 30; i++)
    ADD("{kind: marble, radius: 0.35, at: [%d, 3, %d]},", i % 6 * 2 - 5, i / 6 * 2 - 4);
  for (int i = 0; i < 8; i++)
    ADD("{kind: roach, at: [%g, 0.4, -5], path: [[0, 0, 10]], sight: %d, down_time: 0.5},",
        1.4 * i - 5, i % 2 * 4);
  ADD("]");
}

static Input roam(int64_t tick, int seat) {
  Rng rng = {(uint64_t)(tick / 45 * SEATS + seat)};
  return input_make(vec_unit(vec_flat(rng_direction(&rng))), VEC_ZERO,
                    rng_chance(&rng, 0.2) && seat == 0 ? BUTTON_JUMP : 0);
}

static Input roam_first(int64_t tick) {
  return roam(tick, 0);
}

static Input roam_second(int64_t tick) {
  return roam(tick, 1);
}

static size_t largest_snapshot;

static void measure(Link *link, int peer, Delivery delivery, const uint8_t *bytes, size_t size) {
  (void)link, (void)peer, (void)bytes;
  if (delivery == DELIVER_UNRELIABLY && size > largest_snapshot)
    largest_snapshot = size;
}

// It goes on with the room by hand, so that no client's work is counted.
static void time_ticks(Room *room) {
  Stopwatch watch = {0};
  long awake = 0;
  for (int i = 0; i < TICKS; i++) {
    int64_t now = room->sim->tick;
    for (int seat = 0; seat < SEATS; seat++) {
      Input input = roam(now, seat);
      Member *member = &room->roster.members[seat];
      input_buffer_put(&room->roster.inputs[seat], now, now + 1, &input);
      member->heard_tick = member->acted_tick = member->newest_input = now;
      member->acked_tick = now + now % SNAPSHOT_INTERVAL - ACK_LAG_TICKS;
    }

    RoomNotices notices;
    stopwatch_start(&watch);
    room_tick(room, &notices);
    outbox_send(&room->services->outbox, &(Link){.type = &(LinkType){.send = measure}});
    stopwatch_stop(&watch);
    for (int body = 0; body < room->sim->level->body_count; body++)
      awake +=
          !((const Body *)world_state(&room->sim->world, room->sim->level->bodies[body]))->asleep;
  }
  printf("  a room's tick: mean %.1f µs, p99 %.0f; %.1f of 38 bodies awake; the largest snapshot "
         "has %zu bytes\n",
         watch.total_us / TICKS, histogram_percentile(&watch.laps_us, 99), (double)awake / TICKS,
         largest_snapshot);
}

int main(void) {
  write_level();
  TestServer *server = test_server_begin_with_text(yaml);
  for (int seat = 0; seat < SEATS; seat++)
    test_server_join(server, (Hello){.seats = 1, .journal = true}, (Impairment){.rtt_ms = 150})
        ->script = seat ? roam_second : roam_first;
  test_server_run(server, 3);

  const Session *session = server->clients[0].session;
  uint64_t bytes = session->connection.link->bytes_in;
  int64_t snapshots = session->replica.snapshots;
  test_server_run(server, SECONDS);
  printf("8 movers, 30 marbles and 8 roaches\n");
  printf("  at 150 ms, a player gets %.0f bytes and %.1f snapshots a second\n",
         (double)(session->connection.link->bytes_in - bytes) / SECONDS,
         (double)(session->replica.snapshots - snapshots) / SECONDS);
  time_ticks(test_server_room(server));
  test_server_end(server);
  puts("");
  return 0;
}
