#include "client/render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "client/platform/fonts.h"
#include "client/render/batch.h"
#include "client/render/shader.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
  ATLAS_CELLS = 24,
  ATLAS_PIXELS = ATLAS_CELLS * GLYPH_CELL,
  GLYPHS_MAX = ATLAS_CELLS * ATLAS_CELLS,
  LINE_BYTES = 1024
};

static const double BASELINE = 0.35; // Below a line's middle, as a share of its size.

typedef struct Glyph {
  uint32_t character;
  int advance, left, top;
} Glyph;

struct Canvas {
  Fonts *fonts;
  GLuint program, atlas;
  Glyph glyphs[GLYPHS_MAX]; // In the order of their cells.
  int glyph_count;
  bool atlas_changed;
  double width, height;
  Mesh mesh;
  Batch batch;
};

Canvas *canvas_create(Error *error) {
  Canvas *canvas = memory_alloc(1, sizeof *canvas);
  canvas->fonts = fonts_open(error);
  canvas->program = canvas->fonts ? shader_load("canvas", "", error) : 0;
  if (!canvas->program) {
    canvas_destroy(canvas);
    return NULL;
  }
  void *blank = memory_alloc(ATLAS_PIXELS, ATLAS_PIXELS);
  glGenTextures(1, &canvas->atlas);
  glBindTexture(GL_TEXTURE_2D, canvas->atlas);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_PIXELS, ATLAS_PIXELS, 0, GL_RED, GL_UNSIGNED_BYTE,
               blank);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 2);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  free(blank);
  return canvas;
}

void canvas_destroy(Canvas *canvas) {
  if (!canvas)
    return;
  fonts_close(canvas->fonts);
  glDeleteProgram(canvas->program);
  glDeleteTextures(1, &canvas->atlas);
  batch_release(&canvas->batch);
  mesh_release(&canvas->mesh);
  free(canvas);
}

void canvas_begin(Canvas *canvas, double width, double height) {
  canvas->width = width;
  canvas->height = height;
  mesh_clear(&canvas->mesh);
  if (canvas->glyph_count == GLYPHS_MAX)
    canvas->glyph_count = 0; // Start again with what is in use.
}

double canvas_width(const Canvas *canvas) {
  return canvas->width;
}

double canvas_height(const Canvas *canvas) {
  return canvas->height;
}

void canvas_finish(Canvas *canvas) {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(canvas->program);
  glUniform2f(glGetUniformLocation(canvas->program, "size"), (float)canvas->width,
              (float)canvas->height);
  glBindTexture(GL_TEXTURE_2D, canvas->atlas);
  if (canvas->atlas_changed)
    glGenerateMipmap(GL_TEXTURE_2D);
  canvas->atlas_changed = false;
  batch_upload(&canvas->batch, &canvas->mesh, GL_STREAM_DRAW);
  batch_draw(&canvas->batch);
}

// A quad that reaches `half` from `centre` along `axis` and across it, with `uv` spread over it.
// The shader reads the corner radius from z, and the rectangle's half size from the normal.
static void add_quad(Canvas *canvas, Vec3 centre, Point2 axis, Point2 half, Rect uv, Vec3 shape,
                     uint32_t rgba) {
  static const Point2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  Paint paint = {.rgb = rgba >> 8, .pattern = PATTERN_PLAIN, .opacity = (rgba & 0xff) / 255.0};
  int first = canvas->mesh.vertex_count;
  for (int i = 0; i < 4; i++) {
    Point2 offset = {corners[i].x * half.x, corners[i].y * half.y};
    Vec3 position = vec_add(centre, (Vec3){offset.x * axis.x - offset.y * axis.y,
                                           offset.x * axis.y + offset.y * axis.x, 0});
    mesh_vertex(&canvas->mesh, &paint, position, shape,
                (Point2){uv.x + (corners[i].x + 1) / 2 * uv.width,
                         uv.y + (corners[i].y + 1) / 2 * uv.height});
  }
  mesh_quad(&canvas->mesh, first, first + 1, first + 2, first + 3);
}

static void add_rounded(Canvas *canvas, Point2 centre, Point2 axis, Point2 half, double radius,
                        uint32_t rgba) {
  Point2 padded = {half.x + 1, half.y + 1}; // Room for the soft edge.
  add_quad(canvas, (Vec3){centre.x, centre.y, real_min(radius, real_min(half.x, half.y))}, axis,
           padded, (Rect){-padded.x, -padded.y, 2 * padded.x, 2 * padded.y},
           (Vec3){half.x, half.y, 0}, rgba);
}

void canvas_rect(Canvas *canvas, Rect rect, double corner_radius, uint32_t rgba) {
  if (rect.width > 0 && rect.height > 0)
    add_rounded(canvas, (Point2){rect.x + rect.width / 2, rect.y + rect.height / 2}, (Point2){1, 0},
                (Point2){rect.width / 2, rect.height / 2}, corner_radius, rgba);
}

void canvas_line(Canvas *canvas, double x0, double y0, double x1, double y1, double thickness,
                 uint32_t rgba) {
  double length = hypot(x1 - x0, y1 - y0);
  Point2 axis = length > 0 ? (Point2){(x1 - x0) / length, (y1 - y0) / length} : (Point2){1, 0};
  add_rounded(canvas, (Point2){(x0 + x1) / 2, (y0 + y1) / 2}, axis,
              (Point2){(length + thickness) / 2, thickness / 2}, thickness, rgba);
}

static int find_glyph(Canvas *canvas, uint32_t character) {
  for (int i = 0; i < canvas->glyph_count; i++)
    if (canvas->glyphs[i].character == character)
      return i;
  if (canvas->glyph_count == GLYPHS_MAX)
    return 0;
  GlyphImage image;
  int cell = canvas->glyph_count++;
  fonts_draw_glyph(canvas->fonts, character, &image);
  canvas->glyphs[cell] = (Glyph){character, image.advance, image.left, image.top};
  glBindTexture(GL_TEXTURE_2D, canvas->atlas);
  glTexSubImage2D(GL_TEXTURE_2D, 0, cell % ATLAS_CELLS * GLYPH_CELL,
                  cell / ATLAS_CELLS * GLYPH_CELL, GLYPH_CELL, GLYPH_CELL, GL_RED, GL_UNSIGNED_BYTE,
                  image.coverage);
  canvas->atlas_changed = true;
  return cell;
}

// Steps `*text` over one character, and returns its cell.
static int next_glyph(Canvas *canvas, const char **text) {
  uint32_t character;
  int length = text_decode(*text, &character);
  *text += length ? length : 1;
  return find_glyph(canvas, length ? character : '?');
}

// How many bytes of the text fit in `width`. `used` is the width that they take.
static int fit(Canvas *canvas, double size, const char *text, double width, double *used) {
  const char *end = text;
  *used = 0;
  for (const char *at = text; *at; end = at) {
    double advance = canvas->glyphs[next_glyph(canvas, &at)].advance * size / FONT_PIXELS;
    if (*used + advance > width && end > text)
      break;
    *used += advance;
  }
  return (int)(end - text);
}

double canvas_measure(Canvas *canvas, double size, const char *text) {
  double used;
  fit(canvas, size, text, INFINITY, &used);
  return used;
}

static void draw_glyphs(Canvas *canvas, double x, double y, double size, uint32_t rgba,
                        const char *text) {
  double scale = size / FONT_PIXELS;
  double half = GLYPH_CELL * scale / 2;
  while (*text) {
    int cell = next_glyph(canvas, &text);
    int row = cell / ATLAS_CELLS;
    const Glyph *glyph = &canvas->glyphs[cell];
    Rect uv = {cell % ATLAS_CELLS / (double)ATLAS_CELLS, row / (double)ATLAS_CELLS,
               1.0 / ATLAS_CELLS, 1.0 / ATLAS_CELLS};
    add_quad(
        canvas,
        (Vec3){x + glyph->left * scale + half, y + size * BASELINE + glyph->top * scale + half, -1},
        (Point2){1, 0}, (Point2){half, half}, uv, VEC_ZERO, rgba);
    x += glyph->advance * scale;
  }
}

double canvas_text(Canvas *canvas, double x, double y, TextStyle style, const char *text) {
  char cut[LINE_BYTES];
  double width = canvas_measure(canvas, style.size, text);
  if (style.width > 0 && width > style.width) {
    text_format(cut, sizeof cut, "%.*s…",
                fit(canvas, style.size, text, style.width - style.size, &width), text);
    text = cut;
    width = canvas_measure(canvas, style.size, text);
  }
  x -= width * (int)style.align / 2;
  bool pale = (style.rgba >> 16 & 0xff) > 0x80;
  if (pale)
    draw_glyphs(canvas, x + style.size / 20, y + style.size / 16, style.size,
                (style.rgba & 0xff) * 2 / 3, text); // A shadow.
  draw_glyphs(canvas, x, y, style.size, style.rgba, text);
  return width;
}

int canvas_paragraph(Canvas *canvas, double x, double y, TextStyle style, const char *text,
                     int shown) {
  double width = style.width;
  style.width = 0;
  int lines = 0;
  for (int start = 0; text[start]; lines++) {
    double used;
    int length = fit(canvas, style.size, text + start, width, &used);
    for (int space = length; space > 0 && text[start + length]; space--)
      if (text[start + space] == ' ') {
        length = space;
        break;
      }
    char line[LINE_BYTES];
    int visible = shown - start < length ? shown - start : length;
    if (visible > 0) {
      text_copy(line, visible < LINE_BYTES ? (size_t)visible + 1 : sizeof line, text + start);
      canvas_text(canvas, x, y + lines * style.size * LINE_SPACING, style, line);
    }
    start += length + (text[start + length] == ' ');
  }
  return lines;
}
