#include "client/editor/palette.h"

#include <string.h>

#include "client/editor/samples.h"
#include "common/level/props.h"

const char *const PAGE_NAMES[PAGE_COUNT] = {"Blocks", "Moving",  "Traps",     "Signals",
                                            "Goals",  "Scenery", "Templates", "This level"};

static void add(PaletteItems *items, PaletteItem item, const char *name) {
  text_copy(item.name, sizeof item.name, name);
  if (items->count < PALETTE_MAX_ITEMS)
    items->at[items->count++] = item;
}

void palette_list(PaletteItems *items, const Builder *builder) {
  // A kind that shows a model is listed once for each model.
  const Models *models = builder_models(builder);
  for (int32_t number = 1; number < KIND_LIMIT; number++) {
    const Kind *kind = kind_find(number);
    if (kind && !kind->placement)
      add(items, (PaletteItem){ITEM_KIND, (int)kind->category, number, .help = kind->help},
          kind_name(number));
    for (int i = 0; kind && kind->placement && i < models_count(models); i++)
      add(items, (PaletteItem){ITEM_MODEL, (int)kind->category, number, .help = "A model."},
          models_name(models, i));
  }

  FileNames templates;
  template_list(&templates);
  add(items,
      (PaletteItem){ITEM_BLADE_RUN, PAGE_TEMPLATES,
                    .help = "A row of blades that only a well-timed sprint gets through."},
      "blade run");
  for (int i = 0; i < templates.count; i++)
    add(items,
        (PaletteItem){ITEM_TEMPLATE, PAGE_TEMPLATES,
                      .help = "A template. Each placing gets signals of its own."},
        templates.at[i]);

  Props props = props_of(builder->game->replica->level);
  for (int i = 0; i < props.count; i++)
    add(items,
        (PaletteItem){ITEM_PROP, PAGE_OWN, .help = "A prop. Changing one copy changes them all."},
        props.at[i].name);
  props_release(&props);
  for (int i = 0; i < BAG_SIZE && builder->bag[i].count > 0; i++) {
    char name[2 * NAME_SIZE];
    sample_describe(&builder->bag[i], name, sizeof name);
    add(items,
        (PaletteItem){ITEM_MINED, PAGE_OWN, i,
                      .help = "You removed it. It remembers its settings."},
        name);
  }
}

int palette_match(const PaletteItem *item, const char *words) {
  char wanted[2 * NAME_SIZE];
  char name[2 * NAME_SIZE];
  text_to_name(wanted, sizeof wanted, words);
  text_to_name(name, sizeof name, item->name);
  if (strcmp(name, wanted) == 0)
    return PALETTE_BEST_MATCH;
  if (wanted[0] && strstr(name, wanted))
    return strstr(name, wanted) == name ? PALETTE_BEST_MATCH - 1 : PALETTE_BEST_MATCH - 2;
  return item->type == ITEM_KIND && text_holds(item->help, words);
}

static bool make_prop(const Level *level, const char *name, Edit *group, Error *error) {
  Props props = props_of(level);
  const Prop *prop = props_find(&props, name);
  bool is_made = prop || error_set(error, "the level no longer has the prop '%s'", name);
  for (int i = 0; is_made && i < prop->count; i++)
    is_made = edit_add(group, &prop->parts[i], error);
  props_release(&props);
  return is_made;
}

bool palette_make(const PaletteItem *item, const Builder *builder, Edit *group, Error *error) {
  *group = (Edit){0};
  if (item->type == ITEM_TEMPLATE)
    return template_load(group, item->name, error);
  if (item->type == ITEM_PROP)
    return make_prop(builder->game->replica->level, item->name, group, error);
  if (item->type == ITEM_BLADE_RUN) { // Only for its picture.
    static const char ROW[] = "entities: [{kind: blade, at: [0, 0, 0]}, {kind: blade, at: [0, 0, "
                              "2]}, {kind: blade, at: [0, 0, 4]}]";
    return group_from_yaml(group, (Source){item->name, ROW, sizeof ROW - 1}, error);
  }
  *group = item->type == ITEM_MINED ? edit_copy(&builder->bag[item->number])
                                    : sample_of_kind(item->number, item->name);
  return true;
}
