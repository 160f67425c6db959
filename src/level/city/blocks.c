#include "level/city/blocks.h"

#include "core/random.h"

static const struct {
    float largest_lot_m2;
    float lowest_m, highest_m;
} zoning[DISTRICT_COUNT] = {
    [DISTRICT_CENTRE] = {1500, 30, 150},
    [DISTRICT_MIDTOWN] = {750, 13, 42},
    [DISTRICT_HARBOUR] = {900, 9, 20},
    [DISTRICT_SUBURB] = {800, 6, 9.5f},
};

// Wedge-shaped plots end in a short wall, which is kinder to brush than a point.
static const float blunting_m = 4;
static const float skyline_radius_m = 420;

void blocks_survey(City *city) {
    for (Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        float kerbs_m[POLYGON_MAX_CORNERS] = {0}, fronts_m[POLYGON_MAX_CORNERS] = {0};
        for (int i = 0; i < block->outline.count; i++) {
            const StreetPlan *plan = &street_plans[block->outline.tags[i]];
            kerbs_m[i] = plan->half_width_m;
            fronts_m[i] = plan->half_width_m + plan->pavement_m;
        }
        block->kerb = polygon_inset(&block->outline, kerbs_m);
        Polygon plot = polygon_inset(&block->outline, fronts_m);
        block->plot = polygon_blunt(&plot, blunting_m);
    }
}

static bool has_front(const Polygon *lot) {
    bool front = false;
    for (int i = 0; i < lot->count; i++) {
        front |= lot->tags[i] != STREET_NONE;
    }
    return front;
}

static void add_building(City *city, Block *block, const Polygon *lot, Random *random) {
    assert(city->building_count < CITY_MAX_BUILDINGS);
    Building *building = &city->buildings[city->building_count++];
    block->building_count++;
    *building = (Building){.lot = *lot, .seed = random_bits(random)};
    for (int i = 0; i < lot->count; i++) {
        building->floor_m = fmaxf(building->floor_m, city_height_m(city, lot->corners[i]));
    }
    // Most are low for their district, and the tallest stand nearest the centre on the largest lots.
    float central = ramp(skyline_radius_m, 100, glms_vec2_distance(polygon_centre(lot), city->centre));
    float roomy = ramp(0.1f, 0.6f, polygon_area_m2(lot) / zoning[block->district].largest_lot_m2);
    float ambition = square(random_range(random, 0.15f, 1)) * roomy * lerp(0.55f, 1, central);
    building->height_m = lerp(zoning[block->district].lowest_m, zoning[block->district].highest_m, ambition);
}

// Square to the longest edge, so that party walls meet the streets at right angles.
static void divide(City *city, Block *block, const Polygon *lot, Random *random) {
    if (!has_front(lot)) {
        return;
    }
    if (polygon_area_m2(lot) <= zoning[block->district].largest_lot_m2) {
        add_building(city, block, lot, random);
        return;
    }
    vec2s edge = polygon_edge(lot, polygon_longest_edge(lot)), across = v2_left(glms_vec2_normalize(edge));
    vec2s on_line = v2_along(polygon_centre(lot), edge, random_range(random, -0.1f, 0.1f));
    Polygon left = polygon_cut(lot, on_line, across, STREET_NONE);
    Polygon right = polygon_cut(lot, on_line, glms_vec2_negate(across), STREET_NONE);
    divide(city, block, &left, random);
    divide(city, block, &right, random);
}

void blocks_build_up(City *city) {
    Random random = random_stream(city->seed, "lots");
    for (Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        block->first_building = city->building_count;
        if (block->use == BLOCK_BUILT) {
            divide(city, block, &block->plot, &random);
        }
    }
}
