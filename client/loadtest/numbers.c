#include "client/loadtest/numbers.h"

#include <math.h>
#include <string.h>

#include "common/base/text.h"

static const double LARGEST = 1e15;
static const double SMALLEST = 1e-4;

Number number_of(double value) {
  Number number;
  if (isnan(value) || fabs(value) > LARGEST) {
    text_copy(number.text, sizeof number.text, isnan(value) ? "-" : "off scale");
  } else if (fabs(value) < 999.5) {
    text_format(number.text, sizeof number.text, "%.3g", fabs(value) < SMALLEST ? 0 : value);
  } else {
    text_format(number.text, sizeof number.text, "%.0f", value);
    for (int at = (int)strlen(number.text) - 3; at > (value < 0); at -= 3) {
      memmove(number.text + at + 1, number.text + at, strlen(number.text + at) + 1);
      number.text[at] = ',';
    }
  }
  return number;
}
