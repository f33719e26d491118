// A model's YAML file, made into a mesh.
#include <stdlib.h>
#include <string.h>

#include "client/render/model_formats.h"
#include "common/base/text.h"
#include "common/level/model_solids.h"
#include "common/os/folders.h"

enum { FORM_BOX, FORM_BALL, FORM_CYLINDER, FORM_LATHE, FORM_SLAB, FORM_CORD, FORM_RING, FORM_GLTF };

static const char *const forms[] = {"box",  "ball", "cylinder", "lathe", "slab",
                                    "cord", "ring", "gltf",     NULL};

typedef struct ModelPart {
  int32_t shape;
  Vec3 at, rotate, size;
  Points outline, path;
  double radius, tip;
  char file[256];
  int32_t color, pattern;
  double glow;
  bool tinted, mirror;
  int32_t copies;
  Vec3 turn, shift;
} ModelPart;

#define NEARBY RANGE(-1000, 1000)

static const Field fields[] = {
    FIELD(1, ModelPart, shape, .choices = forms, .flags = FIELD_REQUIRED),
    FIELD(2, ModelPart, at, NEARBY),
    FIELD(3, ModelPart, rotate, ANY_ANGLE),
    FIELD(4, ModelPart, size, .initial = {1, 1, 1}, RANGE(0.001, 1000)),
    FIELD(5, ModelPart, outline, NEARBY, .flags = FIELD_FLAT),
    FIELD(6, ModelPart, path, NEARBY),
    FIELD(7, ModelPart, radius, .initial = {0.1}, RANGE(0.001, 100)),
    FIELD(8, ModelPart, tip, .initial = {1}, RANGE(0, 100)),
    FIELD(9, ModelPart, file, .flags = 0),
    FIELD(10, ModelPart, color, ANY_COLOR),
    FIELD(11, ModelPart, pattern, .initial = {PATTERN_PLAIN}, .choices = pattern_names),
    FIELD(12, ModelPart, glow, RANGE(0, 1)),
    FIELD(13, ModelPart, tinted, .initial = {false}),
    FIELD(14, ModelPart, mirror, .initial = {false}),
    FIELD(15, ModelPart, copies, .initial = {1}, RANGE(1, 64)),
    FIELD(16, ModelPart, turn, ANY_ANGLE),
    FIELD(17, ModelPart, shift, NEARBY),
};
static const FieldTable part_table = FIELD_TABLE(ModelPart, fields);

static Paint paint_of_part(const ModelPart *part) {
  Paint paint = part->pattern < MATERIAL_COUNT
                    ? paint_of(part->pattern, part->color)
                    : paint_with(color_rgb(part->color, 0xffffff), part->pattern);
  paint.glow = real_max(paint.glow, part->glow);
  paint.tinted = part->tinted;
  return paint;
}

// `file` is beside the model's own.
static bool add_gltf(Mesh *mesh, const ModelPart *part, Paint paint, const char *model_path,
                     Error *error) {
  char path[PATH_SIZE];
  model_path_beside(path, model_path, part->file);
  Mesh raw = {0};
  bool read = model_read_gltf(&raw, path, paint, error);
  mesh_move_pictures(&raw, &mesh->pictures);
  mesh_append(mesh, &raw, transform_scaled(transform_at(VEC_ZERO), part->size), 0);
  mesh_release(&raw);
  return read;
}

static bool add_shape(Mesh *mesh, const ModelPart *part, const char *model_path, Error *error) {
  Transform origin = transform_at(VEC_ZERO);
  Paint paint = paint_of_part(part);
  Point2 outline[POINTS_MAX];
  for (int i = 0; i < part->outline.count; i++)
    outline[i] = (Point2){part->outline.at[i].x, part->outline.at[i].z};
  if ((part->shape == FORM_LATHE || part->shape == FORM_SLAB) && part->outline.count < 2)
    return error_set(error, "outline: a %s takes at least 2 points", forms[part->shape]);
  if (part->shape == FORM_CORD && part->path.count < 2)
    return error_set(error, "path: a cord takes at least 2 points");

  if (part->shape == FORM_BOX)
    mesh_box(mesh, paint, origin, part->size);
  if (part->shape == FORM_BALL)
    mesh_ellipsoid(mesh, paint, origin, vec_scale(part->size, 0.5));
  if (part->shape == FORM_CYLINDER)
    mesh_shape(
        mesh, paint,
        &(Shape){.form = SHAPE_CYLINDER, .transform = origin, .half = vec_scale(part->size, 0.5)});
  if (part->shape == FORM_LATHE)
    mesh_lathe(mesh, paint, origin, outline, part->outline.count);
  if (part->shape == FORM_SLAB)
    mesh_slab(mesh, paint, origin, outline, part->outline.count, part->size.z);
  if (part->shape == FORM_CORD)
    mesh_cord(mesh, paint, part->path.at, part->path.count, part->radius, part->radius * part->tip);
  if (part->shape == FORM_RING)
    mesh_ring(mesh, paint, origin, part->size.x / 2, part->radius);
  return part->shape != FORM_GLTF || add_gltf(mesh, part, paint, model_path, error);
}

static bool add_part(Mesh *mesh, const ModelPart *part, const char *model_path, Error *error) {
  // Build one copy, and check that all of them would fit.
  Mesh shape = {.coarse = mesh->coarse};
  bool made = add_shape(&shape, part, model_path, error);
  mesh_move_pictures(&shape, &mesh->pictures);
  made = made && (mesh->pictures.count <= MODEL_MAX_PICTURES ||
                  error_set(error, "too many textures; the limit is %d", MODEL_MAX_PICTURES));
  int copies = part->copies * (part->mirror ? 2 : 1);
  int64_t indices = mesh->index_count + (int64_t)shape.index_count * copies;
  int64_t vertices = mesh->vertex_count + (int64_t)shape.vertex_count * copies;
  made = made && ((indices > vertices ? indices : vertices) / 3 <= MODEL_MAX_TRIANGLES ||
                  error_set(error, "too many triangles; the limit is %d", MODEL_MAX_TRIANGLES));

  // Place the copies.
  for (int copy = 0; made && copy < part->copies; copy++) {
    Transform series = transform_rotated(vec_scale(part->shift, copy), vec_scale(part->turn, copy));
    Transform place = transform_compose(&series, transform_rotated(part->at, part->rotate));
    Transform flip_x = transform_scaled(transform_at(VEC_ZERO), (Vec3){-1, 1, 1});
    mesh_append(mesh, &shape, place, 0);
    if (part->mirror)
      mesh_append(mesh, &shape, transform_compose(&flip_x, place), 0);
  }
  mesh_release(&shape);
  return made;
}

bool model_parse(Mesh *mesh, Source source, Error *error) {
  static const char *const keys[] = {"format", "parts", "solids", NULL};
  ModelSolids solids; // The server uses them. They are read here for their errors.
  Document document;
  bool ok = document_parse(&document, source, error) &&
            document_check_format(&document, MODEL_FORMAT, error) &&
            document_read(&document, document.root, NULL, 0, keys, error) &&
            model_solids_read(&document, &solids, error);
  const Node *parts = node_find(document.root, "parts");
  if (ok && (!parts || parts->type != NODE_LIST || parts->count > MODEL_MAX_PARTS))
    ok = error_set(error, "%s: parts: it takes a list of up to %d", source.name, MODEL_MAX_PARTS);
  for (const Node *node = ok && parts ? parts->first : NULL; ok && node; node = node->next) {
    ModelPart part;
    ok = document_read(&document, node, &(Binding){&part_table, &part}, 1, NULL, error) &&
         (add_part(mesh, &part, source.name, error) || document_blame(&document, node, error));
  }
  document_release(&document);
  return ok;
}

void model_path_beside(char path[PATH_SIZE], const char *model_path, const char *name) {
  const char *slash = strrchr(model_path, '/');
  text_format(path, PATH_SIZE, "%.*s%s", slash ? (int)(slash - model_path) + 1 : 0, model_path,
              name);
}

bool model_is_gltf(const char *path) {
  const char *ending = strrchr(path, '.');
  return ending && (text_same_name(ending, ".glb") || text_same_name(ending, ".gltf"));
}
