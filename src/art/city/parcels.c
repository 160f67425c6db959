#include "art/city/parcels.h"

// How far the ground that is drawn may stray from the one that is driven on.
static const float tolerances_m[PARCEL_LODS] = {0.006f, 0.06f, 0.4f};
static const float promenade_plot_m = 13;
enum { GRIDS = 4 };

// Without the hills and the sea's bed, which a coarse cell at the border would reach into.
static Terrain town_ground(const Level *level, int stride, Arena *arena) {
    Terrain ground = level->terrain;
    ground.columns = ground.rows = (ground.columns - 1) / stride + 1;
    ground.cell_m *= stride;
    ground.heights = ARENA_ARRAY(arena, float, ground.columns *ground.rows);
    for (int i = 0; i < ground.columns * ground.rows; i++) {
        ground.heights[i] =
            city_town_height_m(level->city, terrain_point(&ground, i % ground.columns, i / ground.columns));
    }
    return ground;
}

static float worst_error_m(const Terrain *coarse, const Terrain *fine, const Polygon *outline) {
    enum { STEPS = 9 };
    vec2s centre = polygon_centre(outline);
    float worst_m = 0;
    for (int i = 0; i < outline->count * STEPS * 3; i++) {
        int edge = i / 3 / STEPS, step = i / 3 % STEPS;
        vec2s at = v2_along(outline->corners[edge], polygon_edge(outline, edge), (float)step / STEPS);
        at = glms_vec2_lerp(at, centre, 0.3f * (i % 3));
        worst_m = fmaxf(worst_m, fabsf(terrain_height(coarse, at) - terrain_height(fine, at)));
    }
    return worst_m;
}

static void choose_grounds(Parcel *parcel, const Terrain grids[GRIDS]) {
    for (int grid = 0; grid < GRIDS; grid++) {
        float error_m = worst_error_m(&grids[grid], &grids[0], &parcel->block.outline);
        for (int lod = 0; lod < PARCEL_LODS; lod++) {
            if (error_m <= tolerances_m[lod] && grid <= lod + 2) {
                parcel->grounds[lod] = &grids[grid];
            }
        }
    }
}

// The point of the border that answers to one on an edge of the ring.
static vec2s border_point(const City *city, int edge, vec2s at) {
    float share =
        glms_vec2_distance(city->ring.corners[edge], at) / glms_vec2_norm(polygon_edge(&city->ring, edge));
    return v2_along(city->border.corners[edge], polygon_edge(&city->border, edge), share);
}

static Parcel promenade_along(const City *city, const Frontage *outer) {
    vec2s from = city->junctions[outer->ahead].at, to = outer->start;
    int edge = polygon_edge_under(&city->ring, from, to);
    Polygon outline = {
        {from, to, border_point(city, edge, to), border_point(city, edge, from)}, {STREET_AVENUE}, 4};
    Block block = {.outline = outline, .district = DISTRICT_HARBOUR, .use = BLOCK_PLAZA};
    block.kerb =
        polygon_inset(&outline, (float[POLYGON_MAX_CORNERS]){street_plans[STREET_AVENUE].half_width_m});
    block.plot = polygon_inset(&outline, (float[POLYGON_MAX_CORNERS]){promenade_plot_m});
    return (Parcel){block, true, outer, .frontage_count = 1};
}

Parcels parcels_survey(const Level *level, const ThemeArt *art, Arena *arena) {
    const City *city = level->city;
    Parcels parcels = {level, city, art, ARENA_ARRAY(arena, Parcel, city->block_count + MAX_FRONTAGES), 0};
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        Frontage *frontages = ARENA_ARRAY(arena, Frontage, MAX_FRONTAGES);
        parcels.parcels[parcels.count++] =
            (Parcel){*block, .frontages = frontages,
                     .frontage_count = kerbside_frontages(city, &block->outline, frontages)};
    }
    Frontage *ring = ARENA_ARRAY(arena, Frontage, MAX_FRONTAGES);
    for (int i = kerbside_frontages(city, &city->ring, ring) - 1; i >= 0; i--) {
        ring[i] = frontage_opposite(city, &ring[i]);
        parcels.parcels[parcels.count++] = promenade_along(city, &ring[i]);
    }
    Terrain *grids = ARENA_ARRAY(arena, Terrain, GRIDS);
    for (int grid = 0; grid < GRIDS; grid++) {
        grids[grid] = town_ground(level, 1 << grid, arena);
    }
    for (int i = 0; i < parcels.count; i++) {
        choose_grounds(&parcels.parcels[i], grids);
    }
    return parcels;
}
