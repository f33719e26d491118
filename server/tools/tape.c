#include "server/tools/tape.h"

#include <stdlib.h>

#include "common/base/choose.h"
#include "common/motion/species.h"

static const double MOVE_ROUNDING = 1.01; // [0.71, 0.71] is meant as a full diagonal.

static const Field row_fields[] = {
    FIELD(1, TapeRow, tick, ANY_TICK, .flags = FIELD_REQUIRED),
    FIELD(2, TapeRow, seat, RANGE(0, SEATS_MAX - 1), .flags = FIELD_REQUIRED),
    FIELD(3, TapeRow, move, RANGE(-1, 1), .flags = FIELD_FLAT),
    FIELD(4, TapeRow, aim, RANGE(-1e6, 1e6)),
    FIELD(5, TapeRow, hold, .choices = button_names, .flags = FIELD_SET),
};
static const FieldTable row_table = FIELD_TABLE(TapeRow, row_fields);

static int compare_rows(const void *left, const void *right) {
  const TapeRow *a = left;
  const TapeRow *b = right;
  if (a->tick != b->tick)
    return a->tick < b->tick ? -1 : 1;
  return a->order - b->order;
}

static bool read_row(const Document *document, const Node *node, TapeRow *row, int seat_count,
                     Error *error) {
  if (!document_read(document, node, &(Binding){&row_table, row}, 1, NULL, error))
    return false;
  if (row->seat >= seat_count) {
    error_write(error, "%d is not allowed; this level's seats are 0 to %d", row->seat,
                seat_count - 1);
    return document_blame(document, node_find(node, "seat"), error);
  }
  if (vec_length(row->move) > MOVE_ROUNDING) {
    error_write(error, "its length is %.3g, and at most 1 is allowed; a diagonal is [0.707, 0.707]",
                vec_length(row->move));
    return document_blame(document, node_find(node, "move"), error);
  }
  return true;
}

// A bare list is format 1. A tape that states its format has its list under `rows`.
static const Node *find_rows(const Document *document, Error *error) {
  static const char *const keys[] = {"format", "from", "team", "rows", NULL};
  const Node *rows = document->root;
  if (node_find(rows, "format")) {
    if (!document_check_format(document, TAPE_FORMAT, error) ||
        !document_read(document, rows, NULL, 0, keys, error))
      return NULL;
    rows = node_find(rows, "rows");
  }
  if (!rows || rows->type == NODE_EMPTY) {
    error_write(error, "%s: it is empty; a tape is a list of rows, or [] for none", document->name);
    return NULL;
  }
  return document_expect(document, rows, NODE_LIST, error) ? rows : NULL;
}

static bool read_start(Tape *tape, const Document *document, int seat_count, Error *error) {
  static const char *const species[] = {SPECIES_LIST(SPECIES_NAME) NULL};
  const Node *from = node_find(document->root, "from");
  const Node *team = node_find(document->root, "team");
  if (from && (from->type == NODE_LIST || from->type == NODE_MAP)) {
    error_write(error, "it takes the id of one checkpoint");
    return document_blame(document, from, error);
  }
  text_copy(tape->from, NAME_SIZE, from ? from->text : "");
  if (team && (team->type != NODE_LIST || team->count > seat_count)) {
    error_write(error, "it takes a list of up to %d species", seat_count);
    return document_blame(document, team, error);
  }
  for (const Node *node = team ? team->first : NULL; node; node = node->next)
    if ((tape->team[tape->team_count++] = text_choose(node->text, species, "species", error)) < 0)
      return document_blame(document, team, error);
  return true;
}

bool tape_parse(Tape *tape, Source source, int seat_count, Error *error) {
  *tape = (Tape){0};
  Document document;
  const Node *rows = document_parse(&document, source, error) ? find_rows(&document, error) : NULL;
  bool ok = rows && read_start(tape, &document, seat_count, error);
  tape->rows = memory_alloc(ok ? (size_t)rows->count : 0, sizeof *tape->rows);
  for (const Node *node = ok ? rows->first : NULL; ok && node; node = node->next) {
    TapeRow *row = &tape->rows[tape->count];
    row->order = tape->count++;
    ok = read_row(&document, node, row, seat_count, error);
  }
  qsort(tape->rows, (size_t)tape->count, sizeof *tape->rows, compare_rows);
  document_release(&document);
  return ok;
}

void tape_release(Tape *tape) {
  free(tape->rows);
  *tape = (Tape){0};
}

const Input *tape_inputs(Tape *tape, int64_t tick) {
  for (; tape->next < tape->count && tape->rows[tape->next].tick <= tick; tape->next++) {
    const TapeRow *row = &tape->rows[tape->next];
    tape->inputs[row->seat] = input_make(row->move, row->aim, (unsigned)row->hold);
  }
  return tape->inputs;
}
