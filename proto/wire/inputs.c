#include "proto/wire/inputs.h"

#include "proto/wire/pack.h"

// Run-length encoding. A run of equal inputs is one number, whose bytes from the highest are:
// repeats - 1, buttons, move z, move x.
// Three more follow for the aim if the ability button is held.
enum { BUTTONS_SHIFT = 16, REPEATS_SHIFT = 24 };

static void pack_seat(Packer *packer, const Input *inputs, int count) {
  int64_t numbers[4 * INPUTS_MAX_TICKS];
  size_t number_count = 0;
  for (int first = 0, next = 1; first < count; first = next++) {
    const Input *input = &inputs[first];
    while (next < count && input_equal(input, &inputs[next]))
      next++;
    numbers[number_count++] = (next - first - 1) << REPEATS_SHIFT |
                              input->buttons << BUTTONS_SHIFT | (uint8_t)input->move_z << 8 |
                              (uint8_t)input->move_x;
    for (int axis = 0; axis < 3 && input->buttons & BUTTON_ABILITY; axis++)
      numbers[number_count++] = input->aim[axis];
  }
  msgpack_pack_array(packer, number_count);
  for (size_t i = 0; i < number_count; i++)
    msgpack_pack_int64(packer, numbers[i]);
}

void pack_input_lists(Packer *packer, const Inputs *inputs) {
  msgpack_pack_array(packer, (size_t)inputs->seat_count);
  for (int seat = 0; seat < inputs->seat_count; seat++)
    pack_seat(packer, inputs->at[seat], inputs->tick_count);
}

void inputs_encode(Encoder *encoder, const Inputs *inputs) {
  Packer packer = pack_message(encoder, MESSAGE_INPUTS, 4);
  msgpack_pack_int(&packer, inputs->epoch);
  msgpack_pack_int64(&packer, inputs->snapshot_tick);
  msgpack_pack_int64(&packer, inputs->last_tick);
  pack_input_lists(&packer, inputs);
}

// Returns how many ticks it holds, or -1.
static int unpack_seat(const Value *value, Input *inputs) {
  ArrayReader numbers = array_reader(value);
  int count = 0;
  while (array_remaining(&numbers)) {
    int64_t packed = array_next_int(&numbers, 0, INT32_MAX);
    Input input = {.move_x = (int8_t)(packed & 0xff),
                   .move_z = (int8_t)(packed >> 8 & 0xff),
                   .buttons = (uint8_t)(packed >> BUTTONS_SHIFT & BUTTONS_ALL)};
    for (int axis = 0; axis < 3 && input.buttons & BUTTON_ABILITY; axis++)
      input.aim[axis] = (int16_t)array_next_int(&numbers, INT16_MIN, INT16_MAX);
    int64_t end = count + (packed >> REPEATS_SHIFT) + 1;
    if (end > INPUTS_MAX_TICKS)
      return -1;
    while (count < end)
      inputs[count++] = input;
  }
  return numbers.faulty ? -1 : count;
}

bool unpack_input_lists(const Value *value, Inputs *inputs, Error *error) {
  ArrayReader seats = array_reader(value);
  inputs->seat_count = array_remaining(&seats);
  inputs->tick_count = 0;
  if (seats.faulty || inputs->seat_count > SEATS_MAX)
    return error_set(error, "inputs: wrong form");
  for (int seat = 0; seat < inputs->seat_count; seat++) {
    int count = unpack_seat(array_next(&seats), inputs->at[seat]);
    if (count < 0 || (seat > 0 && count != inputs->tick_count))
      return error_set(error, "inputs: each seat must have the same number, at most %d",
                       INPUTS_MAX_TICKS);
    inputs->tick_count = count;
  }
  return true;
}

bool inputs_decode(const Decoder *decoder, Inputs *inputs, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  inputs->epoch = (int32_t)array_next_int(&items, 0, INT32_MAX);
  inputs->snapshot_tick = array_next_int(&items, 0, TICK_MAX);
  inputs->last_tick = array_next_int(&items, 0, TICK_MAX);
  return unpack_input_lists(array_next(&items), inputs, error);
}
