#include "art/city/outskirts.h"

#include "art/city/furniture.h"
#include "art/colour.h"

enum { COLUMNS = 13, VILLAS = 16 };
static const float rows_m[] = {0.7f, 12,  28,   55,   90,   140,  200,  280,  400,
                               560,  780, 1050, 1400, 1800, 2300, 2900, 3600, 4400};
static const float parapet_m = 1, retaining_m = 4.5f, sea_floor_m = -6;

static float landward(const City *city, vec2s at) {
    return smoothstep(0.45f, 0.05f, city_sea_share(city, at));
}

// The level's own ground, but banked up behind the retaining wall and dredged at the quay.
static vec3s ground_at(const City *city, vec2s at) {
    float near = ramp(50, 10, -polygon_depth_m(&city->border, at));
    float edge_m = lerp(sea_floor_m, city_town_height_m(city, at) + retaining_m - 0.3f, landward(city, at));
    return v3(at.x, at.y, lerp(city_height_m(city, at), edge_m, near));
}

static vec2s beyond(const City *city, int edge, float share, float out_m) {
    vec2s at = v2_along(city->border.corners[edge], polygon_edge(&city->border, edge), share);
    return v2_along(at, glms_vec2_normalize(at), out_m);
}

static float woodedness(const City *city, vec2s at) {
    return smoothstep(0.3f, 0.5f, mottle(city->seed, at.x / 110, at.y / 110));
}

static void add_ground_vertex(Outskirts *outskirts, const Parcels *parcels, vec2s at, float out_m) {
    const GroundArt *art = &parcels->art->ground;
    float step_m = 6 + 0.1f * out_m;
    vec3s here = ground_at(parcels->city, at);
    vec3s normal =
        glms_vec3_normalize(v3(here.z - ground_at(parcels->city, v2(at.x + step_m, at.y)).z,
                               here.z - ground_at(parcels->city, v2(at.x, at.y + step_m)).z, step_m));
    Colour colour = colour_mix(art->meadow, art->forest_floor, 0.8f * woodedness(parcels->city, at));
    colour =
        colour_mix(colour_mix(colour, art->rock, ramp(330, 620, here.z)), art->beach, ramp(3, 0, here.z));
    outskirts->land.brush =
        (Brush){.colour = colour_mix(colour, art->snow, ramp(0, 80, here.z - 400 - art->snow_line_m))};
    builder_vertex(&outskirts->land, here, normal);
    outskirts->water.brush =
        (Brush){.colour = colour_mix(art->shallows, art->deeps, ramp(-40, 160, out_m)), .gloss = 240};
    builder_vertex(&outskirts->water, v3(at.x, at.y, 0), v3(0, 0, 1));
}

static void add_ground(Outskirts *outskirts, const Parcels *parcels, int edge) {
    for (int i = 0; i < COUNT_OF(rows_m) * COLUMNS; i++) {
        float out_m = rows_m[i / COLUMNS];
        add_ground_vertex(outskirts, parcels,
                          beyond(parcels->city, edge, (float)(i % COLUMNS) / (COLUMNS - 1), out_m), out_m);
        for (int half = 0; i >= COLUMNS && i % COLUMNS > 0 && half < 2; half++) {
            const int face[] = {i - COLUMNS - 1, half ? i : i - 1, half ? i - COLUMNS : i};
            int dry = 0;
            for (int k = 0; k < 3; k++) {
                dry += outskirts->land.mesh.vertices[face[k]].position.z > 0;
            }
            if (dry > 0) {
                builder_face(&outskirts->land, face[0], face[1], face[2]);
            }
            if (dry < 3) {
                builder_face(&outskirts->water, face[0], face[1], face[2]);
            }
        }
    }
}

static void add_wall(Builder *builder, const Parcels *parcels, int edge) {
    enum { POSTS = 17, ROWS = 4 };
    vec3s points[ROWS * POSTS];
    builder->brush =
        (Brush){.colour = colour_scale(parcels->art->ground.shoulder, 0.9f), .texture = TEXTURE_ASHLAR};
    for (int i = 0; i < POSTS; i++) {
        float share = 1 - (float)i / (POSTS - 1);
        vec2s face = beyond(parcels->city, edge, share, 0), back = beyond(parcels->city, edge, share, 0.8f);
        float foot_m = city_height_m(parcels->city, face),
              top_m = foot_m + lerp(parapet_m, retaining_m, landward(parcels->city, face));
        points[i] = v3(face.x, face.y, foot_m - 1);
        points[POSTS + i] = v3(face.x, face.y, top_m);
        points[2 * POSTS + i] = v3(back.x, back.y, top_m);
        points[3 * POSTS + i] = v3(back.x, back.y, sea_floor_m);
        builder->transform = transform_upright(points[POSTS + i], v3(face.x, face.y, 0));
        builder_box(builder, v3(0.45f, 0, -2.5f), v3(1.2f, 1, 5.8f));
    }
    builder->transform = transform_identity();
    builder_loft(builder, (Loft){points, ROWS, POSTS, .shading = SHADING_FLAT});
}

static void add_box(Builder *builder, uint32_t colour, uint8_t glow, vec3s centre, vec3s size) {
    builder->brush = brush_of(colour, glow);
    builder_box(builder, centre, size);
}

static void add_villa(Builder *builder, Random *random) {
    static const uint32_t walls[] = {0xf0e8d8, 0xf0c890, 0xe8a890};
    add_box(builder, walls[random_below(random, COUNT_OF(walls))], 0, v3(0, 0, 0), v3(10, 10, 16));
    builder->brush = brush_of(0x907048, 200);
    for (int i = 0; i < 6; i++) {
        float y = 3.0f * (i % 3 - 1), z = i < 3 ? 2.4f : 5.4f;
        builder_quad(builder, v3(-5.1f, y + 0.7f, z), v3(-5.1f, y - 0.7f, z), v3(-5.1f, y - 0.7f, z + 1.6f),
                     v3(-5.1f, y + 0.7f, z + 1.6f));
    }
    builder->brush = brush_of(0xb85838, 0);
    builder->transform = transform_turn(builder->transform, v3(0, 0, 1), PI / 4);
    builder_lathe(builder, (vec2s[]){v2(0, 8), v2(8.4f, 8), v2(0, 11.5f)}, 3, 4, SHADING_FLAT);
}

static void add_hull(Builder *builder, uint32_t colour, vec3s size) {
    static const vec2s plan[] = {
        {{0.5f, 0}}, {{0.22f, 0.5f}}, {{-0.5f, 0.42f}}, {{-0.5f, -0.42f}}, {{0.22f, -0.5f}}};
    enum { SIDES = COUNT_OF(plan) };
    vec3s points[3 * SIDES];
    for (int i = 0; i < 3 * SIDES; i++) {
        float scale = (float[]){0.82f, 1, 0}[i / SIDES];
        points[i] = v3(plan[i % SIDES].x * size.x * scale, plan[i % SIDES].y * size.y * scale,
                       i < SIDES ? -0.3f : size.z);
    }
    builder->brush = brush_of(colour, 0);
    builder_loft(builder, (Loft){points, 3, SIDES, .closed = true});
}

static void add_yacht(Builder *builder) {
    add_hull(builder, 0xf4f4f0, v3(13, 4, 1.5f));
    add_box(builder, 0x405878, 60, v3(-1, 0, 1.9f), v3(4.5f, 2.4f, 0.9f));
    builder->brush = brush_of(0xfff8e8, 12);
    builder_triangle(builder, v3(1.5f, 0, 3), v3(-5.5f, 1, 3), v3(1.5f, 0, 17));
    builder_triangle(builder, v3(-5.5f, 1, 3), v3(1.5f, 0, 3), v3(1.5f, 0, 17));
    builder_strut(builder, v3(1.6f, 0, 1), v3(1.6f, 0, 17.5f), 0.12f);
}

static void add_freighter(Builder *builder, Random *random) {
    static const uint32_t cargo[] = {0xd04830, 0x2878b8, 0xe8b030, 0x389878};
    add_hull(builder, 0x283858, v3(130, 22, 8));
    add_box(builder, 0xf0f0f0, 8, v3(-52, 0, 16), v3(12, 17, 17));
    add_box(builder, 0x806848, 220, v3(-52, 0, 22), v3(12.3f, 17.3f, 1.2f));
    for (int i = 0; i < 6 * 3; i++) {
        int tier = i / 6;
        if (tier < 2 || random_chance(random, 0.6f)) {
            add_box(builder, cargo[random_below(random, COUNT_OF(cargo))], 0,
                    v3(-37 + 12.6f * (i % 6), 0, 9.4f + 2.8f * tier), v3(12, 17, 2.7f));
        }
    }
}

static void add_crane(Builder *builder) {
    builder->brush = brush_of(0xe05830, 14);
    for (int leg = 0; leg < 4; leg++) {
        vec3s foot = v3(leg & 1 ? 6 : -6, leg & 2 ? 6 : -6, 2);
        builder_tube(builder, (vec3s[]){foot, v3(foot.x, foot.y * 0.6f, 30), v3(0, 0, 46)}, 3, 0.7f, 4);
        builder_strut(builder, v3(foot.x, foot.y * 0.8f, 15), v3(-foot.x, foot.y * 0.6f, 30), 0.35f);
    }
    builder_box(builder, v3(0, 12, 31), v3(4, 52, 2));
    builder_tube(builder, (vec3s[]){v3(0, -13, 32), v3(0, 0, 46), v3(0, 36, 32)}, 3, 0.25f, 3);
    add_box(builder, 0xf0e0c0, 70, v3(0, 8, 28.5f), v3(3.5f, 4, 3));
}

static void add_lighthouse(Builder *builder) {
    for (int band = 0; band < 5; band++) {
        builder->brush = brush_of(band % 2 ? 0xd83030 : 0xf8f8f0, 14);
        builder_cylinder(builder, v3(0, 0, 6.0f * band), v3(0, 0, 6.0f * band + 6), 4.4f - 0.35f * band,
                         4.05f - 0.35f * band, 10, SHADING_SMOOTH);
    }
    builder->brush = brush_of(0xfff0b0, 255);
    builder_cylinder(builder, v3(0, 0, 30), v3(0, 0, 33), 2, 2, 8, SHADING_SMOOTH);
    builder->brush = brush_of(0xd83030, 0);
    builder_cylinder(builder, v3(0, 0, 33), v3(0, 0, 36), 3, 0, 8, SHADING_FLAT);
}

// A pier, which by turns is a marina, a dock and the mole of a lighthouse; and a few boats at sea.
static void add_harbour(Builder *builder, const City *city, int edge, Random *random) {
    const float length_m = 150;
    vec2s root = beyond(city, edge, 0.5f, 1),
          out = glms_vec2_negate(v2_left(polygon_edge(&city->border, edge)));
    Transform pier = transform_upright(v3(root.x, root.y, 0), v3(out.x, out.y, 0));
    bool dock = edge % 3 == 0;
    builder->transform = pier;
    builder->brush =
        (Brush){.colour = colour_from_hex(0x988c80), .texture = dock ? TEXTURE_ASHLAR : TEXTURE_PLANKS};
    builder_box(builder, v3(length_m / 2, 0, 0), v3(length_m, dock ? 18 : 9, 4.4f));
    builder->transform = transform_move(pier, dock ? v3(85, 22, 0) : v3(length_m, 0, 0));
    if (dock) {
        add_freighter(builder, random);
    } else if (edge % 3 == 1) {
        add_lighthouse(builder);
    }
    for (int i = 0; i < (dock ? 2 : 10); i++) {
        builder->transform = dock ? transform_move(pier, v3(55 + 45 * i, 0, 0))
                                  : transform_turn(transform_move(pier, v3(18 + 11 * i, i % 2 ? 12 : -12, 0)),
                                                   v3(0, 0, 1), i % 2 ? PI / 2 : -PI / 2);
        (dock ? add_crane : add_yacht)(builder);
    }
    for (int i = 0; i < 3; i++) {
        builder->transform =
            transform_turn(transform_move(pier, v3(random_range(random, 190, 600), 70.0f * (i - 1), 0)),
                           v3(0, 0, 1), 1.0f + i);
        add_yacht(builder);
    }
}

void outskirts_add(Outskirts *outskirts, const Parcels *parcels, int edge) {
    const City *city = parcels->city;
    Random random = random_stream(city->seed + (uint32_t)edge, "outskirts");
    add_ground(outskirts, parcels, edge);
    add_wall(&outskirts->works, parcels, edge);
    if (city_sea_share(city, beyond(city, edge, 0.3f, 0)) +
            city_sea_share(city, beyond(city, edge, 0.7f, 0)) ==
        2) {
        add_harbour(&outskirts->works, city, edge, &random);
    }
    for (int i = 0; i < VILLAS; i++) {
        vec2s at = beyond(city, edge, (i + 0.5f) / VILLAS, random_range(&random, 22, 240));
        if (ground_at(city, at).z > 6) {
            outskirts->works.transform = transform_upright(ground_at(city, at), v3(at.x, at.y, 0));
            add_villa(&outskirts->works, &random);
        }
    }
}

void outskirts_plant(Planting *planting, const Parcels *parcels) {
    const City *city = parcels->city;
    Random random = random_stream(city->seed, "hill trees");
    for (int i = 0; i < OUTSKIRTS_MAX_TREES; i++) {
        float share = random_range(&random, 0, 1), out_m = 9 + 340 * square(random_range(&random, 0, 1));
        vec3s at = ground_at(city, beyond(city, i % city->border.count, share, out_m));
        if (at.z > 5 && random_chance(&random, 0.1f + 0.7f * woodedness(city, v3_xy(at)))) {
            float height_m = random_range(&random, 10, 15) + out_m / 35;
            at.z -= 0.5f + out_m / 80;
            Colour tint = palette_pick(&parcels->art->plants.conifers, &random);
            planting->plants[planting->count++] = (Plant){i % 3 ? SPECIES_MAPLE : SPECIES_FIR,
                                                          at,
                                                          share * TAU,
                                                          1.15f * height_m,
                                                          height_m,
                                                          tint,
                                                          .screened = 0.6f};
        }
    }
}
