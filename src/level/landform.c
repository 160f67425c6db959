#include "level/landform.h"

#include "level/noise.h"

// Each use of noise has a range of seeds to itself.
enum {
    WARP_X = 1000,
    WARP_Y = 2000,
    HILLS = 3000,
    VALLEYS = 4000,
    CLIFFS = 5000,
    RIDGES = 6000,
    CRAGS = 7000,
    MASSIFS = 8000
};

static const float warp_size_m = 420, warp_m = 70;
static const float hill_size_m = 760, hill_height_m = 62;
static const float valley_size_m = 900, valley_depth_m = 24;
static const float cliff_size_m = 600, terrace_m = 26;
static const float crag_size_m = 230, crag_height_m = 15, knoll_height_m = 15, hollow_depth_m = 9;
static const float ridge_size_m = 1700, massif_size_m = 2600, ridge_height_m = 880;

// Hard strata: flat plateaus, with the whole rise of each gathered into a cliff.
static float terraced(float height_m) {
    float strata = height_m / terrace_m;
    float whole = floorf(strata);
    return (whole + smoothstep(0.36f, 0.64f, strata - whole)) * terrace_m;
}

float landform_lie(uint32_t seed, vec2s at) {
    vec2s warped = v2(at.x + warp_m * noise_octaves(seed + WARP_X, at, warp_size_m, 1, 0),
                      at.y + warp_m * noise_octaves(seed + WARP_Y, at, warp_size_m, 1, 0));
    float height_m = hill_height_m * noise_octaves(seed + HILLS, warped, hill_size_m, 5, 0.43f);
    // Where noise crosses zero it draws long winding lines, as rivers do.
    float from_river = fabsf(noise_octaves(seed + VALLEYS, warped, valley_size_m, 1, 0));
    height_m -= valley_depth_m * (1 - smoothstep(0, 0.3f, from_river));
    float hardness = smoothstep(-0.25f, 0.3f, noise_octaves(seed + CLIFFS, at, cliff_size_m, 1, 0));
    return lerp(height_m, terraced(height_m), 0.75f * hardness);
}

static float crags(uint32_t seed, vec2s at) {
    float rock = noise_octaves(seed + CRAGS, at, crag_size_m, 4, 0.5f);
    return crag_height_m * smoothstep(0.27f, 0.45f, rock) + knoll_height_m * smoothstep(0, 1, rock) -
           hollow_depth_m * smoothstep(-0.15f, -0.7f, rock);
}

float landform_height(uint32_t seed, vec2s at) {
    return landform_lie(seed, at) + crags(seed, at);
}

float landform_beyond(uint32_t seed, vec2s at, float beyond_m) {
    float fold = noise_octaves(seed + RIDGES, at, ridge_size_m, 4, 0.42f);
    float crest = fmaxf(1 - 1.2f * sqrtf(square(fold) + 0.003f), 0);
    float rise = 0.2f * smoothstep(0, 1100, beyond_m) + 0.8f * smoothstep(700, 2700, beyond_m);
    // Peaks gather in massifs, with low passes between, or the horizon would be a level wall.
    float massif =
        lerp(0.3f, 1, smoothstep(-0.3f, 0.4f, noise_octaves(seed + MASSIFS, at, massif_size_m, 1, 0)));
    float height_m =
        landform_lie(seed, at) + ridge_height_m * rise * massif * (0.15f + 0.85f * crest * square(crest));
    // Far meshes are too coarse for crags.
    float detail = smoothstep(700, 100, beyond_m);
    return detail > 0 ? height_m + detail * crags(seed, at) : height_m;
}
