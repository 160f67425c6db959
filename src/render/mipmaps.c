#include "render/mipmaps.h"

static void halve(Colour *texels, int size, int layers) {
    Colour *out = texels;
    for (int y = 0; y < size * layers; y += 2) {
        for (int x = 0; x < size; x += 2) {
            const Colour *top = &texels[y * size + x], *bottom = top + size;
            *out++ = (Colour){(top[0].r + top[1].r + bottom[0].r + bottom[1].r + 2) / 4,
                              (top[0].g + top[1].g + bottom[0].g + bottom[1].g + 2) / 4,
                              (top[0].b + top[1].b + bottom[0].b + bottom[1].b + 2) / 4,
                              (top[0].a + top[1].a + bottom[0].a + bottom[1].a + 2) / 4};
        }
    }
}

void mipmaps_upload(GLenum kind, Colour *texels, int size, int layers) {
    for (int level = 0; size > 0; level++, size /= 2) {
        if (level > 0) {
            halve(texels, 2 * size, layers);
        }
        if (kind == GL_TEXTURE_2D_ARRAY) {
            glTexImage3D(kind, level, GL_RGBA8, size, size, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        } else {
            glTexImage2D(kind, level, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        }
    }
}
