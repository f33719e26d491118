// Handlers for the requests that set up a run: the level, who plays what, and who is ready.
// requests.c has already checked the member's right to make each.
#pragma once

#include "server/room/room_state.h"

void lobby_set_ready(Room *room, Member *member, const Request *request);
void lobby_list_levels(Room *room, Member *member, const Request *request);
void lobby_choose_level(Room *room, Member *member, const Request *request);
void lobby_choose_character(Room *room, Member *member, const Request *request);
void lobby_choose_seat_count(Room *room, Member *member, const Request *request);
void lobby_set_assists(Room *room, Member *member, const Request *request);
void lobby_resume(Room *room, Member *member, const Request *request);
