#include "client/loadtest/run_description.h"

#include "common/schema/writer.h"

#define AMOUNT RANGE(0, 1e9)

static const Field fields[] = {
    FIELD(1, RunDescription, seed, RANGE(0, 0x1p53)),
    FIELD(2, RunDescription, level, .flags = 0),
    FIELD(3, RunDescription, target, .flags = 0),
    FIELD(4, RunDescription, version, .flags = 0),
    FIELD(5, RunDescription, date, .flags = 0),
    FIELD(6, RunDescription, rtt_ms, AMOUNT),
    FIELD(7, RunDescription, jitter_ms, AMOUNT),
    FIELD(8, RunDescription, loss_percent, AMOUNT),
    FIELD(9, RunDescription, bots, AMOUNT),
    FIELD(10, RunDescription, predict, AMOUNT),
    FIELD(11, RunDescription, duration, AMOUNT),
    FIELD(12, RunDescription, ramp, AMOUNT),
    FIELD(13, RunDescription, churn, AMOUNT),
    FIELD(14, RunDescription, wander, .flags = 0),
    FIELD(15, RunDescription, scenario, .flags = 0),
};
const FieldTable run_description_table = FIELD_TABLE(RunDescription, fields);

void run_descriptions_print_differences(const RunDescription *first, const RunDescription *second,
                                        FILE *out) {
  for (const Field *field = fields; field < fields + COUNT_OF(fields); field++) {
    if (field_equal(field, first, second))
      continue;
    char texts[2][PATH_SIZE];
    field_format(field, first, texts[0], PATH_SIZE);
    field_format(field, second, texts[1], PATH_SIZE);
    fprintf(out, "  %s differs: %s, and %s\n", field->name, texts[0][0] ? texts[0] : "none",
            texts[1][0] ? texts[1] : "none");
  }
}
