#include "os/png.h"

#include "os/file.h"

#include <stb_image_write.h>

typedef struct {
    const char *path;
    Error *error;
    bool saved;
} Destination;

// stb hands over the whole file in one call.
static void save_encoded(void *context, void *data, int size) {
    Destination *destination = context;
    destination->saved = file_save(destination->path, data, (size_t)size, destination->error);
}

bool png_save(const char *path, const void *pixels, int width, int height, int channels, Error *error) {
    Destination destination = {.path = path, .error = error};
    if (!stbi_write_png_to_func(save_encoded, &destination, width, height, channels, pixels, 0)) {
        error_set(error, "%s: not enough memory to encode the picture", path);
    }
    return destination.saved;
}
