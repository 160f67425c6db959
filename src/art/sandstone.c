#include "art/sandstone.h"

#include "art/colour.h"
#include "art/survey.h"

enum { MOST_COLUMNS = 3 * LANDMARK_MAX_CORNERS };

static Colour stratum(const GroundArt *art, int layer) {
    return art->strata.colours[wrap_int(layer, art->strata.count)];
}

// Joins two closed rings. Every facet has a shade of its own, and ledges hold a dusting of sand.
static void add_band(Builder *builder, const vec3s *lower, const vec3s *upper, int count, Colour colour,
                     const GroundArt *art) {
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        vec3s normal =
            glms_vec3_crossn(glms_vec3_sub(upper[next], lower[i]), glms_vec3_sub(upper[i], lower[next]));
        Colour facet = colour_scale(colour, lerp(0.93f, 1.05f, mottle(count, 0.4f * i, 0)));
        builder->brush = (Brush){.colour = colour_mix(facet, art->meadow, 0.6f * ramp(0.5f, 0.9f, normal.z)),
                                 .texture = TEXTURE_ROCK};
        builder->brush.colour.a = byte_of(lerp(0.55f, 1, ramp(-0.6f, 0.2f, normal.z)));
        builder_quad(builder, lower[i], lower[next], upper[next], upper[i]);
    }
}

typedef struct {
    float height; // a share of the whole
    float inset;  // a share of the way to the middle
    int tier;     // the flutes run unbroken through a tier
    Lod last_lod;
} Ledge;

static void cliff_ring(vec3s *ring, int count, LandmarkKind kind, Ledge ledge) {
    Outline outline = landmark_plan_outline(kind);
    vec3s size = landmark_plans[kind].size;
    for (int i = 0; i < count; i++) {
        float place = (float)i * outline.count / count;
        int corner = (int)place;
        vec2s point = glms_vec2_lerp(outline.corners[corner], outline.corners[(corner + 1) % outline.count],
                                     place - corner);
        float flute = ledge.tier > 0 ? 0.13f * mottle(kind + ledge.tier, 3 * place, 0) : 0;
        float chip = 0.035f * mottle(kind, 3 * place, 40 * ledge.height);
        // The upper tiers have worn back much further on one side than on the other.
        float worn = ledge.tier > 2 ? 0.55f * smoothstep(0.1f, 0.7f, sinf(TAU * i / count + kind)) : 0;
        float inset_m = (ledge.inset + flute + chip) * glm_min(size.x / 2, 0.55f * size.z);
        point = glms_vec2_scale_as(point, glm_max(glms_vec2_norm(point) * (1 - worn) - inset_m, 0.5f));
        float sag = ledge.height > 0 ? 0.03f * mottle(kind + 9, 0.8f * place, ledge.tier) : 0;
        ring[i] = v3(point.x, point.y, (ledge.height - sag) * size.z);
    }
}

Mesh sandstone_cliffs(LandmarkKind kind, Lod lod, const GroundArt *art, Arena *arena) {
    static const Ledge ledges[] = {
        {-0.6f, 0, 0, LOD_HORIZON},     {0.07f, 0, 0, LOD_FAR},         {0.09f, 0.03f, 1, LOD_MIDDLE},
        {0.17f, 0.03f, 1, LOD_HORIZON}, {0.2f, 0.11f, 2, LOD_FAR},      {0.4f, 0.13f, 2, LOD_HORIZON},
        {0.45f, 0.15f, 2, LOD_FAR},     {0.66f, 0.16f, 2, LOD_HORIZON}, {0.68f, 0.12f, 2, LOD_MIDDLE},
        {0.74f, 0.13f, 2, LOD_HORIZON}, {0.79f, 0.25f, 3, LOD_HORIZON}, {0.91f, 0.28f, 3, LOD_FAR},
        {0.92f, 0.22f, 3, LOD_MIDDLE},  {0.99f, 0.24f, 3, LOD_HORIZON}, {1.02f, 9, 3, LOD_HORIZON},
    };
    static const int column_counts[LOD_COUNT] = {MOST_COLUMNS, MOST_COLUMNS, 30, 15};
    int count = kind == LANDMARK_SPIRE ? max_int(column_counts[lod] / 3, 10) : column_counts[lod];
    Builder builder = builder_start(arena);
    vec3s rings[2][MOST_COLUMNS];
    for (int i = 0, row = 0; i < COUNT_OF(ledges); i++) {
        if (lod > ledges[i].last_lod) {
            continue;
        }
        cliff_ring(rings[row % 2], count, kind, ledges[i]);
        if (row > 0) {
            add_band(&builder, rings[1 - row % 2], rings[row % 2], count, stratum(art, i), art);
        }
        row++;
    }
    return builder.mesh;
}

Mesh sandstone_talus(LandmarkKind kind, const GroundArt *art, Arena *arena) {
    static const vec2s slope[] = {
        {{1.9f, -TALUS_DEPTH}}, {{0.75f, -0.42f}}, {{0.3f, -0.17f}}, {{-0.04f, 0.05f}}};
    Outline outline = landmark_plan_outline(kind);
    float height_m = landmark_plans[kind].size.z;
    Builder builder = builder_start(arena);
    vec3s rings[COUNT_OF(slope)][LANDMARK_MAX_CORNERS];
    for (int row = 0; row < COUNT_OF(slope); row++) {
        for (int i = 0; i < outline.count; i++) {
            float out_m = slope[row].x * height_m * lerp(0.75f, 1.2f, mottle(kind, i, 0));
            vec2s point = glms_vec2_scale_as(outline.corners[i], glms_vec2_norm(outline.corners[i]) + out_m);
            rings[row][i] = v3(point.x, point.y, slope[row].y * height_m);
        }
        if (row > 0) {
            Colour colour = colour_mix(art->highland, art->rock, row / 3.0f);
            add_band(&builder, rings[row - 1], rings[row], outline.count, colour, art);
        }
    }
    return builder.mesh;
}

typedef struct {
    vec2s ring; // (radius, height)
    Lod last_lod;
} Course;

enum { HOODOO_COURSES = 13 };

// Soft layers wasted to a neck under a hard cap.
static const Course capped_hoodoo[HOODOO_COURSES] = {
    {{{1.6f, -0.2f}}, LOD_HORIZON},  {{{1.08f, 0.1f}}, LOD_MIDDLE},  {{{1.0f, 0.26f}}, LOD_FAR},
    {{{0.8f, 0.28f}}, LOD_NEAR},     {{{0.84f, 0.44f}}, LOD_MIDDLE}, {{{0.92f, 0.46f}}, LOD_NEAR},
    {{{0.86f, 0.55f}}, LOD_MIDDLE},  {{{0.62f, 0.58f}}, LOD_MIDDLE}, {{{0.66f, 0.72f}}, LOD_NEAR},
    {{{0.42f, 0.87f}}, LOD_HORIZON}, {{{1.05f, 0.9f}}, LOD_FAR},     {{{0.95f, 0.97f}}, LOD_MIDDLE},
    {{{0, 1}}, LOD_HORIZON},
};

// One that has lost its cap, and is wearing down in steps.
static const Course bare_hoodoo[HOODOO_COURSES] = {
    {{{1.6f, -0.2f}}, LOD_HORIZON}, {{{1.15f, 0.08f}}, LOD_MIDDLE},  {{{0.98f, 0.2f}}, LOD_NEAR},
    {{{1.1f, 0.24f}}, LOD_MIDDLE},  {{{1.05f, 0.4f}}, LOD_FAR},      {{{0.82f, 0.43f}}, LOD_MIDDLE},
    {{{0.95f, 0.5f}}, LOD_NEAR},    {{{0.88f, 0.66f}}, LOD_HORIZON}, {{{0.55f, 0.7f}}, LOD_MIDDLE},
    {{{0.66f, 0.77f}}, LOD_NEAR},   {{{0.6f, 0.88f}}, LOD_FAR},      {{{0.36f, 0.97f}}, LOD_MIDDLE},
    {{{0, 1}}, LOD_HORIZON},
};

void sandstone_add_hoodoo(Builder *builder, Lod lod, bool capped, const GroundArt *art, Random *random) {
    const Course *profile = capped ? capped_hoodoo : bare_hoodoo;
    static const int side_counts[LOD_COUNT] = {7, 5, 4, 3};
    int sides = side_counts[lod];
    uint32_t seed = random_bits(random);
    vec3s rings[2][7];
    for (int i = 0, row = 0; i < HOODOO_COURSES; i++) {
        if (lod > profile[i].last_lod) {
            continue;
        }
        vec2s ring = profile[i].ring;
        for (int side = 0; side < sides; side++) {
            float angle = TAU * side / sides;
            float radius = HOODOO_RADIUS * ring.x * lerp(0.6f, 1.3f, mottle(seed, 1.3f * angle, 4 * ring.y));
            float lean = 0.2f * ring.y * (mottle(seed + 1, 3 * ring.y, 0) - 0.5f);
            rings[row % 2][side] =
                v3(radius * cosf(angle) + lean, radius * sinf(angle), ring.y + 0.12f * radius * cosf(angle));
        }
        if (row > 0) {
            add_band(builder, rings[1 - row % 2], rings[row % 2], sides, stratum(art, i), art);
        }
        row++;
    }
}

void sandstone_add_arch(Builder *builder, float half_span_m, float height_m, const GroundArt *art) {
    enum { RINGS = 31, SIDES = 8 };
    vec3s rings[2][SIDES];
    for (int row = 0; row < RINGS; row++) {
        float along = (float)row / (RINGS - 1);
        float angle = lerp(-0.3f, PI + 0.3f, along);
        // Squarer than an ellipse, slim at the crown and heavier on one shoulder.
        float across = -copysignf(powf(fabsf(cosf(angle)), 0.7f), cosf(angle));
        float rise = sinf(angle);
        float bulk_m = 1.3f + 1.5f * expf(-square((along - 0.27f) / 0.12f)) +
                       0.9f * expf(-square((along - 0.78f) / 0.1f));
        for (int side = 0; side < SIDES; side++) {
            float turn = TAU * side / SIDES;
            float rough = lerp(0.6f, 1.35f, mottle(3, 0.9f * side, 0.8f * row));
            float out_m = bulk_m * (rough * sinf(turn) + 1) - 1.15f;
            rings[row % 2][side] = v3(-(bulk_m + 0.4f) * rough * cosf(turn),
                                      across * half_span_m - cosf(angle) * out_m, rise * (height_m + out_m));
        }
        if (row > 0) {
            add_band(builder, rings[1 - row % 2], rings[row % 2], SIDES, stratum(art, (int)(rise * 6.5f)),
                     art);
        }
    }
}
