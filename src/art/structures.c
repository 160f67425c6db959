#include "art/structures.h"

#include "art/colour.h"

#define FOOTING_M 1.5f
#define COPING_M 0.16f
#define FASCIA_M 0.45f
#define GIRDER_SHARE 0.2f
#define CONCRETE 0x9a9ea6
#define END_BOARD_M 2.1f
enum { GIRDERS = 4, SOFFIT_POINTS = 4 * GIRDERS + 2, BRACE_CELLS = 3 };
enum { STRIPE_CELLS = 2, PIER_SIDES = 10, END_STRIPES = 12 };

typedef struct {
    Builder builder;
    const Level *level;
    const ThemeArt *art;
} Site;

static vec3s raised(vec3s point, float by_m) {
    return v3(point.x, point.y, point.z + by_m);
}

static vec3s across(const RoadSample *sample, Side side, float out_m) {
    return v3_along(sample->centre, sample->axes.left, side_sign(side) * out_m);
}

static vec3s wall_back(const RoadSample *sample, Side side) {
    return across(sample, side, sample->reach_m[side]);
}

static vec3s buried(const Site *site, vec3s point) {
    return v3(point.x, point.y,
              fminf(point.z, terrain_height(&site->level->terrain, v3_xy(point))) - FOOTING_M);
}

static Brush masonry(const Site *site, float shade) {
    if (site->art->theme == THEME_CAMPUS) {
        return (Brush){.colour = colour_scale(site->art->town.bricks.colours[0], shade),
                       .texture = TEXTURE_BRICK};
    }
    return (Brush){.colour = colour_scale(site->art->town.stone, 0.8f * shade), .texture = TEXTURE_ASHLAR};
}

static Brush concrete(const Site *site, float shade) {
    Colour colour = colour_mix(site->art->town.stone, colour_from_hex(CONCRETE), 0.6f);
    return (Brush){.colour = colour_scale(colour, shade), .gloss = 30, .texture = TEXTURE_ASHLAR};
}

// One face of something that is swept along the road. On the left, its profile runs from the road outwards.
static void add_band(Builder *builder, Side side, const vec3s *near, const vec3s *far) {
    if (side == SIDE_LEFT) {
        builder_quad(builder, near[0], far[0], far[1], near[1]);
    } else {
        builder_quad(builder, near[1], far[1], far[0], near[0]);
    }
}

static void add_cap(Builder *builder, vec3s a, vec3s b, vec3s c, vec3s d) {
    builder_quad(builder, a, b, c, d);
    builder_quad(builder, d, c, b, a);
}

enum { WALL_FOOT, WALL_NECK, WALL_FRONT, WALL_BACK, WALL_NAPE, WALL_HEEL, WALL_POINTS };

static void wall_profile(const Site *site, const RoadSample *sample, Side side, bool aloft,
                         vec3s points[WALL_POINTS]) {
    vec3s face = across(sample, side, road_verge_m(sample, side));
    vec3s back = wall_back(sample, side);
    points[WALL_FOOT] = raised(face, -0.1f);
    points[WALL_NECK] = raised(face, BARRIER_HEIGHT_M - COPING_M);
    points[WALL_FRONT] = raised(face, BARRIER_HEIGHT_M);
    points[WALL_BACK] = raised(back, BARRIER_HEIGHT_M);
    points[WALL_NAPE] = raised(back, BARRIER_HEIGHT_M - COPING_M);
    points[WALL_HEEL] = aloft ? raised(back, -FASCIA_M) : buried(site, back);
}

// Its coping is striped like a kerb, so that it reads at speed and at night.
static void add_wall(Site *site, int cell, Side side) {
    const Road *road = &site->level->road;
    const RoadSample *ends[] = {&road->samples[cell], &road->samples[road_index(road, cell + 1)]};
    vec3s profiles[2][WALL_POINTS];
    for (int end = 0; end < 2; end++) {
        wall_profile(site, ends[end], side, ends[0]->bridge && ends[1]->bridge, profiles[end]);
    }
    Brush coping = {.colour = cell / STRIPE_CELLS % 2 ? site->art->road.kerb : site->art->road.paint,
                    .glow = 10};
    for (int i = WALL_FOOT; i < WALL_HEEL; i++) {
        site->builder.brush = i == WALL_FOOT || i == WALL_NAPE ? masonry(site, 1) : coping;
        add_band(&site->builder, side, &profiles[0][i], &profiles[1][i]);
    }
    site->builder.brush = masonry(site, 1);
    for (int end = 0; end < 2; end++) {
        const vec3s *points = profiles[end];
        if (!road->samples[road_index(road, cell + (end ? 2 : -1))].walled[side]) {
            add_cap(&site->builder, points[WALL_FOOT], points[WALL_FRONT], points[WALL_BACK],
                    points[WALL_HEEL]);
        }
    }
}

// The slab's underside and its girders, from left to right.
static void soffit_profile(const RoadSample *sample, vec3s points[SOFFIT_POINTS]) {
    vec3s left = raised(wall_back(sample, SIDE_LEFT), -FASCIA_M);
    vec3s right = raised(wall_back(sample, SIDE_RIGHT), -FASCIA_M);
    points[0] = left;
    for (int i = 0; i < 4 * GIRDERS; i++) {
        int girder = i / 4;
        int corner = i % 4;
        float share = (girder + 0.5f + (corner < 2 ? -0.5f : 0.5f) * GIRDER_SHARE) / GIRDERS;
        points[1 + i] = raised(glms_vec3_lerp(left, right, share), corner % 3 ? FASCIA_M - ROAD_DECK_M : 0);
    }
    points[SOFFIT_POINTS - 1] = right;
}

// No sunlight falls here, so it is the shades that show the shape.
static void add_soffit(Site *site, const RoadSample *from, const RoadSample *to, bool braced) {
    static const float shades[] = {0.7f, 0.85f, 1.25f, 0.85f};
    vec3s profiles[2][SOFFIT_POINTS];
    soffit_profile(from, profiles[0]);
    soffit_profile(to, profiles[1]);
    for (int i = 0; i + 1 < SOFFIT_POINTS; i++) {
        site->builder.brush = concrete(site, shades[i % 4]);
        add_band(&site->builder, SIDE_LEFT, &profiles[0][i], &profiles[1][i]);
    }
    if (braced) {
        site->builder.brush = concrete(site, 1.1f);
        builder_strut(&site->builder, raised(profiles[0][1], -0.25f),
                      raised(profiles[0][SOFFIT_POINTS - 2], -0.25f), 0.25f);
    }
}

// Closes the space under the road, where a deck begins or the road ends.
static void add_abutment(Site *site, const RoadSample *sample) {
    vec3s left = raised(wall_back(sample, SIDE_LEFT), -0.1f);
    vec3s right = raised(wall_back(sample, SIDE_RIGHT), -0.1f);
    site->builder.brush = masonry(site, 0.85f);
    add_cap(&site->builder, left, right, buried(site, right), buried(site, left));
}

static void add_piers(Site *site, const Pier pair[SIDE_COUNT]) {
    vec3s tops[SIDE_COUNT];
    site->builder.brush = concrete(site, 0.95f);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Pier *pier = &pair[side];
        tops[side] = raised(pier->foot, pier->height_m);
        builder_cylinder(&site->builder, raised(pier->foot, -2 * FOOTING_M), raised(tops[side], 0.3f),
                         pier->radius_m, 0.85f * pier->radius_m, PIER_SIDES, SHADING_SMOOTH);
    }
    vec3s out = glms_vec3_scale_as(glms_vec3_sub(tops[SIDE_LEFT], tops[SIDE_RIGHT]), 1.3f * pair->radius_m);
    builder_strut(&site->builder, raised(glms_vec3_sub(tops[SIDE_RIGHT], out), -0.2f),
                  raised(glms_vec3_add(tops[SIDE_LEFT], out), -0.2f), 0.8f);
}

// A wall across the road under a striped board with red lamps. `way` is 1 at the finish and -1 at the start.
static void add_end(Site *site, const RoadSample *sample, float way) {
    Builder *builder = &site->builder;
    const RoadArt *art = &site->art->road;
    float width_m = sample->reach_m[SIDE_LEFT] + sample->reach_m[SIDE_RIGHT];
    add_abutment(site, sample);
    vec3s middle = glms_vec3_center(wall_back(sample, SIDE_LEFT), wall_back(sample, SIDE_RIGHT));
    builder->transform = transform_scale((Transform){sample->axes, middle}, v3(way, 1, 1));
    builder->brush = masonry(site, 1);
    builder_box(builder, v3(0.3f, 0, 0), v3(0.6f, width_m, 2 * BARRIER_HEIGHT_M));
    for (int i = 0; i < END_STRIPES; i++) {
        float y = ((i + 0.5f) / END_STRIPES - 0.5f) * width_m;
        builder->brush = (Brush){.colour = i % 2 ? art->kerb : art->paint, .glow = 45};
        builder_box(builder, v3(0.1f, y, END_BOARD_M - 0.4f), v3(0.12f, width_m / END_STRIPES, 0.8f));
        if (i % 3 == 1) {
            builder->brush = (Brush){.colour = art->steel, .gloss = 120};
            builder_box(builder, v3(0.25f, y, END_BOARD_M / 2), v3(0.16f, 0.16f, END_BOARD_M + 0.2f));
            builder->brush = (Brush){.colour = art->kerb, .glow = 255};
            builder_box(builder, v3(0.25f, y, END_BOARD_M + 0.25f), v3(0.3f, 0.3f, 0.3f));
        }
    }
    builder->transform = transform_identity();
}

static void add_cell(Site *site, int cell) {
    const Road *road = &site->level->road;
    const RoadSample *from = &road->samples[cell];
    const RoadSample *to = &road->samples[road_index(road, cell + 1)];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (from->walled[side] && to->walled[side]) {
            add_wall(site, cell, side);
        }
    }
    if (from->bridge && to->bridge) {
        add_soffit(site, from, to, cell % BRACE_CELLS == 0);
    } else if (from->bridge || to->bridge) {
        add_abutment(site, from->bridge ? from : to);
    }
    if (!road->closed && cell == 0) {
        add_end(site, from, -1);
    }
    if (!road->closed && cell == road->count - 2) {
        add_end(site, to, 1);
    }
}

Mesh structures_build(const Level *level, const ThemeArt *art, int first, int cells, Arena *arena) {
    Site site = {builder_start(arena), level, art};
    for (int cell = first; cell < first + cells; cell++) {
        add_cell(&site, cell);
    }
    for (int i = 0; i < level->pier_count; i += SIDE_COUNT) {
        if (level->piers[i].sample >= first && level->piers[i].sample < first + cells) {
            add_piers(&site, &level->piers[i]);
        }
    }
    return site.builder.mesh;
}
