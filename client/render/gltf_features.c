#include "client/render/gltf_features.h"

#include <jansson.h>
#include <string.h>

enum { GLB_HEADER_BYTES = 20 }; // The file's own, and that of its first chunk, which is the JSON.

static bool check_extensions(const json_t *root, Error *error) {
  size_t i;
  json_t *extension;
  json_array_foreach(json_object_get(root, "extensionsRequired"), i, extension) {
    const char *name = json_is_string(extension) ? json_string_value(extension) : "";
    if (!strstr(name, "KHR_materials_") && !strstr(name, "KHR_lights_") &&
        strcmp(name, "KHR_texture_transform") != 0)
      return error_set(error,
                       "it needs %.40s, which the game cannot read; export it with no compression "
                       "or quantization, and with PNG or JPEG textures",
                       name);
  }
  return true;
}

static bool check_skins(const json_t *root, Error *error) {
  size_t i;
  json_t *skin;
  json_array_foreach(json_object_get(root, "skins"), i, skin) {
    if (!json_object_get(skin, "inverseBindMatrices"))
      return error_set(error,
                       "a skin has no inverseBindMatrices; export it again, or without skinning");
  }
  return true;
}

bool gltf_check_features(Source source, Error *error) {
  size_t skipped =
      source.size > GLB_HEADER_BYTES && memcmp(source.text, "glTF", 4) == 0 ? GLB_HEADER_BYTES : 0;
  json_t *root =
      json_loadb(source.text + skipped, source.size - skipped, JSON_DISABLE_EOF_CHECK, NULL);

  // If it is not JSON at all, the importer says so.
  bool is_usable = !root || (check_extensions(root, error) && check_skins(root, error));
  json_decref(root);
  return is_usable || error_prefix(error, "%s: ", source.name);
}
