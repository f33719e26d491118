#include "common/content/saving.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/content/file_history.h"
#include "common/level/level_equal.h"
#include "common/level/level_merge.h"
#include "common/level/level_write.h"
#include "common/os/files.h"

bool saved_name(const char *typed, char name[NAME_SIZE], Error *error) {
  text_copy(name, NAME_SIZE, typed);
  text_lower(name);
  for (char *letter = name; (letter = strchr(letter, ' '));)
    *letter = '_';
  return (name[0] && strspn(name, NAME_LETTERS) == strlen(typed)) ||
         error_set(error,
                   "'%.40s' cannot be a name; it takes 1 to %d letters, digits, spaces, _ and -",
                   typed, NAME_SIZE - 1);
}

static bool save_text(const Writer *writer, const char *path, Error *error) {
  if (writer->size > DOCUMENT_MAX_BYTES)
    return error_set(error, "too large to save; the limit is %d MiB", DOCUMENT_MAX_BYTES >> 20);
  return file_save(path, writer->text, (size_t)writer->size, error);
}

static bool keep_replaced(const char *folder, const char *path, Error *error) {
  char replaced[PATH_SIZE];
  text_format(replaced, sizeof replaced, "%s/" REPLACED_FOLDER, folder);
  return history_add_copy(replaced, path, REPLACED_COPIES_KEPT, error) ||
         error_prefix(error, "nothing was replaced, since no backup could be made: ");
}

// A level's two files, as they are on the disk. A source's text is NULL if that file is missing.
typedef struct LevelFiles {
  char path[PATH_SIZE], dialogue_path[PATH_SIZE];
  Source level, dialogue;
} LevelFiles;

// The caller has set `path`.
static bool read_files(LevelFiles *files, Error *error) {
  bool exists = file_exists(files->path);
  bool has_dialogue = content_find_companion(files->path, "dialogue", files->dialogue_path);
  return (!exists || source_read(&files->level, files->path, error)) &&
         (!has_dialogue || source_read(&files->dialogue, files->dialogue_path, error));
}

static void release_files(LevelFiles *files) {
  source_release(&files->level);
  source_release(&files->dialogue);
}

static int64_t digest_of(const char *level, const char *dialogue) {
  uint64_t hash = HASH_START;
  for (const char *at = level; *at; at++)
    hash = hash_int(hash, (unsigned char)*at);
  for (const char *at = dialogue; at && *at; at++)
    hash = hash_int(hash, (unsigned char)*at);
  return (int64_t)(hash >> 1);
}

static bool has_same_dialogue(const LevelFiles *files, const Level *level) {
  Dialogue old = {0};
  Error ignored;
  bool is_same = (!files->dialogue.text || dialogue_parse(&old, files->dialogue, &ignored)) &&
                 dialogue_equal(&old, &level->dialogue);
  dialogue_release(&old);
  return is_same;
}

static void describe_replacing(const char *name, bool was_claimed, MergeLosses losses,
                               bool loses_dialogue, Error *error) {
  char lost[256] = "";
  if (losses.whole_file)
    text_append(lost, sizeof lost, " Any comments and props in it will be lost.");
  if (losses.props > 0)
    text_format(lost + strlen(lost), 64, " %d edited prop%s will be taken apart.", losses.props,
                losses.props == 1 ? "" : "s");
  if (losses.comments > 0)
    text_format(lost + strlen(lost), 64, " %d comment%s will be lost.", losses.comments,
                losses.comments == 1 ? "" : "s");
  if (loses_dialogue)
    text_append(lost, sizeof lost, " Its dialogue will be replaced.");
  error_write(error,
              was_claimed ? "'%s' has changed on the disk since you saved it.%s"
                          : "There is already a level '%s'.%s",
              name, lost);
}

// A level that names a conversation does not load without it. So new dialogue is written before
// the level, and old dialogue is removed after it. If the level fails, its old dialogue goes back.
static bool write_files(const LevelFiles *files, const Writer *level, const Writer *dialogue,
                        bool keeps_dialogue, Error *error) {
  bool writes_dialogue = !keeps_dialogue && dialogue->text;
  if (writes_dialogue && !save_text(dialogue, files->dialogue_path, error))
    return false;

  bool is_saved = save_text(level, files->path, error);
  Error ignored;
  if (is_saved) {
    if (!keeps_dialogue && !dialogue->text)
      file_remove(files->dialogue_path);
  } else if (writes_dialogue && files->dialogue.text) {
    file_save(files->dialogue_path, files->dialogue.text, files->dialogue.size, &ignored);
  } else if (writes_dialogue) {
    file_remove(files->dialogue_path);
  }
  return is_saved;
}

static SaveOutcome save_over(const LevelFiles *files, const LevelFiles *origin, const Level *level,
                             const char *folder, const char *name, bool has_consent,
                             SaveClaim *claim, Error *error) {
  // Make the new texts.
  Writer text = {0};
  Writer dialogue = {0};
  MergeLosses losses = {0};
  char models_folder[PATH_SIZE];
  LevelSources sources = level_sources_for(files->path, models_folder);
  const LevelFiles *base = files->level.text ? files : origin;
  bool keeps_dialogue = has_same_dialogue(files, level);
  if (base->level.text)
    losses = level_merge(&text, level, base->level, base->dialogue.text ? &base->dialogue : NULL,
                         &sources);
  else
    level_write(&text, level);
  if (!keeps_dialogue && origin->dialogue.text && has_same_dialogue(origin, level))
    writer_add(&dialogue, "%s", origin->dialogue.text);
  else if (!keeps_dialogue && level->dialogue.count > 0)
    dialogue_write(&dialogue, &level->dialogue);

  // Ask before replacing anything but one's own last save, or losing what was typed by hand.
  bool loses_dialogue = files->dialogue.text && !keeps_dialogue;
  bool is_claimed = text_same_name(claim->name, name);
  bool is_own = is_claimed && files->level.text &&
                claim->digest == digest_of(files->level.text, files->dialogue.text);
  bool loses_typing = losses.props || losses.comments || losses.whole_file;
  SaveOutcome outcome = SAVE_FAILED;
  if (files->level.text && !has_consent && (!is_own || loses_typing)) {
    describe_replacing(name, is_claimed && !is_own, losses, loses_dialogue, error);
    outcome = SAVE_NEEDS_CONSENT;
  } else if (!files->level.text && loses_dialogue) {
    error_write(error, "%s belongs to no level; move it, or choose another name",
                files->dialogue_path);
  } else if ((!files->level.text || keep_replaced(folder, files->path, error)) &&
             write_files(files, &text, &dialogue, keeps_dialogue, error)) {
    text_copy(claim->name, NAME_SIZE, name);
    claim->digest = digest_of(text.text, keeps_dialogue ? files->dialogue.text : dialogue.text);
    outcome = SAVE_DONE;
  }
  free(text.text);
  free(dialogue.text);
  return outcome;
}

SaveOutcome level_save(const Level *level, const char *folder, const char *name, bool has_consent,
                       SaveClaim *claim, Error *error) {
  return level_save_as(level, "", folder, name, has_consent, claim, error);
}

SaveOutcome level_save_as(const Level *level, const char *origin, const char *folder,
                          const char *name, bool has_consent, SaveClaim *claim, Error *error) {
  char stem[NAME_SIZE];
  char levels[PATH_SIZE];
  char path[PATH_SIZE];
  text_format(levels, sizeof levels, "%s/levels", folder);
  if (!saved_name(name, stem, error) || !folder_make(levels, error))
    return SAVE_FAILED;
  if (level_locate_shipped(stem, path) && !content_find(levels, YAML_ENDINGS, stem, path)) {
    error_write(error, "'%s' comes with the game; choose another name", stem);
    return SAVE_FAILED;
  }

  // The lock makes the check and the write one step, even against another process.
  int lock = file_lock(levels);
  LevelFiles files = {0};
  LevelFiles original = {0};
  if (!content_find(levels, YAML_ENDINGS, stem, files.path))
    text_format(files.path, PATH_SIZE, "%s/%s.yaml", levels, stem);
  text_copy(original.path, PATH_SIZE, origin);
  if (origin[0])
    read_files(&original, error); // Without it, the level is written afresh.
  SaveOutcome outcome = read_files(&files, error) ? save_over(&files, &original, level, levels,
                                                              stem, has_consent, claim, error)
                                                  : SAVE_FAILED;
  release_files(&files);
  release_files(&original);
  file_unlock(lock);
  return outcome;
}

bool level_delete(const char *folder, const char *name, Error *error) {
  char levels[PATH_SIZE];
  char path[PATH_SIZE];
  char dialogue[PATH_SIZE];
  text_format(levels, sizeof levels, "%s/levels", folder);
  int lock = file_lock(levels);
  bool is_deleted =
      (content_find(levels, YAML_ENDINGS, name, path) ||
       error_set(error, "'%s' is not a saved level, so it cannot be deleted", name)) &&
      keep_replaced(levels, path, error) &&
      (file_remove(path) || error_set(error, "cannot remove %s", path));
  if (is_deleted && content_find_companion(path, "dialogue", dialogue))
    file_remove(dialogue);
  file_unlock(lock);
  return is_deleted;
}

bool level_write_file(const Level *level, const char *path, Error *error) {
  LevelFiles files = {0};
  Writer text = {0};
  Writer dialogue = {0};
  text_copy(files.path, PATH_SIZE, path);
  content_find_companion(path, "dialogue", files.dialogue_path);
  level_write(&text, level);
  if (level->dialogue.count > 0)
    dialogue_write(&dialogue, &level->dialogue);
  bool is_written = write_files(&files, &text, &dialogue, false, error);
  free(text.text);
  free(dialogue.text);
  return is_written;
}

void template_list(FileNames *names) {
  char folder[PATH_SIZE];
  names->count = 0;
  user_path(folder, USER_DATA, "templates");
  content_list(folder, YAML_ENDINGS, names, (Warnings){0});
  asset_path(folder, "templates");
  content_list(folder, YAML_ENDINGS, names, (Warnings){0});
}

bool template_load(Edit *group, const char *name, Error *error) {
  char own[PATH_SIZE];
  char shipped[PATH_SIZE];
  char path[PATH_SIZE];
  user_path(own, USER_DATA, "templates");
  asset_path(shipped, "templates");
  if (!content_find(own, YAML_ENDINGS, name, path) &&
      !content_find(shipped, YAML_ENDINGS, name, path))
    return error_set(error, "there is no template '%.40s'", name);

  Source source;
  bool loaded = source_read(&source, path, error) && group_from_yaml(group, source, error);
  source_release(&source);
  return loaded;
}

SaveOutcome template_save(const Edit *group, const char *name, bool has_consent, Error *error) {
  char stem[NAME_SIZE];
  char folder[PATH_SIZE];
  char path[PATH_SIZE];
  user_path(folder, USER_DATA, "templates");
  if (!saved_name(name, stem, error))
    return SAVE_FAILED;
  bool exists = content_find(folder, YAML_ENDINGS, stem, path);
  if (exists && !has_consent) {
    error_write(error, "There is already a template '%s'.", stem);
    return SAVE_NEEDS_CONSENT;
  }

  if (!exists)
    text_format(path, sizeof path, "%s/%s.yaml", folder, stem);
  Writer writer = {0};
  group_write(&writer, group);
  bool is_saved =
      (!exists || keep_replaced(folder, path, error)) && save_text(&writer, path, error);
  free(writer.text);
  return is_saved ? SAVE_DONE : SAVE_FAILED;
}
