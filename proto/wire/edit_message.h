// An edit on the wire. A builder sends one as a request. The server sends everyone those that it
// has made, with uids for what is new.
#pragma once

#include "common/level/edit.h"
#include "proto/wire/codec.h"

void edit_encode(Encoder *encoder, const Edit *edit);
// Release the edit whether or not this succeeds.
bool edit_decode(const Decoder *decoder, Edit *edit, Error *error);

// The same from a builder, who may also change the number of seats, and one conversation.
// Decoding drops the spaces round typed text, since a level's file cannot keep them.
void edit_encode_request(Encoder *encoder, const Edit *edit);
bool edit_decode_request(const Decoder *decoder, Edit *edit, Error *error);
