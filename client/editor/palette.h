// Everything that a builder can take in hand.
#pragma once

#include "client/editor/builder.h"

// The pages of the palette. The first are the KindCategory values.
enum { PAGE_TEMPLATES = CATEGORY_SCENERY + 1, PAGE_OWN, PAGE_COUNT };

extern const char *const PAGE_NAMES[PAGE_COUNT];

typedef enum ItemType {
  ITEM_KIND,
  ITEM_MODEL,
  ITEM_TEMPLATE,
  ITEM_BLADE_RUN,
  ITEM_PROP,
  ITEM_MINED
} ItemType;

typedef struct PaletteItem {
  ItemType type;
  int page;
  int32_t number; // A kind's, or a place in the bag.
  char name[2 * NAME_SIZE];
  const char *help;
} PaletteItem;

enum { PALETTE_MAX_ITEMS = KIND_LIMIT + 2 * FILE_NAMES_MAX + DOCUMENT_MAX_KEYS + BAG_SIZE + 1 };

typedef struct PaletteItems {
  int count;
  PaletteItem at[PALETTE_MAX_ITEMS];
} PaletteItems;

void palette_list(PaletteItems *items, const Builder *builder);

// How well an item answers a search: 0 for not at all, up to PALETTE_BEST_MATCH.
enum { PALETTE_BEST_MATCH = 4 };

int palette_match(const PaletteItem *item, const char *words);
// Release the group whether or not this succeeds.
bool palette_make(const PaletteItem *item, const Builder *builder, Edit *group, Error *error);
