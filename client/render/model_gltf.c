// A glTF file's triangles, with their base and vertex colours. Textures and bones are left out.
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <string.h>

#include "client/render/model_formats.h"
#include "common/base/text.h"
#include "common/os/files.h"

static Vec3 to_vec(struct aiVector3D v) {
  return (Vec3){v.x, v.y, v.z};
}

// glTF's colours are linear.
static uint32_t shade(uint32_t rgb, struct aiColor4D a, struct aiColor4D b) {
  const double linear[] = {a.b * b.b, a.g * b.g, a.r * b.r};
  uint32_t result = 0;
  for (int i = 0; i < 3; i++)
    result |=
        (uint32_t)real_round((rgb >> 8 * i & 0xff) * pow(real_clamp(linear[i], 0, 1), 1 / 2.2))
        << 8 * i;
  return result;
}

static void add_mesh(Mesh *mesh, const struct aiScene *scene, const struct aiMesh *from,
                     Paint paint) {
  const struct aiColor4D white = {1, 1, 1, 1};
  struct aiColor4D base = white;
  aiGetMaterialColor(scene->mMaterials[from->mMaterialIndex], AI_MATKEY_BASE_COLOR, &base);
  int first = mesh->vertex_count;
  uint32_t rgb = paint.rgb;
  for (unsigned i = 0; i < from->mNumVertices; i++) {
    Vec3 at = to_vec(from->mVertices[i]);
    paint.rgb = shade(rgb, base, from->mColors[0] ? from->mColors[0][i] : white);
    mesh_vertex(mesh, &paint, at, from->mNormals ? to_vec(from->mNormals[i]) : VEC_UP,
                (Point2){at.x + at.z, at.y + at.z});
  }
  for (const struct aiFace *face = from->mFaces; face < from->mFaces + from->mNumFaces; face++)
    if (face->mNumIndices == 3)
      mesh_triangle(mesh, first + (int)face->mIndices[0], first + (int)face->mIndices[1],
                    first + (int)face->mIndices[2]);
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

bool model_is_gltf(const char *path) {
  const char *ending = strrchr(path, '.');
  return ending && (text_same_name(ending, ".glb") || text_same_name(ending, ".gltf"));
}

bool model_read_gltf(Mesh *mesh, const char *path, Paint paint, Error *error) {
  if (!model_is_gltf(path))
    return error_set(error, "%s: only .glb and .gltf files are read", path);
  Source source; // Read only for its limit on size, and its messages.
  if (!source_read(&source, path, error))
    return false;
  source_release(&source);
  const struct aiScene *scene =
      aiImportFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
  if (scene && count_triangles(scene, scene->mRootNode) > MODEL_MAX_TRIANGLES) {
    aiReleaseImport(scene);
    return error_set(error, "%s: too many triangles; the limit is %d", path, MODEL_MAX_TRIANGLES);
  }
  if (scene) // If this fails, it releases the scene.
    scene = aiApplyPostProcessing(scene, aiProcess_PreTransformVertices | aiProcess_GenNormals);
  if (!scene)
    return error_set(error, "%s: not usable as glTF: %s", path, aiGetErrorString());
  for (unsigned i = 0; i < scene->mNumMeshes; i++)
    add_mesh(mesh, scene, scene->mMeshes[i], paint);
  aiReleaseImport(scene);
  return true;
}
