#include "art/city/sights.h"

enum { ROUND = 16 };
static const float plinth_m = 1.6f, footing_m = 4;

// Heights are above the sight's foot.
typedef struct {
    Site *site;
    const BuildingArt *art;
    const Sight *sight;
    Builder *shell;
} Works;

static Polygon ring(const Works *works, float half_m, int sides) {
    return outline_round(v3_xy(works->sight->position), works->sight->facing, v2(half_m, half_m), sides);
}

static vec3s around(const Works *works, float angle_rad, float radius_m, float z) {
    vec2s at =
        v2_along(v3_xy(works->sight->position), glms_vec2_rotate(works->sight->facing, angle_rad), radius_m);
    return v3(at.x, at.y, z);
}

static Skin floodlit(Colour colour, Texture texture) {
    return (Skin){.colour = colour, .texture = texture, .gloss = 40, .glow = 34, .uplit = true};
}

static Skin glazed(Skin skin, WindowPattern windows, Colour panes, float bay_m, float storey_m) {
    skin.windows = windows;
    skin.panes = panes;
    skin.bay_m = bay_m;
    skin.storey_m = storey_m;
    skin.lit = UINT8_MAX;
    return skin;
}

static void add_drum(const Works *works, Skin skin, float half_m, int sides, float foot_m, float top_m) {
    Polygon outline = ring(works, half_m, sides);
    facade_prism(works->shell, skin, &outline, foot_m, top_m);
}

// The profile's x is measured from the axis to the middle of a side.
static void add_turned(const Works *works, Skin skin, int sides, const vec2s *profile, int count) {
    vec2s grown[16];
    assert(count <= COUNT_OF(grown));
    for (int i = 0; i < count; i++) {
        grown[i] = v2(profile[i].x - 1, profile[i].y);
    }
    Polygon outline = ring(works, 1, sides);
    facade_moulding(works->shell, skin, &outline, grown, count);
}

static void add_smooth(const Works *works, Skin skin, const vec2s *profile, int count) {
    skin_brush(works->shell, skin)->transform.origin = around(works, 0, 0, 0);
    builder_lathe(works->shell, profile, count, 2 * ROUND, SHADING_SMOOTH);
    works->shell->transform = transform_identity();
}

static void add_cornice(const Works *works, float half_m, int sides, float z, float out_m) {
    const vec2s profile[] = {v2(half_m, z - out_m), v2(half_m + out_m, z), v2(half_m + out_m, z + 0.6f),
                             v2(0, z + 0.7f)};
    add_turned(works, floodlit(works->art->pale, TEXTURE_NONE), sides, profile, COUNT_OF(profile));
}

// The solid cylinder.
static void add_plinth(const Works *works) {
    float radius_m = works->sight->radius_m;
    const vec2s profile[] = {v2(radius_m, -footing_m), v2(radius_m, plinth_m), v2(radius_m, plinth_m),
                             v2(0, plinth_m)};
    add_smooth(works, skin_glowing(works->art->stones.colours[0], 8), profile, COUNT_OF(profile));
    const vec2s line[] = {v2(radius_m + 0.04f, plinth_m - 0.45f), v2(radius_m + 0.04f, plinth_m - 0.25f)};
    add_smooth(works, skin_glowing(works->art->gold, 90), line, COUNT_OF(line));
    for (int i = 0; i < 4; i++) {
        site_add_lamp(works->site,
                      around(works, TAU * (i + 0.5f) / 4, radius_m + 2, works->sight->position.z + 5),
                      works->art->lamplight, 2.2f, 16, 0);
    }
}

// Straight ribs, twisted into a waist, carry a saucer and a needle.
static void raise_spire(const Works *works) {
    enum { RIBS = 12, HOOPS = 9 };
    const BuildingArt *art = works->art;
    const float deck_m = 0.68f * works->sight->height_m, tip_m = works->sight->height_m, twist_rad = 2.05f;
    Skin white = skin_glowing(art->pale, 22),
         glass = glazed(skin_matt(art->pale), WINDOWS_CURTAIN, art->glasses.colours[0], 3.5f, 4);
    add_drum(works, glazed(white, WINDOWS_LOBBY, art->metal, 4, 6), 10.5f, ROUND, plinth_m, 7.5f);
    add_cornice(works, 10.5f, ROUND, 8, 1);
    add_drum(works, glazed(skin_matt(art->metal), WINDOWS_CURTAIN, art->glasses.colours[0], 2.5f, 4), 3.4f, 8,
             8, deck_m);
    for (int i = 0; i < 2 * RIBS; i++) {
        float angle_rad = TAU * (i % RIBS) / RIBS;

        builder_strut(skin_brush(works->shell, white), around(works, angle_rad, 12, plinth_m),
                      around(works, angle_rad + (i < RIBS ? twist_rad : -twist_rad), 9, deck_m), 0.42f);
    }
    for (int i = 1; i < HOOPS; i++) {
        float up = (float)i / HOOPS, z = lerp(plinth_m, deck_m, up);
        float radius_m =
            glms_vec2_norm(glms_vec2_lerp(v2(12, 0), glms_vec2_scale(v2_heading(twist_rad), 9), up));
        const vec2s hoop[] = {v2(radius_m - 0.6f, z - 0.5f), v2(radius_m + 0.7f, z - 0.5f),
                              v2(radius_m + 0.7f, z + 0.5f), v2(radius_m - 0.6f, z + 0.5f),
                              v2(radius_m - 0.6f, z - 0.5f)};
        add_smooth(works, skin_glowing(art->neons.colours[0], 220), hoop, COUNT_OF(hoop));
    }
    const vec2s bowl[] = {v2(3, deck_m - 5), v2(12, deck_m - 1), v2(20.5f, deck_m + 4)};
    add_smooth(works, white, bowl, COUNT_OF(bowl));
    add_drum(works, glass, 19, ROUND, deck_m + 4, deck_m + 12);
    for (int i = 0; i < 2; i++) {
        float z = deck_m + 3.4f + 8.4f * i;
        const vec2s halo[] = {v2(18, z), v2(22.5f, z + 0.3f), v2(22.5f, z + 1.1f), v2(18, z + 1.4f)};
        add_smooth(works, skin_glowing(art->neons.colours[i], 220), halo, COUNT_OF(halo));
    }
    const vec2s cap[] = {v2(20, deck_m + 13),   v2(11, deck_m + 17),   v2(4, deck_m + 20),
                         v2(2.4f, deck_m + 32), v2(1.6f, deck_m + 48), v2(0.25f, tip_m)};
    add_smooth(works, white, cap, COUNT_OF(cap));
    const vec2s bead[] = {v2(2, deck_m + 30), v2(5.5f, deck_m + 33), v2(5.5f, deck_m + 35),
                          v2(1.8f, deck_m + 38)};
    add_smooth(works, skin_glowing(art->gold, 100), bead, COUNT_OF(bead));
    site_add_lamp(works->site, around(works, 0, 0, works->sight->position.z + tip_m), art->neons.colours[0],
                  5, 0, 7);
}

static void raise_wheel(const Works *works) {
    const BuildingArt *art = works->art;
    float hub_m = big_wheel_hub(works->sight).z - works->sight->position.z;
    add_drum(works, glazed(skin_matt(art->pale), WINDOWS_SHOP, art->accents.colours[0], 3, 3.4f), 8, ROUND,
             plinth_m, 5);
    Polygon canopy = ring(works, 10, ROUND);
    for (int i = 0; i < canopy.count; i++) {
        Wall wall = wall_of(&canopy, i);
        Skin cloth = skin_glowing(i % 2 ? art->pale : art->accents.colours[0], 25);
        facade_sheet(works->shell, cloth, wall, 4.4f, 5);
        facade_face(works->shell, cloth,
                    (vec3s[]){wall_point(wall, 0, 0, 5), wall_point(wall, wall.length_m, 0, 5),
                              around(works, 0, 0, 7.5f)},
                    3);
    }
    Builder *steel = skin_brush(works->shell, skin_glowing(art->pale, 22));
    for (int i = 0; i < 4; i++) {
        float end_rad = i < 2 ? 0 : PI;
        builder_cylinder(steel, around(works, end_rad + (i % 2 ? 1 : -1), 10.8f, plinth_m),
                         around(works, end_rad, 4, hub_m), 1, 0.6f, 8, SHADING_SMOOTH);
    }
    builder_cylinder(steel, around(works, 0, 5, hub_m), around(works, PI, 5, hub_m), 1.3f, 1.3f, 10,
                     SHADING_SMOOTH);
}

static void add_colonnade(const Works *works, float radius_m, float thick_m, float foot_m, float top_m) {
    for (int i = 0; i < ROUND; i++) {
        Polygon column = outline_round(v3_xy(around(works, TAU * (i + 0.5f) / ROUND, radius_m, 0)),
                                       works->sight->facing, v2(thick_m, thick_m), 8);
        const vec2s profile[] = {v2(0.3f, foot_m), v2(0, foot_m + 0.8f), v2(-0.12f, top_m - 0.9f),
                                 v2(0.35f, top_m)};
        facade_moulding(works->shell, floodlit(works->art->pale, TEXTURE_NONE), &column, profile,
                        COUNT_OF(profile));
    }
}

static void raise_opera(const Works *works) {
    enum { STEPS = 9 };
    const BuildingArt *art = works->art;
    const float dome_m = 13.2f, spring_m = 35, rise_m = 19;
    Skin stone = floodlit(art->stones.colours[0], TEXTURE_ASHLAR), gold = skin_glowing(art->gold, 60);
    add_drum(works, glazed(floodlit(art->bricks.colours[0], TEXTURE_NONE), WINDOWS_ARCHED, art->gold, 6, 7),
             14.5f, ROUND, plinth_m, 16);
    add_colonnade(works, 17.5f, 0.8f, plinth_m, 16);
    add_turned(works, stone, ROUND, (vec2s[]){v2(14, 16), v2(18.2f, 16), v2(18.2f, 19)}, 3);
    add_cornice(works, 18.2f, ROUND, 19, 0.9f);
    add_drum(works, glazed(stone, WINDOWS_SASH, art->gold, 3.2f, 4), 15.5f, ROUND, 19.5f, 23.5f);
    add_cornice(works, 15.5f, ROUND, 23.5f, 0.6f);
    add_drum(works, glazed(stone, WINDOWS_ARCHED, art->gold, 5, 10), 12, ROUND, 24, spring_m - 1);
    add_colonnade(works, 13.2f, 0.55f, 24, spring_m - 1);
    add_cornice(works, 13, ROUND, spring_m - 0.6f, 1.1f);
    vec2s dome[STEPS];
    for (int i = 0; i < STEPS; i++) {
        vec2s way = v2_heading(1.38f * i / (STEPS - 1));
        dome[i] = v2(dome_m * way.x, spring_m + rise_m * way.y);
    }
    add_smooth(works, (Skin){.colour = art->copper, .gloss = 170, .glow = 12}, dome, STEPS);
    for (int rib = 0; rib < ROUND; rib++) {
        vec3s path[STEPS];
        for (int i = 0; i < STEPS; i++) {
            path[i] = around(works, TAU * (rib + 0.5f) / ROUND, dome[i].x, dome[i].y);
        }
        builder_tube(skin_brush(works->shell, gold), path, STEPS, 0.33f, 4);
        Polygon urn = outline_round(v3_xy(around(works, TAU * (rib + 0.5f) / ROUND, 18, 0)),
                                    works->sight->facing, v2(0.55f, 0.55f), 4);
        facade_pyramid(works->shell, gold, &urn, 19.6f, 22.6f);
    }
    add_drum(works, glazed(stone, WINDOWS_ARCHED, art->gold, 2.2f, 5), 2.6f, 8, 53, 58.5f);
    const vec2s finial[] = {v2(2, 58.2f), v2(3.3f, 58.5f), v2(2.2f, 60.4f), v2(0.5f, 61.6f),
                            v2(0, works->sight->height_m)};
    add_smooth(works, gold, finial, COUNT_OF(finial));
}

static vec3s on_dial(Wall wall, float middle_m, float turn, float radius_m, float out_m) {
    vec2s way = v2_heading(TAU * (0.25f - turn));
    return wall_point(wall, wall.length_m / 2 + radius_m * way.x, out_m, middle_m + radius_m * way.y);
}

static void add_dial(const Works *works, Wall wall, float middle_m) {
    enum { POINTS = 24, HOURS = 12 };
    const float radius_m = 4.9f;
    for (int coat = 0; coat < 2; coat++) {
        vec3s rim[POINTS];
        for (int i = 0; i < POINTS; i++) {
            rim[i] =
                on_dial(wall, middle_m, -(float)i / POINTS, radius_m + 0.6f * (1 - coat), 0.25f * (1 + coat));
        }
        facade_face(works->shell, skin_glowing(coat ? works->art->pale : works->art->gold, coat ? 75 : 30),
                    rim, POINTS);
    }
    Builder *iron = skin_brush(works->shell, skin_matt(colour_scale(works->art->metal, 0.5f)));
    for (int hour = 0; hour < HOURS; hour++) {
        float turn = (float)hour / HOURS;
        builder_strut(iron, on_dial(wall, middle_m, turn, 3.7f, 0.55f),
                      on_dial(wall, middle_m, turn, 4.6f, 0.55f), 0.2f);
    }
    const vec2s hands[] = {v2(0.845f, 2.7f), v2(0.14f, 4.1f)}; // a turn and a length
    for (int i = 0; i < COUNT_OF(hands); i++) {
        builder_strut(iron, on_dial(wall, middle_m, hands[i].x, -0.7f, 0.7f),
                      on_dial(wall, middle_m, hands[i].x, hands[i].y, 0.7f), 0.3f);
    }
}

static void raise_clock(const Works *works) {
    const BuildingArt *art = works->art;
    const float shaft_m = 4.9f, head_m = 6.2f;
    Skin stone = floodlit(art->stones.colours[0], TEXTURE_ASHLAR),
         copper = floodlit(art->copper, TEXTURE_SLATE);
    add_drum(works, glazed(stone, WINDOWS_ARCHED, art->gold, 6, 8), 7, 8, plinth_m, 10);
    add_cornice(works, 7, 8, 10, 0.6f);
    for (int stage = 0; stage < 3; stage++) {
        Skin brick =
            glazed(floodlit(art->bricks.colours[0], TEXTURE_BRICK), WINDOWS_ARCHED, art->gold, 3.2f, 7.5f);
        brick.lit = 90;
        add_drum(works, brick, shaft_m, 4, 10 + 15.0f * stage, 25 + 15.0f * stage);
        add_cornice(works, shaft_m, 4, 25 + 15.0f * stage, stage == 2 ? 1.9f : 0.4f);
    }
    Polygon head = ring(works, head_m, 4), shaft = ring(works, shaft_m, 4);
    facade_prism(works->shell, stone, &head, 55.5f, 68);
    add_cornice(works, head_m, 4, 68, 0.9f);
    add_drum(works, glazed(stone, WINDOWS_ARCHED, art->gold, 3, 7), 4.6f, 4, 68.5f, 75.5f);
    const vec2s roof[] = {v2(4.6f, 75), v2(5.6f, 75.5f), v2(3, 80.5f), v2(0.3f, 92)};
    add_turned(works, copper, 4, roof, COUNT_OF(roof));
    const vec2s finial[] = {v2(0.3f, 91), v2(0.9f, 92.4f), v2(0.2f, 93.4f), v2(0, works->sight->height_m)};
    add_turned(works, skin_glowing(art->gold, 120), 8, finial, COUNT_OF(finial));
    for (int i = 0; i < head.count; i++) {
        add_dial(works, wall_of(&head, i), 61.7f);
        Polygon buttress = outline_round(shaft.corners[i], works->sight->facing, v2(0.7f, 0.7f), 4);
        facade_walls(works->shell, stone, &buttress, 10, 55);
        Polygon pinnacle = outline_round(head.corners[i], works->sight->facing, v2(0.9f, 0.9f), 8);
        facade_walls(works->shell, stone, &pinnacle, 55.5f, 72);
        facade_pyramid(works->shell, copper, &pinnacle, 72, 77.5f);
    }
}

// A roof that sags from the wall above and sweeps up at its corners, where lanterns hang.
static void add_flared_roof(const Works *works, float inner_m, float outer_m, float eaves_m, float rise_m) {
    enum { ROWS = 4, COLUMNS = 9 };
    Polygon inner = ring(works, inner_m, 4), outer = ring(works, outer_m, 4);
    for (int side = 0; side < 4; side++) {
        vec3s top[ROWS * COLUMNS], under[3 * COLUMNS];
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            int row = i / COLUMNS;
            float up = row / (ROWS - 1.0f), along = i % COLUMNS / (COLUMNS - 1.0f);
            vec2s at =
                glms_vec2_lerp(glms_vec2_lerp(outer.corners[side], outer.corners[(side + 1) % 4], along),
                               glms_vec2_lerp(inner.corners[side], inner.corners[(side + 1) % 4], along), up);
            top[i] = v3(at.x, at.y,
                        eaves_m + rise_m * up * (0.4f + 0.6f * up) +
                            1.9f * square(square(2 * along - 1) * (1 - up)));
        }
        for (int i = 0; i < COLUMNS; i++) {
            vec3s root = top[(ROWS - 1) * COLUMNS + i];
            under[i] = v3(root.x, root.y, eaves_m - 1.2f);
            under[COLUMNS + i] = v3(top[i].x, top[i].y, top[i].z - 0.4f);
            under[2 * COLUMNS + i] = top[i];
        }
        Skin tiles = skin_glowing(colour_scale(works->art->copper, 0.7f), 10);
        builder_loft(skin_brush(works->shell, tiles), (Loft){top, ROWS, COLUMNS, .shading = SHADING_SMOOTH});
        builder_loft(skin_brush(works->shell, skin_glowing(works->art->accents.colours[0], 30)),
                     (Loft){under, 2, COLUMNS, .shading = SHADING_SMOOTH});
        builder_loft(skin_brush(works->shell, skin_glowing(works->art->gold, 90)),
                     (Loft){under + COLUMNS, 2, COLUMNS, .shading = SHADING_SMOOTH});
        vec3s lantern = v3(top[0].x, top[0].y, top[0].z - 1.4f);
        builder_cylinder(skin_brush(works->shell, skin_glowing(works->art->lamplight, 160)), lantern,
                         v3_along(lantern, v3(0, 0, 1), 1), 0.45f, 0.45f, 6, SHADING_SMOOTH);
    }
}

static void raise_pagoda(const Works *works) {
    enum { TIERS = 6, RINGS = 6 };
    const BuildingArt *art = works->art;
    const float tier_m = 7.6f;
    Skin walls = glazed(floodlit(art->accents.colours[0], TEXTURE_NONE), WINDOWS_FRENCH, art->gold, 3, 5);
    float z = plinth_m + 1;
    add_drum(works, floodlit(art->stones.colours[0], TEXTURE_ASHLAR), 9.3f, 8, plinth_m, z);
    for (int tier = 0; tier < TIERS; tier++, z += tier_m) {
        float half_m = 6.6f - 0.62f * tier;
        bool last = tier == TIERS - 1;
        add_drum(works, walls, half_m, 4, z, z + 5);
        add_flared_roof(works, last ? 0.3f : half_m - 0.62f, half_m + 4.2f, z + 5, last ? 5 : tier_m - 5);
    }
    Skin gold = skin_glowing(art->gold, 90);
    add_turned(works, gold, 8, (vec2s[]){v2(0.6f, z), v2(0.1f, works->sight->height_m)}, 2);
    for (int i = 0; i < RINGS; i++) {
        float ring_m = z + 3.5f + 1.3f * i;
        add_turned(works, gold, 8,
                   (vec2s[]){v2(0, ring_m - 0.3f), v2(1.5f - 0.17f * i, ring_m), v2(0, ring_m + 0.3f)}, 3);
    }
}

void sight_raise(Site *site, SightKind kind) {
    static void (*const raisers[SIGHT_KIND_COUNT])(const Works *) = {[SIGHT_SPIRE] = raise_spire,
                                                                     [SIGHT_WHEEL] = raise_wheel,
                                                                     [SIGHT_DOME] = raise_opera,
                                                                     [SIGHT_CLOCK] = raise_clock,
                                                                     [SIGHT_PAGODA] = raise_pagoda};
    Works works = {site, site->art, &site->city->sights[kind], &site->shell};
    Mesh *mesh = &site->shell.mesh;
    int first = mesh->vertex_count;
    add_plinth(&works);
    raisers[kind](&works);
    for (int i = first; i < mesh->vertex_count; i++) {
        mesh->vertices[i].position.z += works.sight->position.z;
    }
}
