#include "client/editor/build_hud.h"

#include <limits.h>
#include <string.h>

#include "client/editor/builder.h"
#include "client/editor/samples.h"
#include "client/editor/tools.h"

enum { RING_SEGMENTS = 32 };

static const double SLOT_SIZE = 56;
static const double SLOT_GAP = 6;
static const uint32_t AXIS_RGBA[] = {0xff6a60ff, 0x7ce070ff, 0x68a8ffff};
static const uint32_t PATH_RGBA = 0x60e8e8ff;
static const uint32_t WIRE_RGBA = 0xff7ad0ff;

// In the canvas's units. Its z is negative if the place is behind the lens.
static Vec3 on_canvas(const Ui *ui, Vec3 seen) {
  return (Vec3){(seen.x + 1) / 2 * canvas_width(ui->canvas),
                (1 - seen.y) / 2 * canvas_height(ui->canvas), seen.z};
}

static Vec3 project(const Ui *ui, Vec3 place) {
  return on_canvas(ui, lens_project(builder_lens(ui->builder), place));
}

static Vec3 pointer_place(const Ui *ui) {
  return on_canvas(ui, (Vec3){ui->builder->pointer.x, ui->builder->pointer.y, 1});
}

static void draw_line(const Ui *ui, Vec3 from, Vec3 to, double thickness, uint32_t rgba) {
  Vec3 a = project(ui, from);
  Vec3 b = project(ui, to);
  if (a.z > 0 && b.z > 0)
    canvas_line(ui->canvas, a.x, a.y, b.x, b.y, thickness, rgba);
}

static void draw_knob(const Ui *ui, Vec3 at, double radius, bool is_square, uint32_t rgba,
                      const char *mark) {
  for (int pass = 0; at.z > 0 && pass < 2; pass++) {
    double reach = pass ? radius : radius + 2;
    canvas_rect(ui->canvas, (Rect){at.x - reach, at.y - reach, 2 * reach, 2 * reach},
                is_square ? 2 : reach, pass ? rgba : DARK_INK);
  }
  if (at.z > 0 && mark[0])
    canvas_text(ui->canvas, at.x, at.y,
                (TextStyle){.size = 15, .rgba = DARK_INK, .align = ALIGN_CENTRE}, mark);
}

static void draw_tag(const Ui *ui, Vec3 at, uint32_t rgba, const char *text) {
  TextStyle style = {.size = 15, .rgba = rgba, .align = ALIGN_CENTRE};
  double width = canvas_measure(ui->canvas, style.size, text) + 16;
  if (at.z <= 0)
    return;
  canvas_rect(ui->canvas, (Rect){at.x - width / 2, at.y - 12, width, 24}, 8, PANEL);
  canvas_text(ui->canvas, at.x, at.y, style, text);
}

static uint32_t color_of(const Handle *handle) {
  Vec3 axis = handle->axis;
  if (handle->type == HANDLE_MOVE || handle->type == HANDLE_FACE)
    return AXIS_RGBA[fabs(axis.y) > 0.7 ? 1 : fabs(axis.x) > fabs(axis.z) ? 0 : 2];
  if (handle->type == HANDLE_TURN || handle->type == HANDLE_SCALE)
    return ACCENT;
  return handle->type == HANDLE_WIRE ? WIRE_RGBA : PATH_RGBA;
}

static void draw_stem(const Ui *ui, const Handle *handle) {
  if (handle->type != HANDLE_TURN) {
    draw_line(ui, handle->from, handle->at, handle->type == HANDLE_MOVE ? 4 : 2, color_of(handle));
    return;
  }
  Vec3 last = handle->at;
  for (int i = 1; i <= RING_SEGMENTS; i++) {
    Transform turned = transform_rotated(handle->from, (Vec3){0, 360.0 * i / RING_SEGMENTS, 0});
    Vec3 next = transform_point(&turned, vec_sub(handle->at, handle->from));
    draw_line(ui, last, next, 1.5, ACCENT);
    last = next;
  }
}

// Returns the one that is being dragged or pointed at; or NULL.
static const Handle *draw_handles(const Ui *ui) {
  const Builder *builder = ui->builder;
  const Handles *handles = &builder->handles;
  const Handle *chosen =
      builder->drag.handle.type
          ? &builder->drag.handle
          : handles_find(handles, builder_lens(builder), builder->pointer.x, builder->pointer.y);
  for (int i = 0; i < handles->count; i++)
    draw_stem(ui, &handles->at[i]);
  for (const Handle *handle = handles->at; handle < handles->at + handles->count; handle++) {
    double radius = handle->type == HANDLE_FACE ? 5 : 8;
    draw_knob(ui, project(ui, handle->at), handle == chosen ? 11 : radius,
              handle->type == HANDLE_FACE || handle->type == HANDLE_SCALE, color_of(handle),
              handle->type == HANDLE_NEW_POINT ? "+" : "");
  }
  return chosen;
}

static void draw_box(const Ui *ui) {
  Vec3 corner = project(ui, ui->builder->box.corner);
  Vec3 pointer = pointer_place(ui);
  Rect box = {real_min(corner.x, pointer.x), real_min(corner.y, pointer.y),
              fabs(corner.x - pointer.x), fabs(corner.y - pointer.y)};
  canvas_rect(ui->canvas, box, 0, 0xffc85750);
}

static void draw_warnings(const Ui *ui) {
  const Builder *builder = ui->builder;
  const Findings *findings = &builder->reviewer.findings;
  for (int i = 0; i < findings->count; i++) {
    const Entity *entity = level_find_uid(ui->game->replica->level, findings->at[i].uid);
    if (entity)
      draw_knob(ui, vec_add(project(ui, entity->root.at), (Vec3){26, -26, 0}), 9, false, WARNING,
                "!");
  }

  const Finding *shown = reviewer_finding_for(&builder->reviewer, builder->target.uid);
  if (!shown || builder->held_type)
    return;
  TextStyle style = {.size = 15, .rgba = WARNING, .width = 320};
  int lines = canvas_paragraph(ui->canvas, 0, 0, style, shown->text, 0);
  canvas_rect(ui->canvas, (Rect){20, 20, style.width + 24, lines * style.size * LINE_SPACING + 20},
              12, PANEL);
  canvas_paragraph(ui->canvas, 32, 40, style, shown->text, INT_MAX);
}

static void draw_pointer(const Ui *ui, const Handle *handle) {
  static const char *const HANDLE_NAMES[] = {[HANDLE_MOVE] = "drag to move",
                                             [HANDLE_TURN] = "drag to turn",
                                             [HANDLE_FACE] = "drag to resize",
                                             [HANDLE_SCALE] = "drag to resize",
                                             [HANDLE_POINT] = "drag this point",
                                             [HANDLE_POINT_HEIGHT] = "drag it up or down",
                                             [HANDLE_NEW_POINT] = "drag out a new point",
                                             [HANDLE_WIRE] = "drag to what should obey it"};
  const Builder *builder = ui->builder;
  Vec3 at = pointer_place(ui);
  for (int pass = 0; pass < 2 && !builder->pointer.is_free; pass++) {
    canvas_line(ui->canvas, at.x - 8, at.y, at.x + 8, at.y, pass ? 2 : 5, pass ? INK : PANEL);
    canvas_line(ui->canvas, at.x, at.y - 8, at.x, at.y + 8, pass ? 2 : 5, pass ? INK : PANEL);
  }

  char text[160] = "";
  const Entity *target = builder_target(builder);
  if (handle && !builder->wire_from) {
    text_copy(text, sizeof text,
              builder->drag.amount[0] ? builder->drag.amount : HANDLE_NAMES[handle->type]);
  } else if (target && !builder->held_type) {
    Blueprint blueprint = blueprint_of(target);
    sample_describe(&(Edit){.at = &blueprint, .count = 1}, text, sizeof text);
    if (target->link)
      text_format(text + strlen(text), sizeof text - strlen(text), ", in the prop '%s'",
                  target->link->prop);
  }
  if (text[0])
    draw_tag(ui, vec_add(at, (Vec3){0, 34, 0}), INK, text);
}

static void draw_key(Canvas *canvas, int row, const char *key, const char *label) {
  double middle = canvas_width(canvas) - 176;
  double y = 36 + 19 * row;
  canvas_text(canvas, middle, y,
              (TextStyle){.size = 14, .rgba = ACCENT, .align = ALIGN_RIGHT, .width = 88}, key);
  canvas_text(canvas, middle + 8, y, (TextStyle){.size = 14, .rgba = INK}, label);
}

// The panel of keys shows only those that are of use now. The list of tools has the rest.
static void draw_keys(const Ui *ui) {
  static const struct {
    Action action;
    const char *label;
  } MOVES[] = {
      {ACTION_BUILD, "play"}, {ACTION_FORWARD, "fly"}, {ACTION_JUMP, "up"}, {ACTION_BRACE, "down"}};

  static const ToolId WITH_SOMETHING[] = {TOOL_PLACE,  TOOL_PROPERTIES, TOOL_MOVE,  TOOL_COPY,
                                          TOOL_MINE,   TOOL_TURN,       TOOL_RAISE, TOOL_ARRANGE,
                                          TOOL_LET_GO, TOOL_UNDO,       TOOL_LIST,  TOOL_COUNT};
  static const ToolId WITH_NOTHING[] = {
      TOOL_PLACE,     TOOL_PALETTE, TOOL_NEXT_SLOT, TOOL_PROPERTIES, TOOL_POINTER, TOOL_GUIDES,
      TOOL_PLAY_HERE, TOOL_UNDO,    TOOL_WARNINGS,  TOOL_LEVEL,      TOOL_LIST,    TOOL_COUNT};
  const ToolId *tools =
      ui->builder->held_type || ui->builder->selected_count ? WITH_SOMETHING : WITH_NOTHING;

  char keys[TOOL_COUNT][64];
  const char *labels[TOOL_COUNT];
  int count = 0;
  for (; count < COUNT_OF(MOVES); count++) {
    hub_name_key(ui->hub, hub_lead_place(ui->hub), MOVES[count].action, keys[count],
                 sizeof keys[0]);
    labels[count] = MOVES[count].label;
  }
  for (; *tools != TOOL_COUNT; tools++) {
    tool_name_key(ui, *tools, keys[count], sizeof keys[0]);
    labels[count] = TOOLS[*tools].label;
    count += keys[count][0] != '\0';
  }
  canvas_rect(ui->canvas, (Rect){canvas_width(ui->canvas) - 272, 20, 252, 14 + 19.0 * count}, 12,
              0x1e1620b8);
  for (int i = 0; i < count; i++)
    draw_key(ui->canvas, i, keys[i], labels[i]);
}

// A PictureDraw. The last character of the picture's name is its slot's number.
static TextImage draw_slot(const void *context, const char *name, int pixels) {
  Builder *builder = (Builder *)context;
  return sample_draw(&builder->picker.preview, &builder->hotbar[name[strlen(name) - 1] - '1'],
                     pixels);
}

static void draw_hotbar(const Ui *ui, double top) {
  const Builder *builder = ui->builder;
  double left = (canvas_width(ui->canvas) - HOTBAR_SIZE * (SLOT_SIZE + SLOT_GAP) + SLOT_GAP) / 2;
  for (int slot = 0; slot < HOTBAR_SIZE; slot++) {
    Rect rect = {left + slot * (SLOT_SIZE + SLOT_GAP), top, SLOT_SIZE, SLOT_SIZE};
    char name[160] = "";
    sample_describe(&builder->hotbar[slot], name, sizeof name - NAME_SIZE);
    canvas_rect(ui->canvas, rect, 9,
                builder->held_type == HELD_NEW && slot == builder->hotbar_slot ? 0xffc857c0
                                                                               : PANEL);
    canvas_text(ui->canvas, rect.x + SLOT_SIZE / 2, top + SLOT_SIZE - 8,
                (TextStyle){.size = 10, .rgba = INK, .align = ALIGN_CENTRE, .width = SLOT_SIZE},
                name);

    // The canvas keeps pictures by name, so the name changes whenever a slot does.
    text_format(name + strlen(name), NAME_SIZE, " %d in slot %d", builder->hotbar_changes,
                slot + 1);
    canvas_picture(ui->canvas, (Rect){rect.x + 9, top + 3, SLOT_SIZE - 18, SLOT_SIZE - 18}, 1, name,
                   models_changes(builder_models(builder)), draw_slot, builder);
    canvas_text(ui->canvas, rect.x + 4, top + 9, (TextStyle){.size = 12, .rgba = FAINT_INK},
                &name[strlen(name) - 1]);
  }
}

static void describe_hand(const Builder *builder, char *text, size_t size) {
  char what[96] = "a blade run";
  if (builder->held_type && builder->held_type != HELD_RUN)
    sample_describe(&builder->held, what, sizeof what);
  if (builder->held_type)
    text_format(text, size, "%s %s", builder->held_type == HELD_MOVE ? "Moving" : "Placing", what);
  else if (builder->wire_from)
    text_copy(text, size, "Now point at what should obey it");
  else if (builder->selected_count)
    text_format(text, size, "%d selected", builder->selected_count);
  else
    text_copy(text, size, "Empty-handed");
  text_format(text + strlen(text), size - strlen(text), "   ·   grid %g", builder->grid);
  int warnings = builder->reviewer.findings.count;
  if (warnings > 0)
    text_format(text + strlen(text), size - strlen(text), "   ·   %d warning%s", warnings,
                warnings == 1 ? "" : "s");
}

void build_hud_draw(const Ui *ui) {
  const Builder *builder = ui->builder;
  for (int i = 0; builder->shows_guides && i < builder->guides.label_count; i++)
    draw_tag(ui, vec_add(project(ui, builder->guides.labels[i].at), (Vec3){0, -18, 0}), INK,
             builder->guides.labels[i].text);
  draw_warnings(ui);
  if (builder->box.has_moved)
    draw_box(ui);
  draw_pointer(ui, draw_handles(ui));

  char text[200];
  double top = canvas_height(ui->canvas) - SLOT_SIZE - 14;
  describe_hand(builder, text, sizeof text);
  draw_tag(ui, (Vec3){canvas_width(ui->canvas) / 2, top - 20, 1}, INK, text);
  draw_hotbar(ui, top);
  draw_keys(ui);
}
