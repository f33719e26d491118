#include "common/level/model_solids.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/trig.h"
#include "common/kinds/block.h"

static const double GRID = 1e4; // Results are rounded, so that every machine's are the same.
static const double SMALLEST = 0.002;

static const char *const forms[] = {"box", "ramp", "cylinder", "ball", NULL}; // As in ShapeForm.

static const Field solid_fields[] = {
    FIELD(1, ModelSolid, shape, .choices = forms, .flags = FIELD_REQUIRED),
    FIELD(2, ModelSolid, at, RANGE(-1000, 1000)),
    FIELD(3, ModelSolid, rotate, ANY_ANGLE),
    FIELD(4, ModelSolid, size, .initial = {1, 1, 1}, RANGE(0.001, 1000)),
    FIELD(5, ModelSolid, material, ANY_MATERIAL),
};
static const FieldTable solid_table = FIELD_TABLE(ModelSolid, solid_fields);

bool model_solids_read(const Document *document, ModelSolids *solids, Error *error) {
  const Node *list = node_find(document->root, "solids");
  solids->count = 0;
  if (list && (list->type != NODE_LIST || list->count > MODEL_MAX_SOLIDS)) {
    error_write(error, "it takes a list of up to %d", MODEL_MAX_SOLIDS);
    return document_blame(document, list, error);
  }
  for (const Node *node = list ? list->first : NULL; node; node = node->next)
    if (!document_read(document, node, &(Binding){&solid_table, &solids->at[solids->count++]}, 1,
                       NULL, error))
      return false;
  return true;
}

// Each model's file is read once for a level or an edit.
typedef struct SolidsCache {
  const ModelSource *source;
  int count;
  char names[SOLID_MODELS_MAX][NAME_SIZE];
  ModelSolids *solids[SOLID_MODELS_MAX];
} SolidsCache;

static void cache_release(SolidsCache *cache) {
  while (cache->count > 0)
    free(cache->solids[--cache->count]);
}

// NULL after an error.
static const ModelSolids *solids_of(SolidsCache *cache, const Entity *entity, Error *error) {
  static const ModelSolids NONE = {0};
  if (!cache->source || !kind_of(entity)->placement || !kind_of(entity)->placement(entity).is_solid)
    return &NONE;

  const char *name = kind_of(entity)->placement(entity).name;
  for (int i = 0; i < cache->count; i++)
    if (strcmp(cache->names[i], name) == 0)
      return cache->solids[i];
  if (cache->count == SOLID_MODELS_MAX) {
    error_write(error, "too many different solid models; the limit is %d", SOLID_MODELS_MAX);
    return NULL;
  }
  text_copy(cache->names[cache->count], NAME_SIZE, name);
  ModelSolids *solids = cache->solids[cache->count++] = memory_alloc(1, sizeof *solids);
  return cache->source->find(cache->source->context, name, solids, error) ? solids : NULL;
}

static Vec3 rounded(Vec3 v) {
  return (Vec3){real_round(v.x * GRID) / GRID, real_round(v.y * GRID) / GRID,
                real_round(v.z * GRID) / GRID};
}

// The turns about x, then y, then z that give this frame.
static Vec3 euler_degrees(const Transform *frame) {
  double level = hypot(frame->x.x, frame->x.y);
  Vec3 radians = {atan2(frame->y.z, frame->z.z), atan2(-frame->x.z, level),
                  atan2(frame->x.y, frame->x.x)};
  if (level < 1e-9) // A quarter turn about y makes the other two axes one.
    radians = (Vec3){atan2(-frame->z.y, frame->y.y), radians.y, 0};
  return vec_scale(radians, 1 / RADIANS_PER_DEGREE);
}

static bool make_block(const Entity *model, const ModelSolids *solids, int piece, Blueprint *block,
                       Error *error) {
  const ModelSolid *solid = &solids->at[piece];
  ModelPlacement placement = kind_of(model)->placement(model);
  Transform root = root_transform(&model->root);
  Transform tilt = transform_rotated(VEC_ZERO, placement.rotate);
  Transform local = transform_compose(
      &tilt, transform_rotated(vec_scale(solid->at, placement.scale), solid->rotate));
  Vec3 size = rounded(vec_scale(solid->size, placement.scale));
  size = (Vec3){real_max(size.x, SMALLEST), real_max(size.y, SMALLEST), real_max(size.z, SMALLEST)};

  BlockParams params;
  *block = (Blueprint){.uid = derived_uid(model->uid, piece), .root.yaw = model->root.yaw};
  block->kind = block_make_unseen(&params, (ShapeForm)solid->shape, size,
                                  rounded(euler_degrees(&local)), solid->material);
  memcpy(block->params, &params, sizeof params);
  if (!block->kind)
    return error_set(error, "scale: it makes a collision shape of '%s' too large", placement.name);
  return field_set_vec(fields_find_name(&root_table, "at"), &block->root,
                       rounded(transform_point(&root, local.origin)), error) ||
         error_prefix(error, "a collision shape of '%s' is out of the world: ", placement.name);
}

static bool add_to_level(Level *level, Entity model, SolidsCache *cache, Error *error) {
  const ModelSolids *solids = solids_of(cache, &model, error);
  for (int piece = 0; solids && piece < solids->count; piece++) {
    Blueprint block;
    void *params;
    Entity *entity = make_block(&model, solids, piece, &block, error)
                         ? level_add(level, block.kind, &params, error)
                         : NULL;
    if (!entity)
      return false;
    entity->uid = block.uid;
    entity->root = block.root;
    entity->line = model.line;
    memcpy(params, block.params, kind_of(entity)->params.size);
  }
  return solids != NULL;
}

bool level_add_model_solids(Level *level, const ModelSource *models, int *line, Error *error) {
  SolidsCache cache = {.source = models};
  bool ok = true;
  for (int i = 0, authored = level->entity_count; ok && i < authored; i++) {
    *line = level->entities[i].line;
    ok = add_to_level(level, level->entities[i], &cache, error);
  }
  cache_release(&cache);
  return ok;
}

// Adds, replaces and removes the shapes of one changed entity.
static bool add_to_edit(Edit *edit, Blueprint changed, const Level *level, SolidsCache *cache,
                        Error *error) {
  Entity model = blueprint_entity(&changed);
  const ModelSolids *solids = changed.kind ? solids_of(cache, &model, error) : &(ModelSolids){0};
  for (int piece = 0; solids && piece < MODEL_MAX_SOLIDS; piece++) {
    Blueprint block = {.uid = derived_uid(changed.uid, piece)};
    bool exists = level_find_uid(level, block.uid) != NULL;
    if (piece < solids->count && !make_block(&model, solids, piece, &block, error))
      return false;
    block.is_new = !exists;
    if ((exists || block.kind) && !edit_add(edit, &block, error))
      return error_prefix(error, "with the models' collision shapes, there are ");
  }
  return solids != NULL;
}

bool edit_add_model_solids(Edit *edit, const Level *level, const ModelSource *models,
                           Error *error) {
  int authored = 0;
  for (int i = 0; i < edit->count; i++)
    if (edit->at[i].uid < FIRST_DERIVED_UID)
      edit->at[authored++] = edit->at[i];
  edit->count = authored;

  SolidsCache cache = {.source = models};
  bool ok = true;
  for (int i = 0; ok && i < authored; i++)
    ok =
        edit->at[i].uid > LAST_AUTHORED_UID || add_to_edit(edit, edit->at[i], level, &cache, error);
  cache_release(&cache);
  return ok;
}
