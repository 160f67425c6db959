#include "render/noise.h"

#include "core/arena.h"
#include "core/mesh.h"
#include "core/random.h"
#include "render/mipmaps.h"
#include "render/targets.h"

enum { SIZE = 256 };

static float fade(float t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

// Adds gradient noise that has `cells` cells along each side.
static void add_octave(float *field, int cells, float weight, Random *random, Arena *arena) {
    vec2s *slopes = ARENA_ARRAY(arena, vec2s, cells * cells);
    for (int i = 0; i < cells * cells; i++) {
        slopes[i].x = random_range(random, -1, 1);
        slopes[i].y = random_range(random, -1, 1);
    }
    int span = SIZE / cells;
    for (int y = 0; y < SIZE; y++) {
        const vec2s *south = &slopes[y / span * cells];
        const vec2s *north = &slopes[(y / span + 1) % cells * cells];
        float v = (y % span + 0.5f) / span;
        for (int x = 0; x < SIZE; x++) {
            int west = x / span;
            int east = (west + 1) % cells;
            float u = (x % span + 0.5f) / span;
            float below =
                lerp(glms_vec2_dot(south[west], v2(u, v)), glms_vec2_dot(south[east], v2(u - 1, v)), fade(u));
            float above = lerp(glms_vec2_dot(north[west], v2(u, v - 1)),
                               glms_vec2_dot(north[east], v2(u - 1, v - 1)), fade(u));
            field[y * SIZE + x] += weight * lerp(below, above, fade(v));
        }
    }
}

static const float *fractal(int coarsest_cells, float persistence, Random *random, Arena *arena) {
    float *field = ARENA_ARRAY(arena, float, SIZE *SIZE);
    float weight = 1;
    for (int cells = coarsest_cells; cells < SIZE; cells *= 2) {
        add_octave(field, cells, weight, random, arena);
        weight *= persistence;
    }
    return field;
}

static uint8_t to_byte(float centred) {
    return (uint8_t)clamp(128 + 255 * centred, 0, 255);
}

GLuint noise_texture_create(void) {
    Arena arena = {0};
    Random random = random_stream(0, "noise texture");
    const float *soft = fractal(4, 0.55f, &random, &arena);
    const float *grain = fractal(32, 1.1f, &random, &arena);
    Colour *texels = ARENA_ARRAY(&arena, Colour, SIZE * SIZE);
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            int here = y * SIZE + x;
            float east = soft[y * SIZE + (x + 1) % SIZE] - soft[here];
            float north = soft[(y + 1) % SIZE * SIZE + x] - soft[here];
            texels[here] = (Colour){to_byte(soft[here] * 0.7f), to_byte(east * 6), to_byte(north * 6),
                                    to_byte(grain[here] * 0.45f)};
        }
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_bind(UNIT_NOISE, texture);
    mipmaps_upload(GL_TEXTURE_2D, texels, SIZE, 1);
    arena_free(&arena);
    return texture;
}
