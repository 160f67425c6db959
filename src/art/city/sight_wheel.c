// The parts of the big wheel that move.
#include "art/city/sights.h"

static const float half_width_m = 1.9f;

float big_wheel_radius_m(const Sight *sight) {
    return 0.42f * sight->height_m;
}

vec3s big_wheel_hub(const Sight *sight) {
    return v3_along(sight->position, v3(0, 0, 1), sight->height_m - big_wheel_radius_m(sight));
}

static vec3s on_wheel(float cabin, float radius_m, float x) {
    vec2s way = v2_heading(TAU * cabin / WHEEL_CABINS);
    return v3(x, radius_m * way.x, radius_m * way.y);
}

Mesh big_wheel_mesh(const Sight *sight, const BuildingArt *art, Arena *arena) {
    Builder builder = builder_start(arena);
    float rim_m = big_wheel_radius_m(sight), inner_m = 0.84f * rim_m;
    for (int i = 0; i < 2 * WHEEL_CABINS; i++) {
        float cabin = (float)(i % WHEEL_CABINS), x = i < WHEEL_CABINS ? half_width_m : -half_width_m;
        vec3s tip = on_wheel(cabin, rim_m, x), knee = on_wheel(cabin + 0.5f, inner_m, x);
        skin_brush(&builder, skin_glowing(colour_mix(art->neons.colours[i % 2], art->pale, 0.3f), 90));
        builder_strut(&builder, on_wheel(cabin + 0.5f, 1, 1.8f * x), knee, 0.24f);
        builder_strut(&builder, knee, on_wheel(cabin + 1.5f, inner_m, x), 0.28f);
        skin_brush(&builder, skin_glowing(art->pale, 45));
        builder_strut(&builder, knee, tip, 0.2f);
        builder_strut(&builder, knee, on_wheel(cabin + 1, rim_m, x), 0.2f);
        builder_strut(&builder, tip, on_wheel(cabin, rim_m, 0), 0.2f);
        builder_tube(&builder,
                     (vec3s[]){tip, on_wheel(cabin + 0.5f, rim_m, x), on_wheel(cabin + 1, rim_m, x)}, 3,
                     0.42f, 4);
    }
    skin_brush(&builder, skin_glowing(art->gold, 110));
    builder_cylinder(&builder, v3(-3.5f, 0, 0), v3(3.5f, 0, 0), 2.8f, 2.8f, 12, SHADING_SMOOTH);
    return builder.mesh;
}

Mesh big_wheel_cabin_mesh(const BuildingArt *art, Arena *arena) {
    enum { SIDES = 8 };
    Builder builder = builder_start(arena);
    builder.brush = (Brush){.colour = colour_from_hex(0xffffff), .gloss = 150, .glow = 30, .tint = UINT8_MAX};
    builder_lathe(&builder, (vec2s[]){v2(0, -4.2f), v2(1.3f, -4.1f), v2(1.7f, -2.8f)}, 3, SIDES,
                  SHADING_FLAT);
    builder_lathe(&builder, (vec2s[]){v2(1.7f, -1.5f), v2(0.2f, -0.7f), v2(0.2f, 0)}, 3, SIDES, SHADING_FLAT);
    builder.brush = (Brush){.colour = colour_scale(art->lamplight, 0.6f), .gloss = 240, .glow = 200};
    builder_lathe(&builder, (vec2s[]){v2(1.7f, -2.8f), v2(1.7f, -1.5f)}, 2, SIDES, SHADING_FLAT);
    return builder.mesh;
}
