#include "server/room/catalogue.h"

#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/text.h"
#include "common/os/folders.h"
#include "proto/wire/level_message.h"

static int64_t fingerprint_of(const Level *level) {
  uint64_t hash = fields_hash(&tuning_table, &level->tuning, HASH_START);
  for (int seat = 0; seat < level->seat_count; seat++)
    hash = fields_hash(&seat_table, &level->seats[seat], hash);
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    hash = fields_hash(&root_table, &entity->root, hash_int(hash, entity->kind));
    hash = fields_hash(&kind_of(entity)->params, entity->params, hash);
  }
  return (int64_t)(hash >> 1);
}

Offer *offer_create(Level *level, Error *error) {
  if (!level)
    return NULL;
  Offer *offer = memory_alloc(1, sizeof *offer);
  *offer = (Offer){.level = level, .fingerprint = fingerprint_of(level), .users = 1};
  level_encode(&offer->message, level);
  if (offer->message.size <= MESSAGE_MAX_FROM_SERVER)
    return offer;
  error_write(error, "%s: too large to send; the limit is %d MiB", level->key,
              MESSAGE_MAX_FROM_SERVER >> 20);
  offer_drop(offer);
  return NULL;
}

Offer *offer_keep(Offer *offer) {
  offer->users++;
  return offer;
}

void offer_drop(Offer *offer) {
  if (!offer || --offer->users > 0)
    return;
  level_destroy(offer->level);
  encoder_release(&offer->message);
  free(offer->bookmark);
  free(offer);
}

void catalogue_update_cards(Catalogue *catalogue) {
  LevelList cards = {.count = catalogue->count};
  for (int i = 0; i < catalogue->count; i++) {
    const Offer *offer = catalogue->offers[i];
    const Level *level = offer->level;
    cards.at[i] = (LevelSummary){.seats = level->seat_count,
                                 .min_players = level_min_players(level),
                                 .can_resume = offer->bookmark != NULL,
                                 .best_ticks = offer->best.ticks};
    text_copy(cards.at[i].key, NAME_SIZE, level->key);
    text_copy(cards.at[i].best_players, sizeof cards.at[i].best_players, offer->best.players);
    text_copy(cards.at[i].name, sizeof cards.at[i].name, level->info.name);
  }
  level_list_encode(&catalogue->cards, &cards);
}

void catalogue_add(Catalogue *catalogue, Offer *offer) {
  int at = 0;
  while (at < catalogue->count &&
         !text_same_name(catalogue->offers[at]->level->key, offer->level->key))
    at++;
  if (at == LEVEL_LIST_MAX) {
    offer_drop(offer);
    return;
  }
  if (at < catalogue->count && catalogue->offers[at]->fingerprint == offer->fingerprint) {
    const Offer *same = catalogue->offers[at];
    offer->best = same->best;
    offer->bookmark = bookmark_copy(same->bookmark);
  }
  if (at < catalogue->count)
    offer_drop(catalogue->offers[at]);
  else
    catalogue->count++;
  catalogue->offers[at] = offer;
  catalogue_update_cards(catalogue);
  if (catalogue->added)
    catalogue->added(catalogue->context, offer);
}

bool catalogue_holds(const Catalogue *catalogue, const Offer *offer) {
  for (int i = 0; i < catalogue->count; i++)
    if (catalogue->offers[i] == offer)
      return true;
  return false;
}

static bool load_one(Catalogue *catalogue, const char *name_or_path, Error *error) {
  Offer *offer = offer_create(level_load(name_or_path, error), error);
  if (offer)
    catalogue_add(catalogue, offer);
  return offer != NULL;
}

static void saved_path(const Catalogue *catalogue, const char *name, char path[PATH_SIZE]) {
  text_format(path, PATH_SIZE, "%s/levels/%s%s", catalogue->folder, name, name[0] ? ".yaml" : "");
}

bool catalogue_load(Catalogue *catalogue, const char *default_level, CatalogueWarning *warn,
                    void *context, Error *error) {
  char path[PATH_SIZE];
  FileNames shipped;
  FileNames saved = {0};
  level_list_shipped(&shipped);
  saved_path(catalogue, "", path);
  if (catalogue->folder[0])
    folder_list(path, ".yaml", &saved);
  for (int i = 0; i < saved.count; i++)
    if (text_same_name(saved.at[i], default_level)) {
      saved_path(catalogue, saved.at[i], path);
      default_level = path;
      break;
    }
  if (!load_one(catalogue, default_level, error))
    return false;
  for (int i = 0; i < shipped.count; i++)
    if (!catalogue_find(catalogue, shipped.at[i], error) &&
        !load_one(catalogue, shipped.at[i], error))
      return false;
  for (int i = 0; i < saved.count && catalogue->count < LEVEL_LIST_MAX; i++) {
    saved_path(catalogue, saved.at[i], path);
    if (!catalogue_find(catalogue, saved.at[i], error) && !load_one(catalogue, path, error))
      warn(context, error->text);
  }
  return true;
}

void catalogue_release(Catalogue *catalogue) {
  while (catalogue->count > 0)
    offer_drop(catalogue->offers[--catalogue->count]);
  encoder_release(&catalogue->cards);
}

Offer *catalogue_find(const Catalogue *catalogue, const char *name, Error *error) {
  const char *names[LEVEL_LIST_MAX + 1] = {0};
  for (int i = 0; i < catalogue->count; i++)
    names[i] = catalogue->offers[i]->level->key;
  int found = name[0] ? text_choose(name, names, "level", error) : 0;
  return found < 0 ? NULL : catalogue->offers[found];
}
