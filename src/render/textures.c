#include "render/textures.h"

#include "core/arena.h"
#include "core/embedded.h"
#include "core/error.h"
#include "render/mipmaps.h"
#include "render/targets.h"

#include <stb_image.h>
#include <stdio.h>
#include <string.h>

const char *const texture_names[TEXTURE_COUNT] = {"none",  "brick", "ashlar", "slate", "planks",  "pane",
                                                  "rock",  "grass", "sand",   "snow",  "asphalt", "gravel",
                                                  "water", "tuft",  "fern",   "sprig"};

// Ground is seen at a glance, where the mipmap that GL would choose is far too blurred across the view.
static const float sharpening_levels = 0.8f;

enum { LAYER_TEXELS = TEXTURE_SIZE * TEXTURE_SIZE };

typedef struct {
    stbi_uc *pixels;
    int width, height;
} Picture;

static Picture decode(const char *name, const char *suffix) {
    char path[64];
    snprintf(path, sizeof path, "assets/textures/%s%s.png", name, suffix);
    const EmbeddedFile *file = embedded_file(path);
    Picture picture = {0};
    picture.pixels = stbi_load_from_memory((const stbi_uc *)file->data, (int)embedded_size(file),
                                           &picture.width, &picture.height, NULL, 4);
    if (!picture.pixels) {
        fatal("cannot read %s: %s", path, stbi_failure_reason());
    }
    return picture;
}

static GLuint load_array(const char *suffix) {
    GLuint array = 0;
    glGenTextures(1, &array);
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    Arena arena = {0};
    Colour *texels = ARENA_ARRAY(&arena, Colour, TEXTURE_COUNT * LAYER_TEXELS);
    memset(texels, 128, LAYER_TEXELS * sizeof *texels); // TEXTURE_NONE changes nothing
    for (Texture texture = TEXTURE_NONE + 1; texture < TEXTURE_COUNT; texture++) {
        Picture picture = decode(texture_names[texture], suffix);
        assert(picture.width == TEXTURE_SIZE && picture.height == TEXTURE_SIZE);
        memcpy(&texels[texture * LAYER_TEXELS], picture.pixels, LAYER_TEXELS * sizeof *texels);
        stbi_image_free(picture.pixels);
    }
    mipmaps_upload(GL_TEXTURE_2D_ARRAY, texels, TEXTURE_SIZE, TEXTURE_COUNT);
    arena_free(&arena);
    glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS, -sharpening_levels);
    return array;
}

static GLuint load_clouds(void) {
    Picture picture = decode("clouds", "");
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_bind(UNIT_CLOUDS, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    stbi_image_free(picture.pixels);
    return texture;
}

Textures textures_load(void) {
    return (Textures){.colours = load_array(""), .clouds = load_clouds()};
}

void textures_free(Textures *textures) {
    const GLuint names[] = {textures->colours, textures->finishes, textures->clouds};
    glDeleteTextures(COUNT_OF(names), names);
    *textures = (Textures){0};
}

static void bind_array(TextureUnit unit, GLuint array, GLint filter) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, filter);
}

void textures_bind(Textures *textures, GLint filter, bool with_finishes) {
    if (with_finishes && !textures->finishes) {
        textures->finishes = load_array("_finish");
    }
    bind_array(UNIT_COLOURS, textures->colours, filter);
    bind_array(UNIT_FINISHES, textures->finishes, filter);
    texture_bind(UNIT_CLOUDS, textures->clouds);
}
