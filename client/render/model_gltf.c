// A glTF file's triangles in its rest pose, with their colours and base textures.
#include <assimp/GltfMaterial.h>
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "client/platform/image.h"
#include "client/render/gltf_features.h"
#include "client/render/model_formats.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/files.h"

static Vec3 to_vec(struct aiVector3D v) {
  return (Vec3){v.x, v.y, v.z};
}

// Multiplies an sRGB colour by two of glTF's, which are linear.
static uint32_t shade(uint32_t rgb, struct aiColor4D a, struct aiColor4D b) {
  const double linear[] = {a.b * b.b, a.g * b.g, a.r * b.r};
  uint32_t result = 0;
  for (int i = 0; i < 3; i++)
    result |=
        (uint32_t)real_round((rgb >> 8 * i & 0xff) * pow(real_clamp(linear[i], 0, 1), 1 / 2.2))
        << 8 * i;
  return result;
}

typedef struct Import {
  Mesh *mesh;
  const struct aiScene *scene;
  const char *path;
  Paint paint;
  char picture_names[MODEL_MAX_PICTURES][PATH_SIZE]; // Of the mesh's pictures.
  Error *error;
} Import;

static Transform to_transform(const struct aiMatrix4x4 *m) {
  return (Transform){
      {m->a4, m->b4, m->c4}, {m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}};
}

static Transform node_transform(const struct aiNode *node) {
  Transform transform = to_transform(&node->mTransformation);
  for (node = node->mParent; node; node = node->mParent) {
    Transform parent = to_transform(&node->mTransformation);
    transform = transform_compose(&parent, transform);
  }
  return transform;
}

// A name is "*N" for a texture inside the file, or else a file beside it.
static bool decode_picture(const Import *import, const char *name, unsigned char *texels) {
  unsigned long index = name[0] == '*' ? strtoul(name + 1, NULL, 10) : ULONG_MAX;
  if (index < import->scene->mNumTextures) {
    const struct aiTexture *texture = import->scene->mTextures[index];
    return image_decode_square(texture->pcData, texture->mWidth, PICTURE_PIXELS, texels,
                               import->error);
  }

  char relative[PATH_SIZE] = "";
  for (size_t length = 0; *name && length + 1 < sizeof relative; length++) { // It is a URI.
    bool is_escape = name[0] == '%' && strspn(name + 1, "0123456789abcdefABCDEF") >= 2;
    relative[length] = is_escape ? (char)strtol((char[]){name[1], name[2], 0}, NULL, 16) : *name;
    name += is_escape ? 3 : 1;
  }
  char path[PATH_SIZE];
  model_path_beside(path, import->path, relative);
  Source source;
  bool is_decoded =
      source_read(&source, path, import->error) &&
      image_decode_square(source.text, source.size, PICTURE_PIXELS, texels, import->error);
  source_release(&source);
  return is_decoded;
}

// The material's picture counted from 1, or 0 if it has none, or -1 after an error.
static int find_picture(Import *import, const struct aiMaterial *material, unsigned *uv_set) {
  struct aiString name;
  if (aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &name, NULL, uv_set, NULL, NULL,
                           NULL, NULL) != aiReturn_SUCCESS)
    return 0;
  Pictures *pictures = &import->mesh->pictures;
  for (int i = 0; i < pictures->count; i++)
    if (strcmp(import->picture_names[i], name.data) == 0)
      return i + 1;
  if (pictures->count == MODEL_MAX_PICTURES) {
    error_write(import->error, "too many textures; the limit is %d", MODEL_MAX_PICTURES);
    return -1;
  }

  text_copy(import->picture_names[pictures->count], PATH_SIZE, name.data);
  unsigned char *texels = pictures_add(pictures);
  if (!decode_picture(import, name.data, texels)) {
    error_write_before(import->error, "texture %.60s: ", name.data);
    return -1;
  }
  struct aiString mode = {0};
  aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &mode);
  for (int i = 3; i < PICTURE_BYTES && strcmp(mode.data, "OPAQUE") == 0; i += 4)
    texels[i] = UINT8_MAX;
  return pictures->count;
}

// A skinned mesh ignores its own node. Each vertex follows its bones, as they stand at rest.
static void pose_by_bones(Mesh *part, const struct aiMesh *from) {
  // The weighted sums of each vertex's position and normal.
  Vec3(*sums)[2] = memory_alloc(from->mNumVertices, sizeof *sums);
  for (unsigned i = 0; i < from->mNumBones; i++) {
    const struct aiBone *bone = from->mBones[i];
    Transform joint = bone->mNode ? node_transform(bone->mNode) : transform_at(VEC_ZERO);
    Transform skin = transform_compose(&joint, to_transform(&bone->mOffsetMatrix));
    for (const struct aiVertexWeight *each = bone->mWeights;
         each < bone->mWeights + bone->mNumWeights; each++) {
      Vec3 *sum = sums[each->mVertexId];
      sum[0] = vec_step(sum[0], transform_point(&skin, to_vec(from->mVertices[each->mVertexId])),
                        each->mWeight);
      sum[1] = vec_step(sum[1], transform_direction(&skin, to_vec(from->mNormals[each->mVertexId])),
                        each->mWeight);
    }
  }
  for (int i = 0; i < part->vertex_count; i++)
    for (int axis = 0; axis < 3; axis++) {
      part->vertices[i].position[axis] = (float)vec_component(sums[i][0], axis);
      part->vertices[i].normal[axis] = (float)vec_component(vec_unit(sums[i][1]), axis);
    }
  free(sums);
}

static void add_back_faces(Mesh *mesh, int first_vertex, int first_index) {
  int count = mesh->vertex_count - first_vertex;
  mesh->vertices = memory_reserve(mesh->vertices, &mesh->vertex_capacity,
                                  mesh->vertex_count + count, sizeof(Vertex));
  for (int i = 0; i < count; i++) {
    Vertex *back = &mesh->vertices[mesh->vertex_count++];
    *back = mesh->vertices[first_vertex + i];
    for (int axis = 0; axis < 3; axis++)
      back->normal[axis] = -back->normal[axis];
  }
  for (int i = first_index, end = mesh->index_count; i < end; i += 3)
    mesh_triangle(mesh, (int)mesh->indices[i] + count, (int)mesh->indices[i + 2] + count,
                  (int)mesh->indices[i + 1] + count);
}

static void add_vertices(Mesh *part, const struct aiMesh *from, const struct aiMaterial *material,
                         Paint paint, int picture, unsigned uv_set) {
  const struct aiColor4D white = {1, 1, 1, 1};
  struct aiColor4D base = white;
  aiGetMaterialColor(material, AI_MATKEY_BASE_COLOR, &base);
  const struct aiVector3D *uvs =
      picture && uv_set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? from->mTextureCoords[uv_set] : NULL;
  uint32_t rgb = paint.rgb;
  for (unsigned i = 0; i < from->mNumVertices; i++) {
    Vec3 at = to_vec(from->mVertices[i]);
    paint.rgb = shade(rgb, base, from->mColors[0] ? from->mColors[0][i] : white);
    mesh_vertex(part, &paint, at, to_vec(from->mNormals[i]), (Point2){at.x + at.z, at.y + at.z});
    if (!uvs || !isfinite(uvs[i].x) || !isfinite(uvs[i].y))
      continue;
    Vertex *vertex = &part->vertices[i];
    vertex->uv[0] = uvs[i].x;
    vertex->uv[1] = 1 - uvs[i].y; // The importer counts up from the bottom.
    vertex->surface[SURFACE_PICTURE] = (uint8_t)picture;
  }
}

static bool add_mesh(Import *import, const struct aiMesh *from, const struct aiNode *node) {
  if (!from->mNormals) // It has only points or lines.
    return true;
  const struct aiMaterial *material = import->scene->mMaterials[from->mMaterialIndex];
  unsigned uv_set = 0;
  int picture = find_picture(import, material, &uv_set);
  if (picture < 0)
    return false;

  Mesh part = {0};
  add_vertices(&part, from, material, import->paint, picture, uv_set);
  for (const struct aiFace *face = from->mFaces; face < from->mFaces + from->mNumFaces; face++)
    if (face->mNumIndices == 3)
      mesh_triangle(&part, (int)face->mIndices[0], (int)face->mIndices[1], (int)face->mIndices[2]);
  if (from->mNumBones > 0)
    pose_by_bones(&part, from);

  int first_vertex = import->mesh->vertex_count;
  int first_index = import->mesh->index_count;
  mesh_append(import->mesh, &part,
              from->mNumBones > 0 ? transform_at(VEC_ZERO) : node_transform(node), 0);
  mesh_release(&part);
  int is_double_sided = 0;
  aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &is_double_sided, NULL);
  if (is_double_sided)
    add_back_faces(import->mesh, first_vertex, first_index);
  return true;
}

static bool add_node(Import *import, const struct aiNode *node) {
  bool ok = true;
  for (unsigned i = 0; ok && i < node->mNumMeshes; i++)
    ok = add_mesh(import, import->scene->mMeshes[node->mMeshes[i]], node);
  for (unsigned i = 0; ok && i < node->mNumChildren; i++)
    ok = add_node(import, node->mChildren[i]);
  return ok;
}

// What the scene comes to once each node has a copy of its meshes. Loose vertices count too.
static uint64_t count_triangles(const struct aiScene *scene, const struct aiNode *node) {
  uint64_t count = 0;
  for (unsigned i = 0; i < node->mNumMeshes; i++) {
    const struct aiMesh *mesh = scene->mMeshes[node->mMeshes[i]];
    count += mesh->mNumFaces > mesh->mNumVertices / 3 ? mesh->mNumFaces : mesh->mNumVertices / 3;
  }
  for (unsigned i = 0; i < node->mNumChildren; i++)
    count += count_triangles(scene, node->mChildren[i]);
  return count;
}

bool model_read_gltf(Mesh *mesh, const char *path, Paint paint, Error *error) {
  if (!model_is_gltf(path))
    return error_set(error, "%s: only .glb and .gltf files are read", path);
  Source source;
  if (!source_read(&source, path, error))
    return false;
  bool is_usable = gltf_check_features(source, error);
  source_release(&source);
  if (!is_usable)
    return false;

  const struct aiScene *scene =
      aiImportFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
  if (scene && count_triangles(scene, scene->mRootNode) > MODEL_MAX_TRIANGLES) {
    aiReleaseImport(scene);
    return error_set(error, "%s: too many triangles; the limit is %d", path, MODEL_MAX_TRIANGLES);
  }
  if (scene) // If this fails, it releases the scene.
    scene = aiApplyPostProcessing(scene, aiProcess_GenNormals | aiProcess_PopulateArmatureData |
                                             aiProcess_TransformUVCoords);
  if (!scene)
    return error_set(error, "%s: not usable as glTF: %s", path, aiGetErrorString());
  Import import = {.mesh = mesh, .scene = scene, .path = path, .paint = paint, .error = error};
  bool is_read = add_node(&import, scene->mRootNode);
  aiReleaseImport(scene);
  return is_read || error_prefix(error, "%s: ", path);
}
