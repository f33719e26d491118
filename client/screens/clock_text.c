#include "client/screens/clock_text.h"

#include <inttypes.h>

#include "common/base/text.h"
#include "common/base/tick.h"

void format_clock(char *text, size_t size, int64_t ticks) {
  int64_t tenths = (ticks > 0 ? ticks : 0) * 10 / TICKS_PER_SECOND;
  text_format(text, size, "%" PRId64 ":%02d.%d", tenths / 600, (int)(tenths / 10 % 60),
              (int)(tenths % 10));
}

void format_earlier_clock(char *text, size_t size, int64_t ticks) {
  format_clock(text, size, ticks);
  text_append(text, size, ", earlier version");
}
