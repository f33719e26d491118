#include "server/room/catalogue.h"

#include "common/base/text.h"
#include "proto/wire/level_message.h"

static void list_cards(Catalogue *catalogue) {
  LevelCards cards = {.count = catalogue->count};
  for (int i = 0; i < catalogue->count; i++) {
    const Level *level = catalogue->offers[i].level;
    cards.at[i] = (LevelCard){.seats = level->seat_count, .min_players = level_min_players(level)};
    text_copy(cards.at[i].key, NAME_SIZE, level->key);
    text_copy(cards.at[i].name, sizeof cards.at[i].name, level->info.name);
  }
  level_cards_encode(&catalogue->cards, &cards);
}

void catalogue_add(Catalogue *catalogue, Level *level) {
  Offer *offer = &catalogue->offers[catalogue->count++];
  offer->level = level;
  level_encode(&offer->message, level);
  list_cards(catalogue);
}

static bool load_one(Catalogue *catalogue, const char *name_or_path, Error *error) {
  Level *level = level_load(name_or_path, error);
  if (!level)
    return false;
  catalogue_add(catalogue, level);
  return catalogue->offers[catalogue->count - 1].message.size <= MESSAGE_MAX_FROM_SERVER ||
         error_set(error, "%s: too large to send; the limit is %d MiB", name_or_path,
                   MESSAGE_MAX_FROM_SERVER >> 20);
}

bool catalogue_load(Catalogue *catalogue, const char *default_level, Error *error) {
  if (!load_one(catalogue, default_level, error))
    return false;
  FileNames shipped;
  level_list_shipped(&shipped);
  for (int i = 0; i < shipped.count && catalogue->count < LEVEL_CARDS_MAX; i++)
    if (!catalogue_find(catalogue, shipped.at[i], error) &&
        !load_one(catalogue, shipped.at[i], error))
      return false;
  return true;
}

void catalogue_release(Catalogue *catalogue) {
  for (Offer *offer = catalogue->offers; offer < catalogue->offers + catalogue->count; offer++) {
    level_destroy(offer->level);
    encoder_release(&offer->message);
  }
  catalogue->count = 0;
  encoder_release(&catalogue->cards);
}

const Offer *catalogue_find(const Catalogue *catalogue, const char *name, Error *error) {
  const char *names[LEVEL_CARDS_MAX + 1] = {0};
  for (int i = 0; i < catalogue->count; i++)
    names[i] = catalogue->offers[i].level->key;
  int found = name[0] ? text_choose(name, names, "level", error) : 0;
  return found < 0 ? NULL : &catalogue->offers[found];
}
