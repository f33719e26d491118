// A seat's token, kept on the disk so that the seat outlives a crash of the game. Each running game
// has its own file in the user's folder "seats", and holds a lock on it. So a file that nobody has
// locked is a seat that its game left by accident.
#pragma once

#include "common/os/folders.h"
#include "proto/link/address.h"
#include "proto/wire/records.h"

enum { SEAT_FORMAT = 1 };

// A zeroed StoredSeat holds none.
typedef struct StoredSeat {
  char path[PATH_SIZE]; // Empty if it holds none.
  int lock;
  Address address;       // With the room.
  char level[NAME_SIZE]; // As it was asked for; it may be empty.
  int64_t token;
  int64_t touched_us;
} StoredSeat;

// Takes the latest seat that was left on this server, and in this room and level where those are
// given. With a NULL `server`, any seat will do.
bool stored_seat_take(StoredSeat *seat, const Address *server, const Hello *hello);
// Call it each frame while seated. It writes the file when the token is new, and keeps it fresh.
void stored_seat_keep(StoredSeat *seat, const Address *server, const Hello *hello, int64_t now_us);

void stored_seat_release(StoredSeat *seat); // The file stays, for a later game to take.
void stored_seat_forget(StoredSeat *seat);
