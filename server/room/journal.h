// Keeps a room's journal, while anyone reads it: a member who records, or the server's own
// recording. Whatever changes the sim between two ticks must be told to it first.
#pragma once

#include "server/room/room.h"

void journal_open_for(Room *room, Member *member); // After the member's Welcome.
void journal_before_step(Room *room);
void journal_after_step(Room *room, const Input *inputs);
void journal_turn_page(Room *room, const SimChange *change); // `change` may be NULL.
void journal_close(Room *room);                              // The run is over.

// Gives the server's recording the message in the room's encoder.
void journal_record(Room *room, MessageType type);
