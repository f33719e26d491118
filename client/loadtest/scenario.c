#include "client/loadtest/scenario.h"

#include <string.h>

#include "client/loadtest/level_advice.h"
#include "common/content/level_files.h"

static const Field scenario_fields[] = {
    FIELD(1, Scenario, churn, RANGE(0, 1e7), .unit = "seconds"),
};
static const FieldTable scenario_table = FIELD_TABLE(Scenario, scenario_fields);

static const Field stage_fields[] = {
    FIELD(1, Stage, bots, RANGE(0, MOST_BOTS), .flags = FIELD_REQUIRED),
    FIELD(2, Stage, seconds, RANGE(0, 1e6), .flags = FIELD_REQUIRED),
};
static const FieldTable stage_table = FIELD_TABLE(Stage, stage_fields);

static const Field level_fields[] = {
    FIELD(1, MixedLevel, level, .flags = FIELD_REQUIRED),
    FIELD(2, MixedLevel, share, .initial = {1}, RANGE(0.001, 1e6)),
    FIELD(3, MixedLevel, wander, .initial = {0}),
};
static const FieldTable mixed_level_table = FIELD_TABLE(MixedLevel, level_fields);

static bool expect_list(const Document *document, const Node *list, int most, Error *error) {
  if (!document_expect(document, list, NODE_LIST, error))
    return false;
  if (list->count <= most)
    return true;
  error_write(error, "there may be at most %d", most);
  return document_blame(document, list, error);
}

static bool read_stages(Scenario *scenario, const Document *document, Error *error) {
  const Node *list = node_find(document->root, "stages");
  if (list && !expect_list(document, list, SCENARIO_MAX_STAGES, error))
    return false;
  for (const Node *node = list ? list->first : NULL; node; node = node->next) {
    Binding binding = {&stage_table, &scenario->stages[scenario->stage_count++]};
    if (!document_read(document, node, &binding, 1, NULL, error))
      return false;
  }
  if (scenario_most_bots(scenario) > 0 && scenario_seconds(scenario) > 0)
    return true;
  error_write(error, "it needs stages with some bots and some seconds, such as "
                     "stages: [{bots: 100, seconds: 30}]");
  return document_blame(document, list ? list : document->root, error);
}

// A path counts from the scenario's own folder.
static bool load_level(Scenario *scenario, MixedLevel *mixed, const char *beside, Error *error) {
  char path[PATH_SIZE];
  const char *slash = strrchr(beside, '/');
  bool is_path = strpbrk(mixed->level, "./") != NULL;
  int folder_length = is_path && slash && mixed->level[0] != '/' ? (int)(slash + 1 - beside) : 0;
  text_format(path, sizeof path, "%.*s%s", folder_length, beside, mixed->level);

  Level *level = level_load(path, error);
  if (!level)
    return advise_own_copy(error, path);
  text_copy(mixed->key, sizeof mixed->key, level->key);
  mixed->seats = level->seat_count;
  bool is_usable = mixed->wander || route_book_add(&scenario->routes, path, level, error);
  level_destroy(level);
  return is_usable || advise_wandering(error, "`wander: true`");
}

static bool read_levels(Scenario *scenario, const Document *document, bool all_wander,
                        Error *error) {
  const Node *list = node_find(document->root, "levels");
  if (list && !expect_list(document, list, SCENARIO_MAX_LEVELS, error))
    return false;
  for (const Node *node = list ? list->first : NULL; node; node = node->next) {
    MixedLevel *mixed = &scenario->levels[scenario->level_count++];
    if (!document_read(document, node, &(Binding){&mixed_level_table, mixed}, 1, NULL, error))
      return false;
    mixed->wander |= all_wander;
    if (!load_level(scenario, mixed, document->name, error))
      return document_blame(document, node, error);
  }
  return true;
}

static bool check_churn(const Scenario *scenario, const Document *document, Error *error) {
  if (scenario->churn == 0 || scenario->churn >= 1)
    return true;
  error_write(error, "give 0 for none, or at least 1 second");
  return document_blame(document, node_find(document->root, "churn"), error);
}

bool scenario_parse(Scenario *scenario, Source source, bool all_wander, Error *error) {
  static const char *const others[] = {"format", "stages", "levels", NULL};
  memset(scenario, 0, sizeof *scenario);
  Document document;
  bool is_read = document_parse(&document, source, error) &&
                 document_check_format(&document, SCENARIO_FORMAT, error) &&
                 document_read(&document, document.root, &(Binding){&scenario_table, scenario}, 1,
                               others, error) &&
                 check_churn(scenario, &document, error) &&
                 read_stages(scenario, &document, error) &&
                 read_levels(scenario, &document, all_wander, error);
  document_release(&document);
  return is_read;
}

void scenario_release(Scenario *scenario) {
  route_book_release(&scenario->routes);
}

int scenario_most_bots(const Scenario *scenario) {
  int most = 0;
  for (int i = 0; i < scenario->stage_count; i++)
    if (scenario->stages[i].bots > most)
      most = scenario->stages[i].bots;
  return most;
}

double scenario_seconds(const Scenario *scenario) {
  double seconds = 0;
  for (int i = 0; i < scenario->stage_count; i++)
    seconds += scenario->stages[i].seconds;
  return seconds;
}

int scenario_bots_at(const Scenario *scenario, double seconds) {
  int bots = 0;
  for (int i = 0; i < scenario->stage_count; i++) {
    const Stage *stage = &scenario->stages[i];
    if (seconds < stage->seconds)
      return (int)ceil(bots + (stage->bots - bots) * seconds / stage->seconds);
    seconds -= stage->seconds;
    bots = stage->bots;
  }
  return bots;
}

void scenario_deal_levels(const Scenario *scenario, int *levels, int bot_count) {
  double dealt[SCENARIO_MAX_LEVELS] = {0}; // Bots, for each unit of share.
  for (int bot = 0; bot < bot_count;) {
    int neediest = 0;
    for (int i = 1; i < scenario->level_count; i++)
      if (dealt[i] < dealt[neediest])
        neediest = i;

    const MixedLevel *mixed = &scenario->levels[neediest];
    dealt[neediest] += mixed->seats / mixed->share;
    for (int seat = 0; seat < mixed->seats && bot < bot_count; seat++)
      levels[bot++] = neediest;
  }
}
