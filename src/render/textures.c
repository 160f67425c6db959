#include "render/textures.h"

#include "core/embedded.h"
#include "core/error.h"
#include "render/targets.h"

#include <stb_image.h>
#include <stdio.h>
#include <string.h>

const char *const texture_names[TEXTURE_COUNT] = {"none",  "brick", "ashlar", "slate", "planks",  "pane",
                                                  "rock",  "grass", "sand",   "snow",  "asphalt", "gravel",
                                                  "water", "tuft",  "fern",   "sprig"};

// Ground is seen at a glance, where the mipmap that GL would choose is far too blurred across the view.
static const float sharpening_levels = 0.8f;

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

static void fill_layer(Texture layer, const void *pixels) {
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, (GLint)layer, TEXTURE_SIZE, TEXTURE_SIZE, 1, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
}

static GLuint load_array(const char *suffix) {
    GLuint array = 0;
    glGenTextures(1, &array);
    glBindTexture(GL_TEXTURE_2D_ARRAY, array);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, TEXTURE_SIZE, TEXTURE_SIZE, TEXTURE_COUNT, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    uint8_t neutral[TEXTURE_SIZE * TEXTURE_SIZE * 4];
    memset(neutral, 128, sizeof neutral);
    fill_layer(TEXTURE_NONE, neutral);
    for (Texture texture = TEXTURE_NONE + 1; texture < TEXTURE_COUNT; texture++) {
        Picture picture = decode(texture_names[texture], suffix);
        assert(picture.width == TEXTURE_SIZE && picture.height == TEXTURE_SIZE);
        fill_layer(texture, picture.pixels);
        stbi_image_free(picture.pixels);
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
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
    return (Textures){load_array(""), load_array("_finish"), load_clouds()};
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

void textures_bind(const Textures *textures, GLint filter) {
    bind_array(UNIT_COLOURS, textures->colours, filter);
    bind_array(UNIT_FINISHES, textures->finishes, filter);
    texture_bind(UNIT_CLOUDS, textures->clouds);
}
