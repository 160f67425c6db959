// Uploads a picture with its mipmaps. glGenerateMipmap would make a software rasteriser compile shaders, and
// hold up the launch by a tenth of a second.
#pragma once

#include "core/mesh.h"

#include <glad/gl.h>

// To the bound GL_TEXTURE_2D or GL_TEXTURE_2D_ARRAY. The layers are square, a power of two wide, and are
// overwritten.
void mipmaps_upload(GLenum kind, Colour *texels, int size, int layers);
