#include "client/platform/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include "common/base/memory.h"

enum { FONTS_MAX = 12, CELL_LEFT = 6, CELL_BASELINE = 48 };

struct Fonts {
  TTF_Font *at[FONTS_MAX]; // The first is the game's own; the rest were opened for what it lacks.
  int count;
};

static TTF_Font *open_font_with(Fonts *fonts, uint32_t character) {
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
  TTF_Font *font =
      suits && fonts->count < FONTS_MAX ? TTF_OpenFont((const char *)path, FONT_PIXELS) : NULL;
  if (font)
    fonts->at[fonts->count++] = font;
  if (match)
    FcPatternDestroy(match);
  FcCharSetDestroy(needed);
  FcPatternDestroy(pattern);
  return font;
}

Fonts *fonts_open(Error *error) {
  Fonts *fonts = memory_alloc(1, sizeof *fonts);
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
    TTF_CloseFont(fonts->at[i]);
  TTF_Quit();
  free(fonts);
}

static TTF_Font *font_for(Fonts *fonts, uint32_t character) {
  for (int i = 0; i < fonts->count; i++)
    if (TTF_GlyphIsProvided32(fonts->at[i], character))
      return fonts->at[i];
  TTF_Font *opened = open_font_with(fonts, character);
  return opened ? opened : fonts->at[0];
}

void fonts_draw_glyph(Fonts *fonts, uint32_t character, GlyphImage *image) {
  TTF_Font *font = font_for(fonts, character);
  *image = (GlyphImage){.left = -CELL_LEFT, .top = -CELL_BASELINE};
  int leftmost = 0;
  TTF_GlyphMetrics32(font, character, &leftmost, NULL, NULL, NULL, &image->advance);
  SDL_Surface *surface =
      TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
  if (!surface)
    return;
  for (int y = 1; y < GLYPH_CELL - 1; y++)
    for (int x = 1; x < GLYPH_CELL - 1; x++) {
      int from_x = x - CELL_LEFT - (leftmost < 0 ? leftmost : 0);
      int from_y = y - CELL_BASELINE + TTF_FontAscent(font);
      if (from_x < 0 || from_x >= surface->w || from_y < 0 || from_y >= surface->h)
        continue;
      const Uint32 *row =
          (const Uint32 *)((const char *)surface->pixels + (ptrdiff_t)from_y * surface->pitch);
      image->coverage[y][x] = (unsigned char)(row[from_x] >> 24);
    }
  SDL_FreeSurface(surface);
}
