#include "client/game/model_packing.h"

#include <stdlib.h>
#include <string.h>

enum {
  PAIR_MAX = 65535,
  PAIR_ZERO = 32768,
  BYTE_ZERO = 128,
  NORMAL_STEPS = 127,
  SHRINK = PICTURE_PIXELS / PACK_PICTURE_PIXELS,
};

_Static_assert((int)PACK_MAX_MODELS <= (int)SHARED_MODELS_MAX, "the library holds a whole pack");

// A pair is a 16-bit number, as two bytes with the low one first.
static void pair_write(uint8_t pair[2], double value) {
  unsigned whole = (unsigned)real_clamp(real_round(value), 0, PAIR_MAX);
  pair[0] = (uint8_t)whole;
  pair[1] = (uint8_t)(whole >> 8);
}

static void find_bounds(const Mesh *mesh, PackedModel *model) {
  Vec3 low = {WORLD_EXTENT / 2, WORLD_EXTENT / 2, WORLD_EXTENT / 2};
  Vec3 high = vec_scale(low, -1);
  double reach = low.x;
  for (int i = 0; i < mesh->vertex_count; i++) {
    const float *at = mesh->vertices[i].position;
    Vec3 point = {real_clamp(at[0], -reach, reach), real_clamp(at[1], -reach, reach),
                  real_clamp(at[2], -reach, reach)};
    low = vec_min(low, point);
    high = vec_max(high, point);
  }
  model->low = low;
  model->size = vec_max(vec_sub(high, low), (Vec3){0.001, 0.001, 0.001});
}

static PackedVertex pack_vertex(const Vertex *vertex, const PackedModel *model) {
  PackedVertex packed = {.pattern = vertex->surface[0],
                         .glow = vertex->surface[1],
                         .takes_tint = vertex->surface[2],
                         .picture = vertex->surface[3]};
  const double low[] = {model->low.x, model->low.y, model->low.z};
  const double size[] = {model->size.x, model->size.y, model->size.z};
  for (int axis = 0; axis < 3; axis++) {
    pair_write(packed.position[axis], (vertex->position[axis] - low[axis]) / size[axis] * PAIR_MAX);
    packed.normal[axis] =
        (uint8_t)(BYTE_ZERO + real_round(real_clamp(vertex->normal[axis], -1, 1) * NORMAL_STEPS));
  }
  for (int axis = 0; axis < 2; axis++)
    pair_write(packed.uv[axis], PAIR_ZERO + (double)vertex->uv[axis] * PACK_UV_STEPS);
  memcpy(packed.color, vertex->color, sizeof packed.color);
  return packed;
}

static Vertex unpack_vertex(const PackedVertex *packed, const PackedModel *model) {
  Vertex vertex = {.surface = {packed->pattern < PATTERN_COUNT ? packed->pattern : PATTERN_PLAIN,
                               packed->glow, packed->takes_tint, packed->picture}};
  const double low[] = {model->low.x, model->low.y, model->low.z};
  const double size[] = {model->size.x, model->size.y, model->size.z};
  bool has_normal = false;
  for (int axis = 0; axis < 3; axis++) {
    vertex.position[axis] =
        (float)(low[axis] + size[axis] * pair_read(packed->position[axis]) / PAIR_MAX);
    vertex.normal[axis] = (float)(packed->normal[axis] - BYTE_ZERO) / NORMAL_STEPS;
    has_normal |= packed->normal[axis] != BYTE_ZERO;
  }
  if (!has_normal)
    vertex.normal[1] = 1;
  for (int axis = 0; axis < 2; axis++)
    vertex.uv[axis] = (float)((int)pair_read(packed->uv[axis]) - PAIR_ZERO) / PACK_UV_STEPS;
  memcpy(vertex.color, packed->color, sizeof vertex.color);
  return vertex;
}

// The byte of a packed picture that covers this byte of a full one.
static size_t packed_byte(size_t byte) {
  size_t pixel = byte / 4;
  return (pixel / PICTURE_PIXELS / SHRINK * PACK_PICTURE_PIXELS + pixel % PICTURE_PIXELS / SHRINK) *
             4 +
         byte % 4;
}

static void shrink_picture(const uint8_t *full, uint8_t *packed) {
  uint16_t *sums = memory_alloc(PACK_PICTURE_BYTES, sizeof *sums);
  for (size_t byte = 0; byte < PICTURE_BYTES; byte++)
    sums[packed_byte(byte)] += full[byte];
  for (size_t byte = 0; byte < PACK_PICTURE_BYTES; byte++)
    packed[byte] = (uint8_t)(sums[byte] / (SHRINK * SHRINK));
  free(sums);
}

static void enlarge_picture(const uint8_t *packed, uint8_t *full) {
  for (size_t byte = 0; byte < PICTURE_BYTES; byte++)
    full[byte] = packed[packed_byte(byte)];
}

bool pack_builder_add(PackBuilder *builder, const char *name, const Mesh *mesh, Error *error) {
  ModelPack *pack = &builder->pack;
  if (pack->count == PACK_MAX_MODELS)
    return error_set(error, "it uses over %d models of your own", PACK_MAX_MODELS);
  PackedModel *model = &pack->at[pack->count++];
  text_copy(model->name, sizeof model->name, name);
  find_bounds(mesh, model);

  size_t vertex_count = (size_t)mesh->vertex_count;
  PackedVertex *vertices = arena_alloc(&builder->arena, vertex_count, sizeof *vertices);
  for (size_t i = 0; i < vertex_count; i++)
    vertices[i] = pack_vertex(&mesh->vertices[i], model);
  model->vertices = (Bytes){vertices, vertex_count * sizeof *vertices};

  size_t index_count = (size_t)mesh->index_count;
  uint8_t *indices = arena_alloc(&builder->arena, index_count, 2);
  for (size_t i = 0; i < index_count; i++)
    pair_write(indices + 2 * i, mesh->indices[i]);
  model->indices = (Bytes){indices, 2 * index_count};

  size_t picture_count = (size_t)mesh->pictures.count;
  uint8_t *pictures = arena_alloc(&builder->arena, picture_count, PACK_PICTURE_BYTES);
  for (size_t i = 0; i < picture_count; i++)
    shrink_picture(mesh->pictures.texels + i * PICTURE_BYTES, pictures + i * PACK_PICTURE_BYTES);
  model->pictures = (Bytes){pictures, picture_count * PACK_PICTURE_BYTES};
  return model_pack_check(pack, error);
}

static Mesh unpack_model(const PackedModel *model) {
  int vertex_count = (int)(model->vertices.size / sizeof(PackedVertex));
  int index_count = (int)(model->indices.size / 2);
  Mesh mesh = {.vertices = memory_alloc((size_t)vertex_count + 1, sizeof(Vertex)),
               .indices = memory_alloc((size_t)index_count + 1, sizeof(uint32_t)),
               .vertex_count = vertex_count,
               .vertex_capacity = vertex_count,
               .index_count = index_count,
               .index_capacity = index_count};
  for (int i = 0; i < vertex_count; i++)
    mesh.vertices[i] = unpack_vertex((const PackedVertex *)model->vertices.at + i, model);
  for (size_t i = 0; i < (size_t)index_count; i++)
    mesh.indices[i] = pair_read((const uint8_t *)model->indices.at + 2 * i);
  for (size_t at = 0; at < model->pictures.size; at += PACK_PICTURE_BYTES)
    enlarge_picture((const uint8_t *)model->pictures.at + at, pictures_add(&mesh.pictures));
  return mesh;
}

void models_share(Models *models, Bytes message) {
  ModelPack pack;
  Error error;
  models_clear_shared(models);
  if (message.size == 0 || !model_pack_open(message, &pack, &error))
    return;
  for (int i = 0; i < pack.count; i++)
    models_add_shared(models, pack.at[i].name, unpack_model(&pack.at[i]));
}
