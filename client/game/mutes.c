#include "client/game/mutes.h"

#include <stdlib.h>
#include <string.h>

#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/schema/writer.h"
#include "proto/link/identity.h"

#define MUTES_FILE "muted"
#define HEX_DIGITS "0123456789abcdefABCDEF"

static const char *handle_of(const SeatInfo *player) {
  return player->player_id[0] ? player->player_id : player->name;
}

static int find(const Mutes *mutes, const SeatInfo *player) {
  int index = mutes->count - 1;
  while (index >= 0 && (mutes->at[index].is_guest != !player->player_id[0] ||
                        strcmp(mutes->at[index].who, handle_of(player)) != 0))
    index--;
  return index;
}

bool mutes_has(const Mutes *mutes, const SeatInfo *player) {
  return find(mutes, player) >= 0;
}

static void remove_at(Mutes *mutes, int index) {
  memmove(mutes->at + index, mutes->at + index + 1,
          (size_t)(--mutes->count - index) * sizeof *mutes->at);
}

void mutes_set(Mutes *mutes, const SeatInfo *player, bool is_muted) {
  int index = find(mutes, player);
  if (index >= 0)
    remove_at(mutes, index);
  if (!is_muted)
    return;
  if (mutes->count == MUTES_MAX)
    remove_at(mutes, 0);
  text_copy(mutes->at[mutes->count].who, PLAYER_NAME_SIZE, handle_of(player));
  mutes->at[mutes->count++].is_guest = !player->player_id[0];
}

void mutes_load(Mutes *mutes) {
  char path[PATH_SIZE];
  Source source;
  Error there_is_none;
  user_path(path, USER_CONFIG, MUTES_FILE);
  if (!source_read(&source, path, &there_is_none))
    return;
  for (const char *at = source.text; (at = strpbrk(at, HEX_DIGITS)); at += strspn(at, HEX_DIGITS)) {
    char word[NAME_SIZE];
    SeatInfo player = {0};
    text_format(word, sizeof word, "%.*s", (int)strspn(at, HEX_DIGITS), at);
    if (player_id_parse(word, player.player_id))
      mutes_set(mutes, &player, true);
  }
  source_release(&source);
}

bool mutes_save(const Mutes *mutes, Error *error) {
  char path[PATH_SIZE];
  Writer text = {0};
  user_path(path, USER_CONFIG, MUTES_FILE);
  for (int i = 0; i < mutes->count; i++)
    if (!mutes->at[i].is_guest)
      writer_add(&text, "%s\n", mutes->at[i].who);
  bool is_saved = file_save(path, text.text ? text.text : "", (size_t)text.size, error);
  free(text.text);
  return is_saved;
}
