#pragma once

#include "core/error.h"

// Saves rows of pixels, the top row first, as file_save does. `channels` is 3 for RGB and 4 for RGBA.
bool png_save(const char *path, const void *pixels, int width, int height, int channels, Error *error);
