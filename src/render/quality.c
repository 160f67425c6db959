#include "render/quality.h"

#include "render/budget.h"

#include <string.h>

const char *const preset_names[PRESET_COUNT] = {"low", "medium", "high", "ultra"};
const char *const effect_names[EFFECT_COUNT] = {"shadows",   "ssao", "reflections", "bloom", "motion-blur",
                                                "particles", "fog",  "normal-maps", "lights"};

static const Budget budgets[PRESET_COUNT] = {
    [PRESET_LOW] = {.pixel_scale = 1,
                    .forward = true,
                    .detail = 0.45f,
                    .without = 1U << EFFECT_SHADOWS | 1U << EFFECT_SSAO | 1U << EFFECT_MOTION_BLUR |
                               1U << EFFECT_NORMAL_MAPS | 1U << EFFECT_BLOOM,
                    .light_reach = 0.72f,
                    .light_distance_m = 160,
                    .streak_distance_m = 100},
    [PRESET_MEDIUM] = {.pixel_scale = 1,
                       .detail = 0.7f,
                       .without = 1U << EFFECT_SSAO | 1U << EFFECT_MOTION_BLUR,
                       .shading = 1,
                       .cascade_count = 2,
                       .cascade_texels = 1024,
                       .cascade_radii_m = {16, 64},
                       .sky_texels = 128,
                       .light_reach = 0.85f,
                       .light_distance_m = 400,
                       .streak_distance_m = 150},
    [PRESET_HIGH] = {.pixel_scale = 1,
                     .detail = 1,
                     .shading = 2,
                     .cascade_count = 3,
                     .cascade_texels = 1024,
                     .cascade_radii_m = {12, 38, 120},
                     .sky_texels = 128,
                     .probe_texels = 128,
                     .light_reach = 0.85f,
                     .light_distance_m = 700,
                     .streak_distance_m = 200},
    [PRESET_ULTRA] = {.pixel_scale = 2,
                      .detail = 1.7f,
                      .blend_mipmaps = true,
                      .shading = 2,
                      .cascade_count = 4,
                      .cascade_texels = 2048,
                      .cascade_radii_m = {12, 38, 120, 400},
                      .sky_texels = 256,
                      .probe_texels = 512,
                      .light_reach = 1,
                      .light_distance_m = 1200,
                      .streak_distance_m = 300},
};

const Budget *budget_of(Quality quality) {
    assert(quality.preset < PRESET_COUNT);
    return &budgets[quality.preset];
}

bool quality_has(Quality quality, Effect effect) {
    return !((quality.without | budget_of(quality)->without) & 1U << effect);
}

float quality_detail(Quality quality) {
    return budget_of(quality)->detail;
}

bool quality_is_software(const char *renderer_name) {
    static const char *const words[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strstr(renderer_name, words[i])) {
            return true;
        }
    }
    return false;
}

Preset quality_preset_for(const char *renderer_name) {
    if (quality_is_software(renderer_name)) {
        return PRESET_LOW;
    }
    // The first match wins.
    static const struct {
        const char *word;
        Preset preset;
    } known[] = {
        {"SVGA3D", PRESET_LOW},  {"V3D", PRESET_LOW},      {"Mali", PRESET_LOW},
        {"RTX", PRESET_ULTRA},   {"GeForce", PRESET_HIGH}, {"NVIDIA", PRESET_HIGH},
        {"Radeon", PRESET_HIGH}, {"Arc", PRESET_HIGH},     {"Apple", PRESET_HIGH},
    };
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (strstr(renderer_name, known[i].word)) {
            return known[i].preset;
        }
    }
    return PRESET_MEDIUM;
}
