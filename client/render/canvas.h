// 2D drawing over the scene, in one draw call. Places are in the canvas's own units, with y down.
// They do not depend on the window's size or density, so a layout is written once.
#pragma once

#include <stdint.h>

#include "client/render/text_atlas.h"
#include "common/base/error.h"

#define CANVAS_USUAL_HEIGHT 720.0 // A smaller one makes everything on it larger.
#define LINE_SPACING 1.3          // Of the text's size.

typedef struct Canvas Canvas;

typedef struct Rect {
  double x, y, width, height;
} Rect;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
  double size;
  uint32_t rgba; // 0xRRGGBBAA
  Align align;
  double width; // If not 0, longer text is cut short with an ellipsis.
} TextStyle;

Canvas *canvas_create(Error *error);
void canvas_destroy(Canvas *canvas);

void canvas_begin(Canvas *canvas, double height, int pixels_wide, int pixels_high);
void canvas_finish(Canvas *canvas);
double canvas_width(const Canvas *canvas);
double canvas_height(const Canvas *canvas);

void canvas_rect(Canvas *canvas, Rect rect, double corner_radius, uint32_t rgba);
void canvas_line(Canvas *canvas, double x0, double y0, double x1, double y1, double thickness,
                 uint32_t rgba);

// One line, whose middle is at height `y`. Returns its width.
double canvas_text(Canvas *canvas, double x, double y, TextStyle style, const char *text);
double canvas_measure(Canvas *canvas, double size, const char *text);

// Wrapped to `style.width`, from the middle of the first line. Only the first `shown` bytes are
// drawn, so that text can be typed out without words jumping lines. Returns the number of lines.
int canvas_paragraph(Canvas *canvas, double x, double y, TextStyle style, const char *text,
                     int shown);

// A square picture, from its top left corner. `draw` is called only the first time for each name
// and `edition`.
void canvas_picture(Canvas *canvas, Rect square, double opacity, const char *name, int edition,
                    PictureDraw *draw, const void *context);

static inline bool rect_holds(Rect rect, double x, double y) {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline uint32_t rgba_of(uint32_t rgb, double opacity) {
  return rgb << 8 | (uint32_t)(opacity * 255);
}
