// The pictures in assets/textures, which tools/textures makes.
//
// A texture is two files, in which 128 means no change. NAME.png holds colour, and in alpha a cut-out's
// shape. NAME_finish.png holds how far the normal leans right and up, then gloss, then glow.
#pragma once

#include "core/mesh.h"

#include <glad/gl.h>

enum { TEXTURE_SIZE = 256 };
extern const char *const texture_names[TEXTURE_COUNT];

typedef struct {
    GLuint colours, finishes; // arrays with mipmaps, and a layer for each Texture
    GLuint clouds;
} Textures;

Textures textures_load(void);
void textures_free(Textures *textures);
// Binds each to its unit. `filter` is GL's for minifying.
// The finish maps are loaded when they are first wanted.
void textures_bind(Textures *textures, GLint filter, bool with_finishes);
