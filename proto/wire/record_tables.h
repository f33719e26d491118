// The field table of each record in a message. docs/protocol.md is generated from them, so a field
// whose name does not explain it has a `help`.
#pragma once

#include "common/schema/field.h"

extern const FieldTable hello_table, refusal_table, welcome_table, about_table, seat_info_table,
    request_table, server_request_table, notice_table, keep_alive_table, board_table,
    board_line_table, player_line_table, level_summary_table, room_summary_table, listing_table,
    upload_part_table, packed_model_table, level_key_table, edit_extras_table;
