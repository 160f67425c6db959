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
    MASSIFS = 8000,
    DUNES = 10000,
    SPURS = 11000
};

static const float warp_size_m = 420, warp_m = 70;
static const float hill_size_m = 760, hill_height_m = 62;
static const float valley_size_m = 900, valley_depth_m = 24;
static const float cliff_size_m = 600, terrace_m = 26;
static const float crag_size_m = 230, crag_height_m = 15, knoll_height_m = 15, hollow_depth_m = 9;
static const float dune_spacing_m = 84, dune_height_m = 13, dune_field_m = 330, dune_crest = 0.68f;
static const float ridge_size_m = 1700, massif_size_m = 2600, spur_size_m = 760;

static const struct {
    float crags;   // a share of their full height
    float ridge_m; // on the horizon
    float spur_m;  // of the ribs and gullies on those ridges
} reliefs[THEME_COUNT] = {
    [THEME_NIGHT] = {1, 880, 0},
    [THEME_ALPINE] = {0.7f, 1280, 330},
    [THEME_DESERT] = {0.5f, 470, 70},
    [THEME_CAMPUS] = {0, 470, 0},
};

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

// Long windward slopes and short slip faces, in fields with flat pans between.
static float dunes(uint32_t seed, vec2s at) {
    float field = smoothstep(-0.3f, 0.3f, noise_octaves(seed + DUNES, at, dune_field_m, 1, 0));
    float phase = (0.8f * at.x + 0.6f * at.y) / dune_spacing_m +
                  0.8f * noise_octaves(seed + DUNES + 1, at, 2 * dune_spacing_m, 2, 0.35f);
    phase -= floorf(phase);
    float rise = phase < dune_crest ? phase / dune_crest : (1 - phase) / (1 - dune_crest);
    return dune_height_m * field * (square(rise) * (2 - rise) - 0.3f);
}

static float roughness(uint32_t seed, Theme theme, vec2s at) {
    float crags_m = reliefs[theme].crags > 0 ? reliefs[theme].crags * crags(seed, at) : 0;
    return theme == THEME_DESERT ? crags_m + dunes(seed, at) : crags_m;
}

float landform_height(uint32_t seed, Theme theme, vec2s at) {
    return landform_lie(seed, at) + roughness(seed, theme, at);
}

float landform_beyond(uint32_t seed, Theme theme, vec2s at, float beyond_m) {
    float fold = noise_octaves(seed + RIDGES, at, ridge_size_m, 4, 0.42f);
    float crest = fmaxf(1 - 1.2f * sqrtf(square(fold) + 0.003f), 0);
    float rise = 0.2f * smoothstep(0, 1100, beyond_m) + 0.8f * smoothstep(700, 2700, beyond_m);
    // Peaks gather in massifs, with low passes between, or the horizon would be a level wall.
    float massif =
        lerp(0.3f, 1, smoothstep(-0.3f, 0.4f, noise_octaves(seed + MASSIFS, at, massif_size_m, 1, 0)));
    float ridge_m = reliefs[theme].ridge_m * rise * massif * (0.15f + 0.85f * crest * square(crest));
    if (reliefs[theme].spur_m > 0) {
        // Broad shoulders, which the spurs then carve into summits.
        ridge_m += 0.55f * reliefs[theme].ridge_m * rise * massif * crest * (1 - square(crest));
        float rib = 0.1f - fabsf(noise_octaves(seed + SPURS, at, spur_size_m, 3, 0.45f));
        ridge_m += reliefs[theme].spur_m * rib * ramp(0, 0.6f * reliefs[theme].ridge_m, ridge_m);
    }
    float height_m = landform_lie(seed, at) + ridge_m;
    // Far meshes are too coarse for crags.
    float detail = smoothstep(700, 100, beyond_m);
    return detail > 0 ? height_m + detail * roughness(seed, theme, at) : height_m;
}
