// What the admin can ask of a server. One table checks an order on both ends and makes --help.
#pragma once

#include "server/service/admin.h"

enum { CALL_SIZE = NAME_SIZE + PATH_SIZE };

typedef struct Call Call;

struct Call {
  const Post *post;
  struct evbuffer *text;               // The answer so far.
  void (*end)(Call *call, int status); // Once for each call, perhaps in a later tick.
};

typedef struct Order {
  const char *name;
  const char *argument; // Empty for none; in brackets if it may be left out.
  const char *help;
  void (*run)(Call *call, const char *argument);
} Order;

extern const Order orders[]; // It ends with a zeroed one.

// Cuts a line after the order's name, and returns its argument.
const char *order_split(char *line);

// NULL if there is no such order, or it does not take that.
const Order *order_find(const char *name, const char *argument, Error *error);
void order_carry_out(Call *call, const char *name, const char *argument);
