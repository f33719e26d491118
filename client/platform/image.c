#include "client/platform/image.h"

#include <stb_image.h>
#include <stb_image_resize.h>

bool image_decode_square(const void *bytes, size_t size, int side, unsigned char *texels,
                         Error *error) {
  int width;
  int height;
  if (!stbi_info_from_memory(bytes, (int)size, &width, &height, NULL))
    return error_set(error, "it is not a PNG or a JPEG");
  if (width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE)
    return error_set(error, "it is %d by %d pixels; the limit is %d", width, height,
                     IMAGE_MAX_SIDE);

  unsigned char *pixels = stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, 4);
  bool is_decoded =
      pixels && stbir_resize_uint8(pixels, width, height, 0, texels, side, side, 0, 4);
  stbi_image_free(pixels);
  return is_decoded || error_set(error, "it is damaged");
}
