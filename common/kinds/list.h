// Every kind of entity. The list expands into one table in common, one on the server and one on
// the client, so a kind with a side missing fails to link.
// The number stands for the kind on the wire. It is permanent: never change or reuse one.
#pragma once

// clang-format off
#define KIND_LIST(X) \
  X(1, box) \
  X(2, ramp) \
  X(3, cylinder) \
  X(4, sphere) \
  X(5, blade) \
  X(6, wipeout) \
  X(7, lava) \
  X(8, web) \
  X(9, checkpoint) \
  X(10, finish) \
  X(11, lamp) \
  X(12, pit) \
  X(13, trigger) \
  X(14, topple) \
  X(15, ball) \
  X(16, breakable) \
  X(17, ride)        \
  X(18, model) \
  X(19, pad) \
  X(20, loop) \
  X(21, crust) \
  X(22, gate) \
  X(23, mover) \
  X(24, marble) \
  X(25, roach) \
  X(26, capstan) \
  X(27, flame) \
  X(28, plate) \
  X(29, logic) \
  X(30, pinwheel) \
  X(31, fan) \
  X(32, conveyor) \
  X(33, crumble) \
  X(34, crumb) \
  X(35, flood)
// clang-format on

// What an older client is shown in place of a kind that it can do without. It does nothing by
// default.
#define KIND_PLACEHOLDER KIND_trigger
