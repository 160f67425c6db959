#include "art/court/surroundings.h"

#include "art/colour.h"
#include "art/court/panels.h"
#include "art/lettering.h"
#include "level/city/polygon.h"

enum { SIDES = 4, TIERS = 6, TOWERS = 70, HILL_BEARINGS = 96, HILL_RINGS = 7 };
static const float ground_m = -0.6f, mast_m = 27;
static const uint32_t steel = 0x566078, pale_steel = 0xc8ccd4, lamp = 0xfff4e0, warning = 0xff4030;

// Seen from the middle, with x outwards from the foot of the outer wall's inner face.
typedef struct {
    Transform space;
    float half_length_m;
} Flank;

static Flank flank_of(const Court *court, int side) {
    vec3s out = v3((float)((side == 0) - (side == 2)), (float)((side == 1) - (side == 3)), 0);
    return (Flank){transform_upright(glms_vec3_scale(out, court->high.raw[side % 2]), out),
                   court->high.raw[1 - side % 2]};
}

static Builder *brushed(Builder *builder, uint32_t hex, uint8_t glow) {
    builder->brush = (Brush){colour_from_hex(hex), .gloss = 70, .glow = glow};
    return builder;
}

static void add_block(Surroundings *around, Flank flank, Build build, vec3s foot, vec3s size_m) {
    Piece piece = {PIECE_WALL,
                   .centre = transform_point(flank.space, v3(foot.x, foot.y, foot.z + size_m.z / 2)),
                   v3(size_m.y / 2, size_m.x / 2, size_m.z / 2), v3_xy(flank.space.axes.left), build};
    panels_add_white(&around->panels, NULL, &piece);
}

// The wall's name, for finding one's way and for telling others.
static void add_board(Surroundings *around, Flank flank, int side, float height_m) {
    static const char *const names[SIDES] = {"EAST", "NORTH", "WEST", "SOUTH"};
    const float letter_m = 2.6f, board_m = 4.6f;
    float half_m = (lettering_width(names[side]) + 2) * letter_m / 2, top_m = height_m + board_m;
    Builder *works = &around->works;
    builder_box(brushed(works, 0x20243a, 0), v3(1, 0, height_m + board_m / 2), v3(1, 2 * half_m, board_m));
    around->panels.transform = flank.space;
    panels_add_one(&around->panels, (Cladding){{.colour = colour_from_hex(0x181c30)}, PATTERN_OUTLINE},
                   (vec3s[]){v3(0.45f, half_m, height_m), v3(0.45f, -half_m, height_m),
                             v3(0.45f, -half_m, top_m), v3(0.45f, half_m, top_m)});
    around->panels.transform = transform_identity();
    works->transform = transform_move(flank.space, v3(0.35f, 0, height_m + board_m / 2));
    lettering_add(brushed(works, 0xd8ecff, 150), names[side], letter_m);
    works->transform = flank.space;
}

// Tiers of seats under ribs that lean in over them.
static void add_stand(Surroundings *around, Flank flank, float height_m) {
    const float tread_m = 2.6f, rise_m = 0.9f, rib_spacing_m = 14;
    for (int tier = 0; tier < TIERS; tier++) {
        add_block(around, flank, tier % 2 ? BUILD_PANELS : BUILD_CONCRETE,
                  v3(COURT_OUTER_WALL_M + (tier + 0.5f) * tread_m, 0, height_m + tier * rise_m),
                  v3(tread_m, 1.6f * flank.half_length_m, rise_m));
    }
    float back_m = COURT_OUTER_WALL_M + TIERS * tread_m;
    int ribs = (int)(0.8f * flank.half_length_m / rib_spacing_m + 0.5f);
    for (int i = -ribs; i <= ribs; i++) {
        float y = 0.8f * flank.half_length_m * i / ribs;
        const vec3s rib[] = {v3(back_m, y, ground_m), v3(back_m + 2, y, height_m + 9),
                             v3(back_m - 2, y, height_m + 15), v3(1, y, height_m + 18)};
        for (int j = 1; j < COUNT_OF(rib); j++) {
            vec3s inwards = v3(-0.5f, 0, -0.5f);
            builder_strut(brushed(&around->works, pale_steel, 0), rib[j - 1], rib[j], 0.6f);
            builder_strut(brushed(&around->works, 0xa8e0ff, 170), glms_vec3_add(rib[j - 1], inwards),
                          glms_vec3_add(rib[j], inwards), 0.14f);
        }
    }
    builder_box(brushed(&around->works, steel, 0), v3(back_m - 2, 0, height_m + 15),
                v3(0.7f, 1.6f * flank.half_length_m, 0.7f));
    builder_box(&around->works, v3((back_m + COURT_OUTER_WALL_M) / 2, 0, (height_m + ground_m) / 2),
                v3(back_m - COURT_OUTER_WALL_M, 1.6f * flank.half_length_m, height_m - ground_m));
}

// A quay crane, with its boom out to sea or raised.
static void add_crane(Builder *works, vec3s at, float boom_rise_m) {
    const float leg_m = 38, half_m = 8;
    vec3s apex = glms_vec3_add(at, v3(half_m, 0, leg_m + 20)),
          tip = glms_vec3_add(at, v3(52, 0, leg_m + boom_rise_m));
    brushed(works, 0xd8c8a8, 6);
    for (int i = 0; i < 4; i++) {
        vec3s foot = glms_vec3_add(at, v3(i & 1 ? half_m : -half_m, i & 2 ? half_m : -half_m, 0));
        vec3s top = v3(foot.x, foot.y, leg_m), across = v3(foot.x, 2 * at.y - foot.y, leg_m / 2);
        builder_strut(works, foot, top, 0.9f);
        builder_strut(works, top, across, 0.45f);
        builder_strut(works, top, apex, 0.45f);
        builder_strut(works, top, v3(i & 1 ? foot.x : 2 * at.x - foot.x, i & 1 ? across.y : foot.y, leg_m),
                      0.8f);
    }
    vec3s heel = glms_vec3_add(at, v3(-24, 0, leg_m + 1)),
          hinge = glms_vec3_add(at, v3(half_m, 0, leg_m + 1));
    builder_strut(works, heel, hinge, 1.6f);
    builder_strut(works, hinge, tip, 1.4f);
    builder_strut(works, apex, tip, 0.25f);
    builder_strut(works, apex, heel, 0.25f);
    builder_box(works, glms_vec3_add(heel, v3(9, 0, 3.5f)), v3(11, 7, 4));
    builder_box(brushed(works, warning, 255), apex, v3(1.4f, 1.4f, 1.4f));
    builder_box(brushed(works, lamp, 255), glms_vec3_add(heel, v3(0, 0, -1.8f)), v3(1, 3, 0.7f));
}

static void add_quay(Surroundings *around, Flank flank, int side, Random *random) {
    const vec3s container_m = {{2.5f, 12, 2.75f}};
    for (int i = 0; i < 3 * 9; i++) {
        int row = i / 9;
        vec3s size_m =
            v3(2 * container_m.x, container_m.y, (float)(3 + random_below(random, 3 + row)) * container_m.z);
        vec3s foot = v3(9 + 11.0f * row, (float)(i % 9 - 4) * 13.5f, ground_m);
        if (fabsf(foot.y) < flank.half_length_m - container_m.y / 2) {
            add_block(around, flank, BUILD_CONTAINER, foot, size_m);
        }
    }
    for (int i = -1; side % 2 == 0 && i <= 1; i++) {
        add_crane(&around->works, v3(62, i * 44.0f + 9, ground_m), i == 0 ? 34 : 1);
    }
}

// At the flank's left end. Returns where its lamps are.
static vec3s add_mast(Builder *works, Flank flank) {
    vec3s foot = v3(COURT_OUTER_WALL_M + 1, flank.half_length_m + COURT_OUTER_WALL_M + 1, ground_m);
    vec3s head = v3(foot.x - 1, foot.y - 1, mast_m);
    builder_cylinder(brushed(works, steel, 0), foot, head, 0.9f, 0.4f, 6, SHADING_FLAT);
    works->transform = transform_turn(transform_turn(transform_move(flank.space, head), v3(0, 0, 1), PI / 4),
                                      v3(0, 1, 0), -0.5f);
    builder_box(works, v3(-0.5f, 0, 0), v3(0.5f, 6.4f, 3.4f));
    for (int i = 0; i < 8; i++) {
        builder_box(brushed(works, lamp, 255), v3(-0.8f, (i % 4 - 1.5f) * 1.5f, i < 4 ? 0.8f : -0.8f),
                    v3(0.2f, 1.1f, 1.1f));
    }
    vec3s lamps = transform_point(works->transform, v3(-1.6f, 0, 0));
    works->transform = flank.space;
    return lamps;
}

static void add_storeys(Builder *towers, Facade facade, vec3s size_m, float foot_m) {
    const float bay_m = 3.2f, storey_m = 3.8f;
    int first = towers->mesh.vertex_count;
    builder_box(towers, v3(0, 0, foot_m + size_m.z / 2), size_m);
    for (int i = first; i < towers->mesh.vertex_count; i++) {
        Vertex *vertex = &towers->mesh.vertices[i];
        float along_m = glms_vec2_cross(v3_xy(vertex->normal), v3_xy(vertex->position));
        vertex->uv = v2(along_m / bay_m + 512, vertex->position.z / storey_m + 1);
        vertex->facade = fabsf(vertex->normal.z) < 0.5f ? facade : (Facade){0};
    }
}

static void add_skyline(Surroundings *around, const ThemeArt *art, Random *random) {
    static const WindowPattern windows[] = {WINDOWS_RIBBON, WINDOWS_CURTAIN, WINDOWS_PIERS, WINDOWS_GRID};
    static const float tallest_m[THEME_COUNT] = {
        [THEME_NIGHT] = 190, [THEME_ALPINE] = 45, [THEME_DESERT] = 70, [THEME_CAMPUS] = 150};
    Builder *towers = &around->towers;
    for (int i = 0; i < TOWERS; i++) {
        vec2s out = v2_heading(TAU * (i + random_range(random, 0, 0.6f)) / TOWERS);
        float distance_m = random_range(random, 270, 520), width_m = random_range(random, 20, 36);
        float height_m = tallest_m[art->theme] * lerp(0.3f, 1, square(random_range(random, 0, 1)));
        towers->transform = transform_turn(
            transform_move(transform_identity(), v3(out.x * distance_m, out.y * distance_m, ground_m)),
            v3(0, 0, 1), random_range(random, 0, PI));
        towers->brush = (Brush){colour_scale(art->town.stone, random_range(random, 0.45f, 0.9f)), .gloss = 40,
                                .tint = 110};
        Colour panes = palette_pick(&art->town.curtain_walls, random);
        Facade facade = facade_of(windows[random_below(random, COUNT_OF(windows))], panes, TEXTURE_NONE);
        add_storeys(towers, facade, v3(width_m, 0.8f * width_m, 0.78f * height_m), 0);
        add_storeys(towers, facade, v3(0.7f * width_m, 0.55f * width_m, 0.22f * height_m), 0.78f * height_m);
        if (height_m > 100) {
            around->land.transform = towers->transform;
            builder_strut(brushed(&around->land, steel, 0), v3(0, 0, height_m), v3(0, 0, height_m + 16),
                          0.5f);
            builder_box(brushed(&around->land, warning, 255), v3(0, 0, height_m + 16), v3(1.8f, 1.8f, 1.8f));
        }
    }
    around->land.transform = transform_identity();
}

// A plain, and a ring of hills that the desert cuts off flat.
static void add_land(Builder *land, const ThemeArt *art, Random *random) {
    static const float radii_m[HILL_RINGS] = {2900, 2300, 1900, 1600, 1300, 1000, 0};
    static const float shares[HILL_RINGS] = {0, 1, 0.85f, 0.6f, 0.25f, 0, 0};
    static const float highest_m[THEME_COUNT] = {
        [THEME_NIGHT] = 520, [THEME_ALPINE] = 1150, [THEME_DESERT] = 1000, [THEME_CAMPUS] = 380};
    const float mesa_m = 470, snow_m = 520;
    vec3s points[HILL_RINGS * HILL_BEARINGS];
    float phase = random_range(random, 0, TAU);
    for (int i = 0; i < COUNT_OF(points); i++) {
        int ring = i / HILL_BEARINGS;
        float bearing = TAU * (i % HILL_BEARINGS + 0.5f * (ring % 2)) / HILL_BEARINGS;
        float ridge = 1 - 0.4f * fabsf(sinf(4 * bearing + phase + ring)) -
                      0.25f * fabsf(sinf(9.5f * bearing + 2 * phase));
        float height_m = highest_m[art->theme] * shares[ring] * ridge * random_range(random, 0.86f, 1.06f);
        height_m = art->theme == THEME_DESERT
                       ? mesa_m * smoothstep(0.5f * mesa_m, mesa_m, height_m) + 0.1f * height_m
                       : height_m;
        points[i] = v3(cosf(bearing) * radii_m[ring], sinf(bearing) * radii_m[ring], ground_m + height_m);
    }
    int first = land->mesh.vertex_count;
    builder_loft(brushed(land, steel, 0), (Loft){points, HILL_RINGS, HILL_BEARINGS, true, SHADING_FLAT});
    for (Vertex *vertex = land->mesh.vertices + first; vertex < land->mesh.vertices + land->mesh.vertex_count;
         vertex++) {
        float height_m = vertex->position.z;
        vertex->colour = colour_mix(art->ground.forest_floor, art->ground.rock, ramp(30, 330, height_m));
        vertex->colour = colour_mix(vertex->colour, art->ground.snow,
                                    art->theme == THEME_ALPINE ? ramp(snow_m, 1.2f * snow_m, height_m) : 0);
        vertex->gloss = 0;
    }
}

static void add_flanks(Surroundings *around, const Court *court, Random *random) {
    const Piece *outer_wall = &court->pieces[court->piece_count - 1];
    float height_m = 2 * outer_wall->half_size_m.z;
    for (int side = 0; side < SIDES; side++) {
        Flank flank = flank_of(court, side);
        around->works.transform = flank.space;
        add_board(around, flank, side, height_m);
        around->floodlights[side] = add_mast(&around->works, flank);
        if (outer_wall->build == BUILD_CONTAINER) {
            add_quay(around, flank, side, random);
        } else if (side % 2 == 1) {
            add_stand(around, flank, height_m);
        }
    }
}

// A compiled court may be of any size, and anywhere.
static void make_room(Mesh *mesh, const Court *court) {
    const float usual_reach_m = 230;
    vec3s middle = glms_vec3_center(court->low, court->high);
    float scale = fmaxf(glms_vec2_distance(v3_xy(middle), v3_xy(court->high)) / usual_reach_m, 1);
    for (int i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[i].position =
            v3_along(v3(middle.x, middle.y, court->low.z), mesh->vertices[i].position, scale);
    }
}

Surroundings surroundings_build(const Level *level, const ThemeArt *art, Arena *arena) {
    const Court *court = level->court;
    Builder empty = builder_start(arena);
    Surroundings around = {.panels = empty, empty, empty, empty};
    Random random = random_stream(level->track.terrain_seed, "surroundings");
    if (court->piece_count > 0) {
        add_flanks(&around, court, &random);
    }
    add_skyline(&around, art, &random);
    add_land(&around.land, art, &random);
    if (court->piece_count == 0) {
        make_room(&around.land.mesh, court);
        make_room(&around.towers.mesh, court);
    }
    return around;
}
