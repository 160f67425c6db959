#include "compiler/files.h"
#include "compiler/source.h"
#include "level/frequency.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
#include <assimp/scene.h>
#include <ctype.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { LARGEST_PICTURE = 8192, CHANNELS = 4, FREQUENCY_GLOW = 16 };
// The specular exponent of a mirror, as Blender writes it.
static const float mirror_shininess = 1000;

static bool is_word_edge(const char *name, const char *at) {
    int before = at == name ? 0 : (unsigned char)at[-1], after = (unsigned char)at[0];
    return !isalpha(before) || !isalpha(after) || (islower(before) && isupper(after));
}

bool name_has_word(const char *name, const char *word) {
    for (const char *at = strcasestr(name, word); at; at = strcasestr(at + 1, word)) {
        if (is_word_edge(name, at) && is_word_edge(name, at + strlen(word))) {
            return true;
        }
    }
    return false;
}

// stb_image takes a TGA that ends early, and leaves the rest of its pixels unset.
static bool is_cut_tga(FileMap file, size_t pixel_count) {
    enum {
        ID_SIZE,
        HAS_PALETTE,
        TYPE,
        PALETTE_COUNT = 5,
        PALETTE_BITS = 7,
        PIXEL_BITS = 16,
        HEADER_SIZE = 18
    };
    enum { TYPE_HAS_RUNS = 8, RUN_REPEATS = 128 };
    const uint8_t *bytes = file.bytes;
    if (file.size < HEADER_SIZE || bytes[HAS_PALETTE] > 1) { // no other format has 0 or 1 there
        return false;
    }
    size_t colours = (size_t)bytes[HAS_PALETTE] * (bytes[PALETTE_COUNT] | bytes[PALETTE_COUNT + 1] << 8);
    size_t at = HEADER_SIZE + bytes[ID_SIZE] + colours * ((bytes[PALETTE_BITS] + 7) / 8);
    size_t pixel_size = (bytes[PIXEL_BITS] + 7) / 8, done = 0;
    while ((bytes[TYPE] & TYPE_HAS_RUNS) && done < pixel_count && at < file.size) {
        size_t run = bytes[at] % RUN_REPEATS + 1;
        at += 1 + (bytes[at] & RUN_REPEATS ? 1 : run) * pixel_size;
        done += run;
    }
    return at + (done < pixel_count ? pixel_count - done : 0) * pixel_size > file.size;
}

static bool decode(FileMap file, Arena *arena, Skin *skin, Error *error) {
    int width = 0, height = 0, channels = 0;
    if (stbi_info_from_memory(file.bytes, (int)file.size, &width, &height, &channels) &&
        max_int(width, height) > LARGEST_PICTURE) {
        return error_set(error, "the texture %s is larger than the limit of %d pixels a side",
                         skin->reference, LARGEST_PICTURE);
    }
    uint8_t *pixels = stbi_load_from_memory(file.bytes, (int)file.size, &width, &height, &channels, CHANNELS);
    if (!pixels || width == 0 || height == 0 || is_cut_tga(file, (size_t)width * height)) {
        stbi_image_free(pixels);
        return error_set(error, "the texture %s is not a readable PNG, JPEG or TGA", skin->reference);
    }
    skin->width = min_int(width, MODEL_MAX_SKIN_SIDE);
    skin->height = min_int(height, MODEL_MAX_SKIN_SIDE);
    int count = skin->width * skin->height;
    skin->texels = ARENA_ARRAY(arena, Colour, count);
    if (count == width * height) {
        memcpy(skin->texels, pixels, count * sizeof(Colour));
    } else {
        stbir_resize_uint8(pixels, width, height, 0, &skin->texels->r, skin->width, skin->height, 0,
                           CHANNELS);
    }
    stbi_image_free(pixels);
    // Paint programs save a full alpha channel unasked, and nobody means a mirror by it.
    for (int i = 0; i < count; i++) {
        skin->has_gloss |= skin->texels[i].a < UINT8_MAX;
    }
    return true;
}

static bool read_skin(const Source *source, const struct aiScene *scene, Skin *skin, Error *error) {
    if (skin->reference[0] == '*') {
        unsigned long index = strtoul(skin->reference + 1, NULL, 10);
        const struct aiTexture *inner = index < scene->mNumTextures ? scene->mTextures[index] : NULL;
        snprintf(skin->reference, sizeof skin->reference, "*%lu", index);
        return decode(inner ? (FileMap){inner->pcData, inner->mWidth} : (FileMap){0}, source->arena, skin,
                      error);
    }
    char path[PATH_SIZE];
    if (!files_find(source->desc->path, skin->reference, path)) {
        return error_set(error, "cannot find the texture %s", skin->reference);
    }
    FileMap file = {0};
    bool read = file_map(path, SOURCE_MAX_BYTES, &file, error) && decode(file, source->arena, skin, error);
    file_unmap(file);
    return read;
}

static bool find_skin(Source *source, const struct aiScene *scene, const struct aiMaterial *material,
                      Look *look, Error *error) {
    struct aiString reference;
    look->skin = MODEL_NONE;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE_DIFFUSE(0), &reference) != aiReturn_SUCCESS) {
        return true;
    }
    for (look->skin = 0; look->skin < source->skin_count; look->skin++) {
        if (strcmp(source->skins[look->skin].reference, reference.data) == 0) {
            return true;
        }
    }
    if (source->skin_count == MODEL_MAX_SKINS) {
        return error_set(error, "its texture is past the limit of %d", MODEL_MAX_SKINS);
    }
    Skin *skin = &source->skins[source->skin_count++];
    snprintf(skin->reference, sizeof skin->reference, "%s", reference.data);
    return read_skin(source, scene, skin, error);
}

static uint8_t byte_of(float share) {
    return (uint8_t)lroundf(UINT8_MAX * fminf(fmaxf(share, 0), 1));
}

static uint8_t srgb_of(float linear) {
    return byte_of(linear <= 0.0031308f ? 12.92f * linear : 1.055f * powf(linear, 1 / 2.4f) - 0.055f);
}

static float number_of(const struct aiMaterial *material, const char *key, unsigned type, unsigned index,
                       float otherwise) {
    aiGetMaterialFloatArray(material, key, type, index, &otherwise, NULL);
    return otherwise;
}

// In glTF, the base colour's alpha counts only if the material asks for it.
static float opacity_of(const struct aiMaterial *material) {
    struct aiString mode = {0};
    aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    return strcmp(mode.data, "OPAQUE") == 0 ? 1 : number_of(material, AI_MATKEY_OPACITY, 1);
}

// Only glTF has a base colour. An OBJ's texture stands in for its colour, where glTF's multiplies it.
static Vertex finish_of(const struct aiMaterial *material, const Skin *skin) {
    struct aiColor4D colour = {1, 1, 1, 1}, emitted = {0};
    bool is_gltf = aiGetMaterialColor(material, AI_MATKEY_BASE_COLOR, &colour) == aiReturn_SUCCESS;
    if (!is_gltf && !skin) {
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    }
    struct aiString glow_map;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE_EMISSIVE(0), &glow_map) != aiReturn_SUCCESS) {
        aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &emitted);
    }
    float gloss = is_gltf ? 1 - number_of(material, AI_MATKEY_ROUGHNESS_FACTOR, 1)
                          : sqrtf(number_of(material, AI_MATKEY_SHININESS, 0) / mirror_shininess);
    return (Vertex){.colour = {srgb_of(fmaxf(colour.r, emitted.r)), srgb_of(fmaxf(colour.g, emitted.g)),
                               srgb_of(fmaxf(colour.b, emitted.b)), byte_of(opacity_of(material))},
                    .gloss = skin && skin->has_gloss ? UINT8_MAX : byte_of(gloss),
                    .glow = byte_of(fmaxf(emitted.r, fmaxf(emitted.g, emitted.b)))};
}

static bool read_frequency(const char *name, Look *look, Error *error) {
    int found = 0;
    for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
        if (name_has_word(name, frequency_names[frequency])) {
            look->frequency = frequency;
            found++;
        }
    }
    return found <= 1 || error_set(error, "its name has more than one frequency");
}

static bool read_look(Source *source, const struct aiScene *scene, int index, Error *error) {
    const struct aiMaterial *material = scene->mMaterials[index];
    Look *look = &source->looks[index];
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    bool is_car = source->header.kind == MODEL_CAR;
    if (!find_skin(source, scene, material, look, error) ||
        !(is_car || read_frequency(name.data, look, error))) {
        char context[sizeof name.data + 16];
        snprintf(context, sizeof context, "material %s", name.data);
        return error_within(error, context);
    }
    look->vertex = finish_of(material, look->skin == MODEL_NONE ? NULL : &source->skins[look->skin]);
    if (is_car && name_has_word(name.data, "paint")) {
        look->finish = MODEL_FINISH_PAINT;
        look->vertex.colour = colour_from_hex(0xffffff);
        look->vertex.tint = UINT8_MAX;
    } else if (look->vertex.colour.a < UINT8_MAX) {
        look->finish = MODEL_FINISH_GLASS;
    }
    if (look->frequency != FREQUENCY_WHITE) { // its colour is the game's to give, as players may change those
        look->vertex.colour = (Colour){UINT8_MAX, UINT8_MAX, UINT8_MAX, look->vertex.colour.a};
        look->vertex.tint = UINT8_MAX;
        look->vertex.glow = max_int(look->vertex.glow, FREQUENCY_GLOW);
    }
    return true;
}

bool import_materials(Source *source, const struct aiScene *scene, Error *error) {
    source->look_count = (int)scene->mNumMaterials;
    source->looks = ARENA_ARRAY(source->arena, Look, source->look_count);
    bool *used = ARENA_ARRAY(source->arena, bool, source->look_count);
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        used[scene->mMeshes[i]->mMaterialIndex] = true;
    }
    for (int i = 0; i < source->look_count; i++) {
        if (used[i] && !read_look(source, scene, i, error)) {
            return false;
        }
    }
    return true;
}
