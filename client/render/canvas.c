#include "client/render/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "client/render/batch.h"
#include "client/render/shader.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum { LINE_BYTES = TEXT_LINE_MAX_BYTES };

static const double BASELINE = 0.35; // Below a line's middle, as a share of its size.

struct Canvas {
  TextAtlas *atlas;
  GLuint program;
  double width, height;
  double pixels_per_unit;
  Mesh mesh;
  Batch batch;
};

Canvas *canvas_create(Error *error) {
  Canvas *canvas = memory_alloc(1, sizeof *canvas);
  canvas->pixels_per_unit = 1;
  canvas->atlas = text_atlas_create(error);
  canvas->program = canvas->atlas ? shader_load("canvas", "", error) : 0;
  if (canvas->program)
    return canvas;
  canvas_destroy(canvas);
  return NULL;
}

void canvas_destroy(Canvas *canvas) {
  if (!canvas)
    return;
  text_atlas_destroy(canvas->atlas);
  glDeleteProgram(canvas->program);
  batch_release(&canvas->batch);
  mesh_release(&canvas->mesh);
  free(canvas);
}

void canvas_begin(Canvas *canvas, double height, int pixels_wide, int pixels_high) {
  canvas->pixels_per_unit = real_max(pixels_high, 1) / height;
  canvas->width = real_max(pixels_wide, 1) / canvas->pixels_per_unit;
  canvas->height = height;
  glViewport(0, 0, pixels_wide, pixels_high);
  mesh_clear(&canvas->mesh);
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
  text_atlas_bind(canvas->atlas);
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

// Letters are drawn at a whole number of pixels.
static int size_pixels(const Canvas *canvas, double size) {
  return (int)real_max(round(size * canvas->pixels_per_unit), 1);
}

double canvas_measure(Canvas *canvas, double size, const char *text) {
  return size_pixels(canvas, size) / canvas->pixels_per_unit *
         text_atlas_measure(canvas->atlas, text);
}

// How many bytes of the text fit in `width`: whole characters, and at least one. A binary search.
static int fit(Canvas *canvas, double size, const char *text, double width) {
  char start[LINE_BYTES];
  int fits = 1;
  int too_many = (int)strnlen(text, LINE_BYTES - 1) + 1;
  for (int bytes = too_many - 1; too_many - fits > 1; bytes = (fits + too_many) / 2) {
    text_copy(start, (size_t)bytes + 1, text);
    if (canvas_measure(canvas, size, start) <= width)
      fits = bytes;
    else
      too_many = bytes;
  }
  text_copy(start, (size_t)fits + 1, text);
  uint32_t character;
  int first_length = text_decode(text, &character);
  return start[0] ? (int)strlen(start) : first_length + !first_length;
}

// The corner is rounded to a whole pixel, so that the letters stay sharp.
static void add_sprite(Canvas *canvas, const TextSprite *sprite, double x, double baseline,
                       uint32_t rgba) {
  double scale = canvas->pixels_per_unit;
  Point2 half = {sprite->width / scale / 2, sprite->height / scale / 2};
  Vec3 centre = {round(x * scale) / scale + half.x,
                 (round(baseline * scale) - sprite->baseline) / scale + half.y, -1};
  Rect uv = {(double)sprite->x / TEXT_ATLAS_WIDTH, (double)sprite->y / TEXT_ATLAS_HEIGHT,
             (double)sprite->width / TEXT_ATLAS_WIDTH, (double)sprite->height / TEXT_ATLAS_HEIGHT};
  add_quad(canvas, centre, (Point2){1, 0}, half, uv, VEC_ZERO, rgba);
}

// What has been added so far is drawn first, since it uses the atlas.
static void empty_atlas(Canvas *canvas) {
  canvas_finish(canvas);
  mesh_clear(&canvas->mesh);
  text_atlas_clear(canvas->atlas);
}

static bool find_sprite(Canvas *canvas, TextStyle style, const char *text, TextSprite *sprite) {
  int pixels = size_pixels(canvas, style.size);
  if (text_atlas_find(canvas->atlas, text, pixels, style.rgba >> 8, sprite))
    return true;
  empty_atlas(canvas);
  return text_atlas_find(canvas->atlas, text, pixels, style.rgba >> 8, sprite);
}

void canvas_picture(Canvas *canvas, Rect square, double opacity, const char *name, int edition,
                    PictureDraw *draw, const void *context) {
  int pixels = size_pixels(canvas, square.width);
  TextSprite sprite;
  if (!text_atlas_find_picture(canvas->atlas, name, edition, pixels, draw, context, &sprite)) {
    empty_atlas(canvas);
    if (!text_atlas_find_picture(canvas->atlas, name, edition, pixels, draw, context, &sprite))
      return;
  }
  add_sprite(canvas, &sprite, square.x, square.y, rgba_of(0xffffff, opacity));
}

double canvas_text(Canvas *canvas, double x, double y, TextStyle style, const char *text) {
  char cut[LINE_BYTES];
  if (style.width > 0 && canvas_measure(canvas, style.size, text) > style.width) {
    text_format(cut, sizeof cut, "%.*s…", fit(canvas, style.size, text, style.width - style.size),
                text);
    text = cut;
  }
  TextSprite sprite;
  if (!text[0] || !find_sprite(canvas, style, text, &sprite))
    return 0;

  double width = sprite.width / canvas->pixels_per_unit;
  x -= width * (int)style.align / 2;
  y += style.size * BASELINE;
  uint32_t opacity = style.rgba & 0xff;
  bool pale = (style.rgba >> 16 & 0xff) > 0x80;
  if (pale) // Pale text gets a drop shadow.
    add_sprite(canvas, &sprite, x + style.size / 20, y + style.size / 16, opacity * 2 / 3);
  add_sprite(canvas, &sprite, x, y, 0xffffff00 | opacity);
  return width;
}

int canvas_paragraph(Canvas *canvas, double x, double y, TextStyle style, const char *text,
                     int shown) {
  double width = style.width;
  style.width = 0;
  int lines = 0;
  for (int start = 0; text[start]; lines++) {
    int length = fit(canvas, style.size, text + start, width);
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
