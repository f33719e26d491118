#include "client/platform/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <fribidi.h>
#include <hb.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/folders.h"

enum { FONTS_MAX = 16, MEASURING_PIXELS = 64 };

typedef struct Font {
  TTF_Font *ttf;
  bool scales; // A font of colour emoji has pictures of one size.
  int pixels;  // The size to which it is set.
} Font;

struct Fonts {
  Font at[FONTS_MAX]; // The first is the game's own; the rest were opened for what it lacks.
  int count;
  FcCharSet *installed; // Every character that some font has. NULL until it is needed.
};

typedef struct Run {
  int start, end; // In bytes.
  Font *font;
  hb_script_t script;
  FriBidiLevel level; // Odd for right to left.
} Run;

typedef struct Line {
  char text[TEXT_LINE_MAX_BYTES];
  Run runs[TEXT_LINE_MAX_BYTES]; // From left to right.
  int run_count;
} Line;

static Font *open_font_with(Fonts *fonts, uint32_t character) {
  FcPattern *pattern = FcNameParse((const FcChar8 *)"Quicksand,Lato,sans-serif:bold");
  FcCharSet *needed = FcCharSetCreate();
  FcCharSetAddChar(needed, character);
  FcPatternAddCharSet(pattern, FC_CHARSET, needed);
  FcConfigSubstitute(NULL, pattern, FcMatchPattern);
  FcDefaultSubstitute(pattern);

  FcResult result;
  FcPattern *match = FcFontMatch(NULL, pattern, &result);
  FcChar8 *path;
  FcCharSet *has;
  bool suits = match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
               FcPatternGetCharSet(match, FC_CHARSET, 0, &has) == FcResultMatch &&
               FcCharSetHasChar(has, character);
  TTF_Font *ttf = suits ? TTF_OpenFont((const char *)path, MEASURING_PIXELS) : NULL;
  if (ttf) {
    FcBool has_outlines = FcTrue;
    FcPatternGetBool(match, FC_OUTLINE, 0, &has_outlines);
    TTF_SetFontHinting(ttf, TTF_HINTING_NONE); // So a line's width is in proportion to its size.
    fonts->at[fonts->count++] = (Font){ttf, has_outlines, MEASURING_PIXELS};
  }

  if (match)
    FcPatternDestroy(match);
  FcCharSetDestroy(needed);
  FcPatternDestroy(pattern);
  return ttf ? &fonts->at[fonts->count - 1] : NULL;
}

Fonts *fonts_open(Error *error) {
  Fonts *fonts = memory_alloc(1, sizeof *fonts);
  char bundled[PATH_SIZE]; // A portable copy of the game brings its font.
  asset_path(bundled, "fonts");
  if (folder_exists(bundled))
    FcConfigAppFontAddDir(NULL, (const FcChar8 *)bundled);
  if (TTF_Init() == 0 && open_font_with(fonts, 'a'))
    return fonts;
  error_write(error, "no font is installed; install fonts-quicksand, or any sans-serif font");
  fonts_close(fonts);
  return NULL;
}

void fonts_close(Fonts *fonts) {
  if (!fonts)
    return;
  for (int i = 0; i < fonts->count; i++)
    TTF_CloseFont(fonts->at[i].ttf);
  if (fonts->installed)
    FcCharSetDestroy(fonts->installed);
  TTF_Quit();
  free(fonts);
}

// Searching for a font is slow, and chat can hold any character. This rules out a vain search.
static bool is_installed(Fonts *fonts, uint32_t character) {
  if (!fonts->installed) {
    FcPattern *any = FcPatternCreate();
    FcResult result;
    FcFontSet *all = FcFontSort(NULL, any, FcTrue, &fonts->installed, &result);
    if (all)
      FcFontSetDestroy(all);
    FcPatternDestroy(any);
  }
  return fonts->installed && FcCharSetHasChar(fonts->installed, character);
}

static Font *font_for(Fonts *fonts, uint32_t character) {
  for (int i = 0; i < fonts->count; i++)
    if (TTF_GlyphIsProvided32(fonts->at[i].ttf, character))
      return &fonts->at[i];
  bool may_open = fonts->count < FONTS_MAX && is_installed(fonts, character);
  Font *opened = may_open ? open_font_with(fonts, character) : NULL;
  return opened ? opened : &fonts->at[0];
}

// Rule L2 of Unicode's bidirectional algorithm, on whole runs.
static void order_runs(Line *line) {
  FriBidiLevel highest = 0;
  for (int i = 0; i < line->run_count; i++)
    if (line->runs[i].level > highest)
      highest = line->runs[i].level;
  for (FriBidiLevel level = highest; level > 0; level--)
    for (int first = 0, end = 0; first < line->run_count; first = end + 1) {
      for (end = first; end < line->run_count && line->runs[end].level >= level;)
        end++;
      for (int left = first, right = end - 1; left < right; left++, right--) {
        Run swapped = line->runs[left];
        line->runs[left] = line->runs[right];
        line->runs[right] = swapped;
      }
    }
}

static void split_into_runs(Fonts *fonts, const char *text, Line *line) {
  FriBidiChar characters[TEXT_LINE_MAX_BYTES];
  FriBidiLevel levels[TEXT_LINE_MAX_BYTES] = {0};
  int starts[TEXT_LINE_MAX_BYTES];
  int count = 0;
  text_copy(line->text, sizeof line->text, text);
  text_make_printable(line->text);
  for (starts[0] = 0; line->text[starts[count]]; count++)
    starts[count + 1] = starts[count] + text_decode(line->text + starts[count], &characters[count]);
  FriBidiParType direction = FRIBIDI_PAR_WLTR; // That of the first letter.
  if (!fribidi_log2vis(characters, count, &direction, NULL, NULL, NULL, levels))
    count = 0;

  line->run_count = 0;
  Run *run = NULL;
  for (int i = 0; i < count; i++) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), characters[i]);
    // An accent or a joiner belongs to the letter before it. Punctuation suits any script.
    bool attaches = run && script == HB_SCRIPT_INHERITED;
    Font *font = attaches ? run->font : font_for(fonts, characters[i]);
    if (run && (attaches || script == HB_SCRIPT_COMMON))
      script = run->script;
    if (!run ||
        (!attaches && (font != run->font || script != run->script || levels[i] != run->level))) {
      run = &line->runs[line->run_count++];
      *run = (Run){starts[i], 0, font, script, levels[i]};
    }
    run->end = starts[i + 1];
  }
  order_runs(line);
}

// Sets a run's font up, and copies its text. Returns by how much its picture must be scaled.
static double prepare_run(const Line *line, const Run *run, int pixels,
                          char text[TEXT_LINE_MAX_BYTES]) {
  Font *font = run->font;
  char script[5] = "";
  hb_tag_to_string(hb_script_to_iso15924_tag(run->script), script);
  TTF_SetFontScriptName(font->ttf, script);
  TTF_SetFontDirection(font->ttf, run->level % 2 ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
  if (font->scales && font->pixels != pixels)
    TTF_SetFontSize(font->ttf, pixels);
  font->pixels = pixels;
  text_copy(text, (size_t)(run->end - run->start) + 1, line->text + run->start);
  return font->scales ? 1 : 1.2 * pixels / TTF_FontHeight(font->ttf);
}

static int measure_line(const Line *line, int pixels) {
  int total = 0;
  for (const Run *run = line->runs; run < line->runs + line->run_count; run++) {
    char text[TEXT_LINE_MAX_BYTES];
    double scale = prepare_run(line, run, pixels, text);
    int width = 0;
    TTF_SizeUTF8(run->font->ttf, text, &width, NULL);
    total += (int)(width * scale);
  }
  return total;
}

double fonts_measure(Fonts *fonts, const char *text) {
  Line line;
  split_into_runs(fonts, text, &line);
  return (double)measure_line(&line, MEASURING_PIXELS) / MEASURING_PIXELS;
}

// Takes ownership of `from`. Halving first keeps a large picture smooth.
static SDL_Surface *resized(SDL_Surface *from, int width, int height) {
  while (from && (from->w != width || from->h != height)) {
    bool halves = from->w > 2 * width && from->h > 2 * height;
    SDL_Surface *to = SDL_CreateRGBSurfaceWithFormat(
        0, halves ? from->w / 2 : width, halves ? from->h / 2 : height, 32, from->format->format);
    if (to)
      SDL_SoftStretchLinear(from, NULL, to, NULL);
    SDL_FreeSurface(from);
    from = to;
  }
  return from;
}

// Returns the run's width.
static int draw_run(const Line *line, const Run *run, int pixels, uint32_t rgb, SDL_Surface *onto,
                    SDL_Rect pen) {
  char text[TEXT_LINE_MAX_BYTES];
  double scale = prepare_run(line, run, pixels, text);
  SDL_Color color = {(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255};
  SDL_Surface *picture = TTF_RenderUTF8_Blended(run->font->ttf, text, color);
  if (picture)
    picture = resized(picture, (int)(picture->w * scale), (int)(picture->h * scale));
  if (!picture)
    return 0;
  int width = picture->w;
  pen.y -= (int)(TTF_FontAscent(run->font->ttf) * scale);
  SDL_SetSurfaceBlendMode(picture, SDL_BLENDMODE_NONE);
  SDL_BlitSurface(picture, NULL, onto, &pen);
  SDL_FreeSurface(picture);
  return width;
}

TextImage fonts_draw(Fonts *fonts, const char *text, int size_pixels, uint32_t rgb) {
  Line line;
  split_into_runs(fonts, text, &line);
  TextImage image = text_image_make(measure_line(&line, size_pixels), size_pixels);
  if (!image.pixels)
    return image;

  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
      image.pixels, image.width, image.height, 32, 4 * image.width, SDL_PIXELFORMAT_RGBA32);
  SDL_Rect pen = {.y = image.baseline};
  for (int i = 0; surface && i < line.run_count && pen.x < image.width; i++)
    pen.x += draw_run(&line, &line.runs[i], size_pixels, rgb, surface, pen);
  SDL_FreeSurface(surface);
  return image;
}
