#include "art/buildings.h"

#include "art/colour.h"

static int round_sides(const Mason *mason) {
    return mason->lod <= LOD_MIDDLE ? 16 : 8;
}

static void add_turned(Mason *mason, Stuff stuff, vec3s base, const vec2s *profile, int count, int sides) {
    Transform parent = mason->builder.transform;
    mason_use(mason, stuff);
    mason->builder.transform = transform_move(parent, base);
    builder_lathe(&mason->builder, profile, count, sides, SHADING_FLAT);
    mason->builder.transform = parent;
}

static void add_spire(Mason *mason, vec3s base, float width_m, float rise_m) {
    mason_roof(mason, (Roof){base, v2(width_m, width_m), rise_m, .hip_m = width_m, .stuff = STUFF_COPPER});
}

static void add_chimney(Mason *mason, vec3s floor, float height_m) {
    if (mason->lod <= LOD_FAR) {
        mason_slab(mason, STUFF_BRICK, floor, v3(1.7f, 0.9f, height_m));
    }
    if (mason->lod <= LOD_MIDDLE) {
        mason_slab(mason, STUFF_STONE, v3(floor.x, floor.y, floor.z + height_m), v3(2, 1.2f, 0.3f));
    }
}

static void add_dormer(Mason *mason, vec3s floor) {
    if (mason->lod > LOD_MIDDLE) {
        return;
    }
    Transform parent = mason->builder.transform;
    mason_slab(mason, STUFF_STONE, floor, v3(3, 1.7f, 1.9f));
    mason_roof(mason, (Roof){v3(floor.x, floor.y, floor.z + 1.9f), v2(1.7f, 3), 0.7f, 0, 0.15f, STUFF_SLATE,
                             STUFF_STONE, true});
    mason->builder.transform = transform_move(parent, v3(floor.x + 1.5f, floor.y, floor.z));
    mason->builder.brush = (Brush){.colour = colour_scale(mason->art->glass, 0.7f), .gloss = 245};
    mason_panel(mason, v2(0, 0.5f), v2(1.1f, 1.2f), 0.03f);
    mason->builder.transform = parent;
}

// Columns that face along x, under a pediment.
static void add_portico(Mason *mason, vec3s floor, vec2s size, float height_m, int columns) {
    mason_slab(mason, STUFF_STONE, v3(floor.x, floor.y, -FOUNDATION_M),
               v3(size.x, size.y, FOUNDATION_M + floor.z));
    for (int i = 0; i < columns; i++) {
        float radius_m = 0.055f * height_m;
        const vec2s shaft[] = {v2(radius_m, 0), v2(0.82f * radius_m, height_m - 0.5f),
                               v2(1.3f * radius_m, height_m)};
        vec3s foot = v3(floor.x + size.x / 2 - 1.4f * radius_m,
                        ((float)i / (columns - 1) - 0.5f) * (size.y - 3 * radius_m), floor.z);
        add_turned(mason, STUFF_STONE, foot, shaft, COUNT_OF(shaft), mason->lod == LOD_NEAR ? 10 : 4);
    }
    vec3s beam = v3(floor.x - size.x / 2, floor.y, floor.z + height_m);
    mason_slab(mason, STUFF_STONE, beam, v3(2 * size.x, size.y, 1.1f));
    beam.z += 1.1f;
    mason_roof(mason,
               (Roof){beam, v2(size.y, 2 * size.x), 0.2f * size.y, 0, 0.35f, STUFF_SLATE, STUFF_STONE, true});
}

// Sash windows, a hipped roof and a cupola.
static void build_hall(Mason *mason) {
    static const vec2s cupola[] = {{{1.7f, 0}}, {{1.2f, 0.9f}}, {{0.2f, 1.6f}}, {{0, 3.6f}}};
    float top_m =
        mason_wing(mason, (Wing){v3(-1.2f, 0, 0), v2(12.4f, 37.6f), 3, 3.9f, STUFF_BRICK, GLAZING_SASH});
    mason_roof(mason, (Roof){v3(-1.2f, 0, top_m), v2(12.4f, 37.6f), 4.4f, 6, 0.3f, .stuff = STUFF_SLATE});
    add_portico(mason, v3(6.2f, 0, 0.6f), v2(2.6f, 12), 10.2f, 4);
    mason_door(mason, v3(5, 0, 0.6f), v2(2, 3));
    for (int side = -1; side <= 1; side += 2) {
        add_chimney(mason, v3(-1.2f, side * 11, top_m + 3), 3);
        add_dormer(mason, v3(2.6f, side * 9.3f, top_m + 0.6f));
        add_dormer(mason, v3(2.6f, side * 12.6f, top_m + 0.6f));
    }
    mason_slab(mason, STUFF_STONE, v3(-1.2f, 0, top_m + 3), v3(2.2f, 2.2f, 3.6f));
    add_turned(mason, STUFF_COPPER, v3(-1.2f, 0, top_m + 6.6f), cupola, COUNT_OF(cupola), 8);
}

// A long range with arched windows, gabled ends and a gate tower.
static void build_college(Mason *mason) {
    for (int side = -1; side <= 1; side += 2) {
        float top_m = mason_wing(
            mason, (Wing){v3(-0.8f, side * 11, 0), v2(11.5f, 13), 2, 4.8f, STUFF_BRICK, GLAZING_ARCHED});
        mason_roof(mason, (Roof){v3(-0.8f, side * 13, top_m), v2(11.5f, 17), 5, 0, 0.2f, STUFF_SLATE,
                                 STUFF_BRICK, false});
        add_dormer(mason, v3(2.7f, side * 8.5f, top_m + 0.7f));
        add_dormer(mason, v3(2.7f, side * 13.5f, top_m + 0.7f));
        add_chimney(mason, v3(-0.8f, side * 16, top_m + 4), 3);
        top_m = mason_wing(
            mason, (Wing){v3(0, side * 21.6f, 0), v2(13.6f, 8.4f), 3, 3.9f, STUFF_BRICK, GLAZING_ARCHED});
        mason_roof(mason, (Roof){v3(0, side * 21.6f, top_m), v2(8.4f, 13.6f), 5.2f, 0, 0.25f, STUFF_SLATE,
                                 STUFF_BRICK, true});
        mason_banner(mason, v3(6.4f, side * 3.4f, 12.5f), 6);
    }
    float top_m = mason_wing(mason, (Wing){v3(0, 0, 0), v2(12, 9), 4, 4.8f, STUFF_BRICK, GLAZING_ARCHED});
    mason_door(mason, v3(6.3f, 0, 0), v2(3.6f, 5));
    for (int corner = 0; corner < 4; corner++) {
        vec3s foot = v3(corner % 2 ? 5.6f : -5.6f, corner / 2 ? 4.3f : -4.3f, top_m - 2);
        mason_slab(mason, STUFF_STONE, foot, v3(1.6f, 1.6f, 3.6f));
        add_spire(mason, v3(foot.x, foot.y, foot.z + 3.6f), 1.9f, 3.4f);
    }
}

// A pair of tall gables to the street.
static void build_house(Mason *mason) {
    float top_m =
        mason_wing(mason, (Wing){v3(-0.8f, 0, 0), v2(10, 21.6f), 3, 3.5f, STUFF_BRICK, GLAZING_SASH});
    mason_roof(mason,
               (Roof){v3(-0.8f, 0, top_m), v2(10, 21.6f), 4.8f, 0, 0.3f, STUFF_SLATE, STUFF_BRICK, false});
    mason_door(mason, v3(4.3f, 0, 0.3f), v2(1.7f, 2.7f));
    add_dormer(mason, v3(2, 0, top_m + 0.7f));
    for (int side = -1; side <= 1; side += 2) {
        mason_wing(mason,
                   (Wing){v3(4.6f, side * 6.4f, 0), v2(2.4f, 7.2f), 3, 3.5f, STUFF_BRICK, GLAZING_SASH});
        mason_roof(mason, (Roof){v3(2.6f, side * 6.4f, top_m), v2(7.2f, 6.4f), 4, 0, 0.3f, STUFF_SLATE,
                                 STUFF_BRICK, true});
        add_chimney(mason, v3(-0.8f, side * 9.9f, top_m + 3.5f), 3.2f);
    }
}

static void build_laboratory(Mason *mason) {
    float top_m =
        mason_wing(mason, (Wing){v3(-0.8f, 0, 0), v2(15, 35.6f), 4, 3.8f, STUFF_BRICK, GLAZING_RIBBON});
    mason_wing(mason, (Wing){v3(5.2f, 9, 0), v2(6, 7), 5, 3.7f, STUFF_STONE, GLAZING_RIBBON});
    mason_slab(mason, STUFF_SLATE, v3(-0.8f, 0, top_m), v3(14.4f, 35, 0.1f));
    mason_slab(mason, STUFF_METAL, v3(-2, -6, top_m), v3(7, 13, 2.4f));
    mason_slab(mason, STUFF_STONE, v3(7.5f, -4, 3.3f), v3(2, 12, 0.35f));
    mason_banner(mason, v3(7.2f, -15.5f, 14), 7.5f);
}

// A glass box that slides out over its entrance, under a thin roof.
static void build_pavilion(Mason *mason) {
    mason_wing(mason, (Wing){v3(-0.8f, 0, 0), v2(16, 31), 1, 4.2f, STUFF_METAL, GLAZING_CURTAIN});
    float top_m =
        mason_wing(mason, (Wing){v3(0.3f, -2, 4.6f), v2(17, 27), 2, 3.9f, STUFF_STONE, GLAZING_CURTAIN});
    mason_slab(mason, STUFF_STONE, v3(0.8f, -1, top_m), v3(20, 33, 0.4f));
    mason_slab(mason, STUFF_TIMBER, v3(0, 13.6f, -FOUNDATION_M), v3(17.6f, 4.4f, FOUNDATION_M + top_m));
    for (int i = 0; mason->lod <= LOD_MIDDLE && i < 9; i++) {
        mason_slab(mason, STUFF_TIMBER, v3(9.3f, -14.5f + 1.3f * i, 4.6f), v3(0.8f, 0.22f, top_m - 4.6f));
    }
    mason_banner(mason, v3(9, 13.6f, 11.5f), 8);
}

static void build_glass_tower(Mason *mason) {
    mason_wing(mason, (Wing){v3(0, 0, 0), v2(20.6f, 23.6f), 2, 4.2f, STUFF_STONE, GLAZING_RIBBON});
    mason_wing(mason, (Wing){v3(2, -4, 8.8f), v2(15, 14), 6, 3.8f, STUFF_STONE, GLAZING_CURTAIN});
    float top_m =
        mason_wing(mason, (Wing){v3(-2, 3, 8.8f), v2(15, 15.5f), 9, 3.8f, STUFF_METAL, GLAZING_CURTAIN});
    mason_slab(mason, STUFF_METAL, v3(-2, 3, top_m), v3(7, 8, 2.2f));
    mason_slab(mason, STUFF_METAL, v3(-2, 5, top_m), v3(0.3f, 0.3f, 10));
}

static void add_dial(Mason *mason, float radius_m) {
    Builder *builder = &mason->builder;
    Transform wall = builder->transform;
    builder->transform = transform_turn(wall, v3(0, 1, 0), PI / 2);
    mason_use(mason, STUFF_METAL);
    builder_cylinder(builder, v3(0, 0, 0), v3(0, 0, 0.3f), radius_m, radius_m, round_sides(mason),
                     SHADING_SMOOTH);
    builder->brush = (Brush){.colour = colour_from_hex(0xfff8e4), .glow = 80};
    builder_lathe(builder, (vec2s[]){v2(0.88f * radius_m, 0.5f), v2(0, 0.5f)}, 2, round_sides(mason),
                  SHADING_SMOOTH);
    builder->brush = (Brush){.colour = colour_scale(mason->art->metal, 0.5f)};
    // Ten past ten, then a mark for each hour.
    for (int i = 0; i < (mason->lod <= LOD_MIDDLE ? 14 : 2); i++) {
        const vec3s hands[] = {v3(10, 0, 0.5f), v3(2, 0, 0.76f)};
        vec3s mark = i < 2 ? hands[i] : v3(i, 0.68f, 0.82f);
        builder->transform =
            transform_turn(transform_move(wall, v3(0.6f, 0, 0)), v3(1, 0, 0), -TAU * mark.x / 12);
        mason_panel(mason, v2(0, mark.y * radius_m), v2(i < 2 ? 0.3f : 0.18f, (mark.z - mark.y) * radius_m),
                    0.05f);
    }
    builder->transform = wall;
}

static void build_clock_tower(Mason *mason) {
    float base_m = mason_wing(mason, (Wing){v3(0, 0, 0), v2(10.6f, 10.6f), 1, 6, STUFF_STONE, GLAZING_NONE});
    float shaft_m =
        mason_wing(mason, (Wing){v3(0, 0, base_m), v2(8.6f, 8.6f), 4, 6, STUFF_BRICK, GLAZING_ARCHED});
    float clock_m =
        mason_wing(mason, (Wing){v3(0, 0, shaft_m), v2(9.8f, 9.8f), 1, 9, STUFF_STONE, GLAZING_NONE});
    float belfry_m =
        mason_wing(mason, (Wing){v3(0, 0, clock_m), v2(7.4f, 7.4f), 1, 6, STUFF_BRICK, GLAZING_ARCHED});
    add_spire(mason, v3(0, 0, belfry_m), 8.2f, 13);
    mason_door(mason, v3(5.1f, 0, 0), v2(3, 4.6f));
    Transform parent = mason->builder.transform;
    for (int face = 0; face < 4; face++) {
        mason->builder.transform = transform_turn(parent, v3(0, 0, 1), face * PI / 2);
        mason_slab(mason, STUFF_STONE, v3(4.1f, 4.1f, base_m), v3(1.1f, 1.1f, shaft_m - base_m));
        add_spire(mason, v3(4.4f, 4.4f, clock_m), 1.5f, 4.5f);
        mason->builder.transform =
            transform_move(mason->builder.transform, v3(4.9f, 0, (shaft_m + clock_m) / 2));
        add_dial(mason, 3.8f);
    }
    mason->builder.transform = parent;
}

static void add_dome(Mason *mason, vec3s base, float radius_m) {
    enum { RINGS = 7 };
    static const vec2s lantern[] = {{{1.5f, -0.6f}}, {{1.5f, 2.6f}}, {{2, 2.7f}}, {{0.3f, 4}}, {{0, 6.5f}}};
    const float drum_m = 8;
    const vec2s drum[] = {v2(radius_m, 0), v2(radius_m, drum_m - 0.8f), v2(radius_m + 0.7f, drum_m - 0.6f),
                          v2(radius_m + 0.7f, drum_m), v2(0, drum_m)};
    add_turned(mason, STUFF_STONE, base, drum, COUNT_OF(drum), 16);
    vec2s shell[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float angle = PI / 2 * i / (RINGS - 1);
        shell[i] = v2(radius_m * cosf(angle), drum_m + 1.05f * radius_m * sinf(angle));
    }
    add_turned(mason, STUFF_COPPER, base, shell, RINGS, 16);
    add_turned(mason, STUFF_STONE, v3_along(base, v3(0, 0, 1), shell[RINGS - 1].y), lantern,
               COUNT_OF(lantern), 8);
    Transform parent = mason->builder.transform;
    mason->builder.brush = (Brush){.colour = colour_scale(mason->art->glass, 0.7f), .gloss = 245};
    for (int i = 0; i < 16; i++) {
        Transform turned = transform_turn(transform_move(parent, base), v3(0, 0, 1), TAU * (i + 0.5f) / 16);
        mason->builder.transform = transform_move(turned, v3(radius_m * cosf(PI / 16), 0, 0));
        mason_arched_panel(mason, v2(0, 2.6f), v2(1.7f, 3.9f), 0.06f);
    }
    mason->builder.transform = parent;
}

static void build_library(Mason *mason) {
    float top_m =
        mason_wing(mason, (Wing){v3(-2.5f, 0, 0), v2(26, 45.6f), 2, 6, STUFF_BRICK, GLAZING_ARCHED});
    mason_roof(mason, (Roof){v3(-2.5f, 0, top_m), v2(26, 45.6f), 4, 12, 0.3f, .stuff = STUFF_SLATE});
    mason_slab(mason, STUFF_STONE, v3(-2.5f, 0, top_m), v3(22, 22, 4));
    add_dome(mason, v3(-2.5f, 0, top_m + 4), 9.5f);
    add_portico(mason, v3(13.2f, 0, 0.9f), v2(5.6f, 22), 11, 6);
    mason_door(mason, v3(10.6f, 0, 0.9f), v2(3, 5.5f));
    for (int side = -1; side <= 1; side += 2) {
        mason_banner(mason, v3(15.2f, side * 4.05f, 11.8f), 7);
    }
}

static void build_fountain(Mason *mason) {
    static const vec2s basin[] = {{{4.4f, -2}}, {{4.4f, 0.8f}}, {{3.9f, 0.8f}}, {{3.9f, 0.4f}}};
    static const vec2s bowls[] = {{{0.9f, 0.4f}},  {{0.4f, 1.7f}}, {{2.1f, 2.4f}}, {{0.3f, 2.4f}},
                                  {{0.22f, 3.5f}}, {{1.1f, 3.9f}}, {{0.2f, 3.9f}}, {{0, 5}}};
    static const vec2s water[] = {{{3.9f, 0.55f}}, {{0, 0.55f}}};
    add_turned(mason, STUFF_STONE, v3(0, 0, 0), basin, COUNT_OF(basin), round_sides(mason));
    add_turned(mason, STUFF_STONE, v3(0, 0, 0), bowls, COUNT_OF(bowls), round_sides(mason) / 2);
    mason->builder.brush = (Brush){.colour = mason->art->copper, .gloss = 250};
    builder_lathe(&mason->builder, water, COUNT_OF(water), round_sides(mason), SHADING_SMOOTH);
}

// Plaster below and timber above, with a balcony under the wide gable.
static void build_chalet(Mason *mason) {
    mason_wing(mason, (Wing){v3(-0.5f, 0, 0), v2(10.6f, 9.6f), 1, 2.8f, STUFF_STONE, GLAZING_SHUTTERED});
    float top_m = mason_wing(
        mason, (Wing){v3(-0.5f, 0, 3.2f), v2(10.8f, 9.8f), 1, 2.7f, STUFF_TIMBER, GLAZING_SHUTTERED});
    mason_roof(mason,
               (Roof){v3(-0.5f, 0, top_m), v2(9.8f, 10.8f), 3, 0, 1.4f, STUFF_SLATE, STUFF_TIMBER, true});
    mason_slab(mason, STUFF_STONE, v3(-2, 2, top_m + 1), v3(0.9f, 0.9f, 2.9f));
    mason_slab(mason, STUFF_TIMBER, v3(5.5f, 0, 3), v3(1.3f, 9.4f, 0.9f));
    if (mason->lod <= LOD_MIDDLE) {
        mason->builder.brush = (Brush){.colour = mason->art->flags.colours[0]};
        builder_box(&mason->builder, v3(6.2f, 0, 3.95f), v3(0.35f, 8.6f, 0.3f));
    }
}

bool building_is_glass(LandmarkKind kind) {
    return kind == LANDMARK_PAVILION || kind == LANDMARK_GLASS_TOWER;
}

Building building_build(LandmarkKind kind, Lod lod, const TownArt *art, Arena *arena) {
    static void (*const designs[])(Mason *) = {
        [LANDMARK_HALL] = build_hall,
        [LANDMARK_COLLEGE] = build_college,
        [LANDMARK_HOUSE] = build_house,
        [LANDMARK_LABORATORY] = build_laboratory,
        [LANDMARK_PAVILION] = build_pavilion,
        [LANDMARK_GLASS_TOWER] = build_glass_tower,
        [LANDMARK_CLOCK_TOWER] = build_clock_tower,
        [LANDMARK_LIBRARY] = build_library,
        [LANDMARK_FOUNTAIN] = build_fountain,
        [LANDMARK_CHALET] = build_chalet,
    };
    assert(!landmark_is_rock(kind));
    Builder rooms = builder_start(arena);
    Mason mason = {builder_start(arena), &rooms, art, lod};
    designs[kind](&mason);
    return (Building){mason.builder.mesh, rooms.mesh};
}
