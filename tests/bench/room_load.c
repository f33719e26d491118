// The parts of what a player costs a server, with no network: a room's tick, then the encoding and
// the encryption of its packets. All of them follow a run of the basement that two bots have won.
#include <stdlib.h>
#include <string.h>

#include "proto/link/noise.h"
#include "server/room/room_prefetch.h"
#include "tests/support/stopwatch.h"
#include "tests/support/test_server.h"

enum {
  SEATS = 2,
  MAX_TICKS = 600 * TICKS_PER_SECOND,
  ROOM_COUNT = 500,
  MEASURED_TICKS = 10 * TICKS_PER_SECOND,
  ACK_LAG_TICKS = 4, // Of a snapshot's baseline.
  REPEATS = 50,      // In one lap, since reading the clock costs more than the work.
  HANDSHAKES = 500,
};

typedef struct RecordedInputs {
  int64_t start_tick;
  int count;
  Input inputs[MAX_TICKS][SEATS];
} RecordedInputs;

static RecordedInputs tape;
static RoomServices services;

static void record(TestServer *server) {
  test_server_join_two(server, CLEAN_LINK, true);
  tape.start_tick = test_server_sim(server)->progress.start_tick;
  while (!test_server_sim(server)->progress.finish_tick) {
    test_server_step(server);
    tape.count = (int)(test_server_sim(server)->tick - tape.start_tick);
    if (tape.count == MAX_TICKS)
      abort();
    for (int seat = 0; seat < SEATS && tape.count > 0; seat++)
      tape.inputs[tape.count - 1][seat] = test_server_room(server)->roster.inputs[seat].last;
  }
}

static Room *open_room(const TestServer *server) {
  const Room *model = test_server_room(server);
  const Hello hello = {.seats = 1, .journal = true};
  services.catalogue = model->services->catalogue;
  Room *room = room_create(&services, model->level, &(RoomSettings){.code = "BENCH"});
  room->sim->tick = tape.start_tick;
  for (int seat = 0; seat < SEATS; seat++)
    room_connect(room, room_add_member(room, &hello, 1, seat + 1), seat, &hello, &(Credentials){0});
  return room;
}

static void discard(Link *link, int peer, Delivery delivery, const uint8_t *bytes, size_t size) {
  (void)link, (void)peer, (void)delivery, (void)bytes, (void)size;
}

static void feed(Room *room) {
  int64_t now = room->sim->tick;
  for (int seat = 0; seat < SEATS; seat++) {
    input_buffer_put(&room->roster.inputs[seat], now, now + 1,
                     &tape.inputs[now - tape.start_tick][seat]);
    room->roster.members[seat].heard_tick = room->roster.members[seat].newest_input = now;
    if (now - tape.start_tick > 2 * (int64_t)ACK_LAG_TICKS)
      room->roster.members[seat].acked_tick = now + now % SNAPSHOT_INTERVAL - ACK_LAG_TICKS;
  }
}

static void play(Room *room, int ticks) {
  for (int i = 0; i < ticks; i++) {
    feed(room);
    RoomNotices notices;
    room_tick(room, &notices);
    outbox_send(&services.outbox, &(Link){.type = &(LinkType){.send = discard}});
  }
}

static void print_cost(const char *name, double cost_us, double per_player_second) {
  printf("  %-36s %7.3f µs, or %5.1f µs a player-second\n", name, cost_us,
         cost_us * per_player_second);
}

static void time_step(const TestServer *server) {
  Room *room = open_room(server);
  double began_us = cpu_time_us();
  for (int i = 0; i < tape.count; i++)
    sim_step(room->sim, tape.inputs[i]);
  print_cost("the simulation's step", (cpu_time_us() - began_us) / tape.count,
             (double)TICKS_PER_SECOND / SEATS);
  if (!room->sim->progress.finish_tick)
    abort(); // It was not the bots' run, then.
  room_destroy(room);
}

static void time_one_room(const TestServer *server) {
  Room *room = open_room(server);
  double began_us = cpu_time_us();
  play(room, tape.count);
  print_cost("a room's tick, alone", (cpu_time_us() - began_us) / tape.count,
             (double)TICKS_PER_SECOND / SEATS);
  room_destroy(room);
}

// Spread evenly through the level, and too many for the processor's nearer caches.
static void time_many_rooms(const TestServer *server) {
  static Room *rooms[ROOM_COUNT];
  for (int i = 0; i < ROOM_COUNT; i++) {
    rooms[i] = open_room(server);
    play(rooms[i], i * 211 % ROOM_COUNT * (tape.count - MEASURED_TICKS) / ROOM_COUNT);
  }
  double began_us = cpu_time_us();
  for (int tick = 0; tick < MEASURED_TICKS; tick++)
    for (int i = 0; i < ROOM_COUNT; i++) {
      rooms_prefetch(rooms, ROOM_COUNT, i);
      play(rooms[i], 1);
    }
  print_cost("a room's tick, as one of 500",
             (cpu_time_us() - began_us) / MEASURED_TICKS / ROOM_COUNT,
             (double)TICKS_PER_SECOND / SEATS);
  for (int i = 0; i < ROOM_COUNT; i++)
    room_destroy(rooms[i]);
}

typedef struct Packets {
  Encoder snapshot, inputs;
  Decoder *decoder;
  Cipher server, client;
  Stopwatch encoding, decoding, sealing, opening;
  double snapshot_bytes, input_bytes;
} Packets;

static void time_snapshot(Packets *packets, const Room *room) {
  const Sim *sim = room->sim;
  const Baseline *base = history_find(&room->history, room->roster.members[0].acked_tick);
  SnapshotHeader header = {room->epoch, sim->tick, base ? base->tick : 0, sim->tick + 2,
                           ARRIVAL_BY_NOW};
  SnapshotSource source = {&sim->progress, &sim->team, &sim->world, TICK_MAX, true};
  stopwatch_start(&packets->encoding);
  for (int i = 0; i < REPEATS; i++)
    snapshot_encode(&packets->snapshot, &header, base, &source);
  stopwatch_stop(&packets->encoding);
  packets->snapshot_bytes += (double)packets->snapshot.size;

  uint8_t sealed[MESSAGE_MAX_UNRELIABLE + NUMBER_BYTES + TAG_BYTES];
  stopwatch_start(&packets->sealing);
  for (int i = 0; i < REPEATS; i++)
    cipher_seal(&packets->server, DELIVER_UNRELIABLY, packets->snapshot.bytes,
                packets->snapshot.size, sealed);
  stopwatch_stop(&packets->sealing);
}

static void time_inputs(Packets *packets, int done) {
  enum { TICKS = 2 * INPUTS_INTERVAL }; // The new ones, and those not yet acknowledged.

  Inputs inputs = {.snapshot_tick = done, .last_tick = done, .tick_count = TICKS, .seat_count = 1};
  for (int i = 0; i < TICKS; i++)
    inputs.at[0][i] = tape.inputs[done - TICKS + i][done / SNAPSHOT_INTERVAL % SEATS];
  const Encoder *message = &packets->inputs;
  inputs_encode(&packets->inputs, &inputs);
  packets->input_bytes += (double)message->size;

  static uint8_t sealed[REPEATS][256];
  for (int i = 0; i < REPEATS; i++)
    cipher_seal(&packets->client, DELIVER_UNRELIABLY, message->bytes, message->size, sealed[i]);
  stopwatch_start(&packets->opening);
  for (int i = 0; i < REPEATS; i++)
    if (!cipher_open(&packets->server, DELIVER_UNRELIABLY, sealed[i],
                     message->size + cipher_overhead(DELIVER_UNRELIABLY)))
      abort();
  stopwatch_stop(&packets->opening);

  Error error;
  stopwatch_start(&packets->decoding);
  for (int i = 0; i < REPEATS; i++)
    if (!decoder_open(packets->decoder, message->bytes, message->size, &error) ||
        !inputs_decode(packets->decoder, &inputs, &error))
      abort();
  stopwatch_stop(&packets->decoding);
}

// Returns the server's share, in µs.
static double shake_hands(Packets *packets, const ServerKey *key) {
  Handshake client;
  Handshake server;
  uint8_t greeting[NOISE_GREETING_BYTES];
  uint8_t answer[NOISE_ANSWER_BYTES];
  uint8_t shown[KEY_BYTES];
  noise_greet(&client, greeting);
  double began_us = cpu_time_us();
  bool answered = noise_take_greeting(&server, greeting, sizeof greeting) &&
                  noise_answer(&server, key, answer, &packets->server);
  double cost_us = cpu_time_us() - began_us;
  if (!answered || !noise_take_answer(&client, answer, sizeof answer, shown, &packets->client))
    abort();
  return cost_us;
}

static void print_packet_cost(const char *name, const Stopwatch *watch) {
  print_cost(name, watch->total_us / (double)watch->laps_us.count / REPEATS,
             (double)TICKS_PER_SECOND / SNAPSHOT_INTERVAL);
}

static void time_packets(const TestServer *server) {
  static Packets packets;
  ServerKey key;
  server_key_make(&key);
  double handshakes_us = 0;
  for (int i = 0; i < HANDSHAKES; i++)
    handshakes_us += shake_hands(&packets, &key);
  packets.decoder = decoder_create();
  Room *room = open_room(server);
  for (int done = 1; done <= tape.count; done++) {
    play(room, 1);
    if (room->sim->tick % SNAPSHOT_INTERVAL != 0 || done < 2 * INPUTS_INTERVAL)
      continue;
    time_snapshot(&packets, room);
    time_inputs(&packets, done);
  }
  double count = (double)packets.encoding.laps_us.count;
  printf("Its packets: a snapshot has %.0f bytes on average, and inputs have %.0f\n",
         packets.snapshot_bytes / count, packets.input_bytes / count);
  print_packet_cost("encoding a snapshot", &packets.encoding);
  print_packet_cost("decoding inputs", &packets.decoding);
  print_packet_cost("sealing a snapshot", &packets.sealing);
  print_packet_cost("opening inputs", &packets.opening);
  printf("  %-36s %7.0f µs\n", "the server's side of a handshake", handshakes_us / HANDSHAKES);
  room_destroy(room);
  decoder_destroy(packets.decoder);
  encoder_release(&packets.snapshot);
  encoder_release(&packets.inputs);
}

int main(void) {
  TestServer *server = test_server_begin("basement", 1);
  record(server);
  printf("Two players through the basement, in %d ticks\n", tape.count);
  time_step(server);
  time_one_room(server);
  time_many_rooms(server);
  time_packets(server);
  test_server_end(server);
  puts("");
  return 0;
}
