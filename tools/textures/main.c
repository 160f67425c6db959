// make_textures [--check] FOLDER: writes the game's textures there, or checks that it holds just those
// pixels.
#include "core/arena.h"
#include "recipes.h"
#include "render/textures.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <string.h>

enum { SIZE = TEXTURE_SIZE };

static const Recipe recipes[TEXTURE_COUNT] = {
    [TEXTURE_BRICK] = recipe_brick,     [TEXTURE_ASHLAR] = recipe_ashlar, [TEXTURE_SLATE] = recipe_slate,
    [TEXTURE_PLANKS] = recipe_planks,   [TEXTURE_PANE] = recipe_pane,     [TEXTURE_ROCK] = recipe_rock,
    [TEXTURE_GRASS] = recipe_grass,     [TEXTURE_SAND] = recipe_sand,     [TEXTURE_SNOW] = recipe_snow,
    [TEXTURE_ASPHALT] = recipe_asphalt, [TEXTURE_GRAVEL] = recipe_gravel, [TEXTURE_WATER] = recipe_water,
    [TEXTURE_TUFT] = recipe_tuft,       [TEXTURE_FERN] = recipe_fern,     [TEXTURE_SPRIG] = recipe_sprig,
};

typedef struct {
    const char *folder;
    bool checking, failed;
    Arena arena;
} Job;

static bool file_holds(const char *path, const Colour *texels, int width, int height) {
    int file_width = 0;
    int file_height = 0;
    stbi_uc *pixels = stbi_load(path, &file_width, &file_height, NULL, 4);
    bool same = pixels && file_width == width && file_height == height &&
                memcmp(pixels, texels, sizeof(Colour) * width * height) == 0;
    stbi_image_free(pixels);
    return same;
}

static void deliver(Job *job, const char *name, const char *suffix, const Colour *texels, int width,
                    int height) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s%s.png", job->folder, name, suffix);
    if (job->checking ? !file_holds(path, texels, width, height)
                      : !stbi_write_png(path, width, height, 4, texels, 0)) {
        fprintf(stderr, job->checking ? "%s is not what its recipe gives\n" : "cannot write %s\n", path);
        job->failed = true;
    }
}

// From -1 to 1. Steps that are coarser than a byte's do not show, and halve the files.
static uint8_t centred_byte(float value, int step) {
    return (uint8_t)clamp(128 + step * floorf(value * 128 / step + 0.5f), 0, 255);
}

static void make_material(Job *job, Texture texture) {
    Sample *samples = ARENA_ARRAY(&job->arena, Sample, SIZE * SIZE);
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            samples[y * SIZE + x] = recipes[texture](v2((x + 0.5f) / SIZE, 1 - (y + 0.5f) / SIZE));
        }
    }
    Colour *colours = ARENA_ARRAY(&job->arena, Colour, SIZE * SIZE);
    Colour *finishes = ARENA_ARRAY(&job->arena, Colour, SIZE * SIZE);
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            Sample here = samples[y * SIZE + x];
            float right = samples[y * SIZE + wrap_int(x - 1, SIZE)].height -
                          samples[y * SIZE + wrap_int(x + 1, SIZE)].height;
            float up = samples[wrap_int(y + 1, SIZE) * SIZE + x].height -
                       samples[wrap_int(y - 1, SIZE) * SIZE + x].height;
            int shade = centred_byte(here.shade, 3);
            int warmth = centred_byte(here.warmth, 2) - 128;
            colours[y * SIZE + x] =
                (Colour){clamp_int(shade + warmth, 0, 255), shade, clamp_int(shade - warmth, 0, 255),
                         centred_byte(1 - 2 * here.cut, 16)};
            int step = texture == TEXTURE_PANE ? 1 : 6; // a mirror shows every step
            finishes[y * SIZE + x] =
                (Colour){centred_byte(right * SIZE / 2, step), centred_byte(up * SIZE / 2, step),
                         centred_byte(here.gloss, 16), centred_byte(here.glow, 4)};
        }
    }
    deliver(job, texture_names[texture], "", colours, SIZE, SIZE);
    deliver(job, texture_names[texture], "_finish", finishes, SIZE, SIZE);
}

int main(int count, char **words) {
    Job job = {.folder = words[count - 1], .checking = count > 1 && strcmp(words[1], "--check") == 0};
    if (count != 2 + job.checking || job.folder[0] == '-') {
        fputs("usage: make_textures [--check] FOLDER\n", stderr);
        return 2;
    }
    stbi_write_png_compression_level = 64;
    for (Texture texture = TEXTURE_NONE + 1; texture < TEXTURE_COUNT; texture++) {
        make_material(&job, texture);
    }
    Colour *clouds = ARENA_ARRAY(&job.arena, Colour, CLOUDS_WIDTH * CLOUDS_HEIGHT);
    clouds_paint(clouds);
    deliver(&job, "clouds", "", clouds, CLOUDS_WIDTH, CLOUDS_HEIGHT);
    Colour *icon = ARENA_ARRAY(&job.arena, Colour, ICON_SIZE * ICON_SIZE);
    icon_paint(icon);
    deliver(&job, "icon", "", icon, ICON_SIZE, ICON_SIZE);
    arena_free(&job.arena);
    return job.failed;
}
