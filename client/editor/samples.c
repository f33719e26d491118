#include "client/editor/samples.h"

#include "client/render/thumbnail.h"
#include "common/level/level_equal.h"

Edit sample_of_kind(int32_t kind, const char *model) {
  Blueprint blueprint = blueprint_make(kind);
  const FieldTable *params = &kind_find(kind)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++) {
    const char *text = field->flags & FIELD_MODEL ? model : field->sample;
    Error unused;
    if (text)
      field_parse(field, blueprint.params, text, &unused);
  }
  return edit_copy(&(Edit){.at = &blueprint, .count = 1});
}

uint32_t sample_kind_rgb(int32_t kind) {
  return color_rgb(COLOR_RED + kind % COLOR_PURPLE, 0);
}

TextImage sample_draw(EntityPreview *preview, const Edit *group, int pixels) {
  Mesh mesh = {.library = preview->draw_list.solid.library};
  for (int i = 0; i < group->count; i++) {
    Entity entity = blueprint_entity(&group->at[i]);
    int before = mesh.vertex_count;
    mesh_append(&mesh, entity_preview_mesh(preview, &entity, NULL, (Moment){0}),
                transform_at(VEC_ZERO), 0);
    if (mesh.vertex_count > before)
      continue;

    // What has nothing solid to show gets a frame.
    Bounds bounds = bounds_grow(entity_preview_bounds(preview, &entity), 0.3);
    mesh_cage(&mesh, paint_glowing(sample_kind_rgb(entity.kind), 0.5), bounds,
              0.025 * vec_distance(bounds.low, bounds.high));
  }
  TextImage image = thumbnail_of_whole(&mesh, pixels);
  mesh_release(&mesh);
  return image;
}

void sample_describe(const Edit *group, char *text, size_t size) {
  Entity first = blueprint_entity(group->at);
  Entity last = blueprint_entity(&group->at[group->count - 1]);
  if (group->count > 1 && first.link && entity_links_equal(&first, &last))
    text_format(text, size, "prop '%s'", first.link->prop);
  else if (group->count > 1)
    text_format(text, size, "%d things", group->count);
  else if (kind_of(&first)->placement)
    text_copy(text, size, kind_of(&first)->placement(&first).name);
  else
    text_format(text, size, first.root.id[0] ? "%s '%s'" : "%s", kind_name(first.kind),
                first.root.id);
}
