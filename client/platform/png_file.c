#include "client/platform/png_file.h"

#include <errno.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <string.h>

static void write_bytes(void *file, void *bytes, int size) {
  fwrite(bytes, 1, (size_t)size, file);
}

bool png_file_write(const char *path, const unsigned char *pixels, int width, int height,
                    Error *error) {
  FILE *file = fopen(path, "wb");
  if (!file)
    return error_set(error, "cannot write %s: %s", path, strerror(errno));
  stbi_flip_vertically_on_write(1);
  bool written = stbi_write_png_to_func(write_bytes, file, width, height, 3, pixels, width * 3) &&
                 !ferror(file);
  return (fclose(file) == 0 && written) ||
         error_set(error, "cannot write %s: %s", path, strerror(errno));
}
