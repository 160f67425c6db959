#include "art/city/building.h"

#include "art/city/building_kinds.h"
#include "art/city/murals.h"
#include "art/city/roofs.h"
#include "art/city/shops.h"

static const float least_tower_m = 40, least_tower_half_width_m = 6.5f;
// A lawn is laid in squares, and lifted so that the ground does not bulge through them.
static const float turf_m = 14, turf_lift_m = 0.2f;

static BuildingKind kind_of(const Massing *massing, Random *random) {
    switch (massing->district) {
    case DISTRICT_SUBURB:
        return KIND_HOUSE;
    case DISTRICT_HARBOUR:
        return random_chance(random, 0.7f) ? KIND_WAREHOUSE : KIND_MIDRISE;
    default:
        return massing->building->height_m >= least_tower_m &&
                       glms_vec2_min(massing->room.half_size_m) >= least_tower_half_width_m
                   ? KIND_TOWER
                   : KIND_MIDRISE;
    }
}

static Massing mass(const Building *building, District district) {
    Random random = random_stream(building->seed, "massing");
    Massing massing = {building, district, .front = lot_front(&building->lot)};
    massing.room =
        footprint_within(&building->lot, massing.front.out, district == DISTRICT_SUBURB ? 2.4f : 1.2f);
    massing.kind = kind_of(&massing, &random);
    massing.storey_m = random_range(&random, 3.2f, 3.6f);
    float ground_floor_m = random_range(&random, 4.7f, 5.3f);
    int storeys = (int)roundf((building->height_m - ground_floor_m) / massing.storey_m);
    if (massing.kind == KIND_TOWER) {
        storeys = 1 + random_below(&random, 4);
    } else {
        // The top storey is the roof's, or is left off, so that neighbours differ.
        storeys = max_int(storeys - random_below(&random, 2), massing.kind == KIND_MIDRISE ? 2 : 1);
    }
    massing.first_floor_m = building->floor_m + ground_floor_m;
    massing.eaves_m = massing.first_floor_m + storeys * massing.storey_m;
    return massing;
}

// How far a lot runs along the outside of a wall.
static float shared_m(Wall wall, const Polygon *lot) {
    const float touching_m = 0.06f;
    for (int i = 0; i < lot->count; i++) {
        vec2s from = glms_vec2_sub(lot->corners[(i + 1) % lot->count], wall.start);
        vec2s to = glms_vec2_sub(lot->corners[i], wall.start);
        if (fmaxf(fabsf(glms_vec2_dot(from, wall.out)), fabsf(glms_vec2_dot(to, wall.out))) < touching_m) {
            return fmaxf(fminf(glms_vec2_dot(to, wall.along), wall.length_m) -
                             fmaxf(glms_vec2_dot(from, wall.along), 0),
                         0);
        }
    }
    return 0;
}

static void meet_neighbours(Massing *massing, const Massing *all, int count) {
    const Polygon *lot = &massing->building->lot;
    for (int side = 0; side < lot->count; side++) {
        Wall wall = wall_of(lot, side);
        float open_m = wall.length_m, lowest_m = INFINITY, highest_m = 0;
        for (const Massing *other = all; other < all + count; other++) {
            float length_m = shared_m(wall, &other->building->lot);
            open_m -= length_m;
            if (length_m > 0.01f) {
                lowest_m = fminf(lowest_m, other->eaves_m);
                highest_m = fmaxf(highest_m, other->eaves_m);
            }
        }
        massing->abutted_m[side] = v2(open_m < 0.02f ? lowest_m : 0, highest_m);
    }
}

// Blank as high as any neighbour stands. Above that, it has windows or a mural.
static void add_party_wall(Site *site, const Massing *massing, int side, Skin skin) {
    Wall wall = wall_of(&massing->building->lot, side);
    vec2s abutted_m = massing->abutted_m[side];
    float foot_m = fmaxf(abutted_m.x, site_ground_m(site, wall).x) - FOOTING_M, top_m = massing->eaves_m;
    float clear_m = fmaxf(abutted_m.y + 1, massing->first_floor_m);
    float windows_m = fmaxf(floorf((top_m - clear_m) / massing->storey_m + 0.01f), 0) * massing->storey_m;
    if (abutted_m.y > 0 && skin.windows != WINDOWS_CURTAIN && site_chance(site, 0.6f)) {
        windows_m = 0;
        if (site_chance(site, 0.75f)) {
            mural_paint(site, wall, clear_m, top_m);
        }
    }
    if (foot_m < top_m - windows_m) {
        facade_wall(&site->shell, skin_blank(skin), wall, foot_m, top_m - windows_m);
    }
    if (windows_m > 0) {
        facade_wall(&site->shell, skin, wall, top_m - windows_m, top_m);
    }
}

void building_enclose(Site *site, const Massing *massing, Skin upper, Skin lower,
                      void (*line_street)(Site *, Skin, Wall, float)) {
    const Polygon *lot = &massing->building->lot;
    for (int side = 0; side < lot->count; side++) {
        Wall wall = wall_of(lot, side);
        if (wall.street == STREET_NONE) {
            add_party_wall(site, massing, side, upper);
            continue;
        }
        line_street(site, lower, wall, massing->first_floor_m);
        facade_wall(&site->shell, upper, wall, massing->first_floor_m, massing->eaves_m);
        facade_ledge(&site->trim, skin_matt(colour_mix(lower.colour, site->art->pale, 0.6f)), wall, 0.22f,
                     massing->first_floor_m - 0.3f, massing->first_floor_m + 0.1f);
    }
    site_add_core(site, lot, massing->eaves_m);
}

static void lay_turf(Site *site, const Polygon *plot) {
    // The rock texture only mottles it.
    Skin grass = {.colour = colour_scale(site->art->lawn, 0.86f), .texture = TEXTURE_ROCK};
    vec2s low = plot->corners[0], high = low;
    for (int i = 1; i < plot->count; i++) {
        low = glms_vec2_minv(low, plot->corners[i]);
        high = glms_vec2_maxv(high, plot->corners[i]);
    }
    int columns = (int)((high.x - low.x) / turf_m) + 1, rows = (int)((high.y - low.y) / turf_m) + 1;
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        vec2s middle = v2(low.x + (column + 0.5f) * turf_m, low.y + (row + 0.5f) * turf_m), way = v2(1, 0);
        Polygon turf = *plot;
        for (int side = 0; side < 4; side++, way = v2_left(way)) {
            turf = polygon_cut(&turf, v2_along(middle, v2_left(way), -turf_m / 2), way, STREET_NONE);
        }
        vec3s corners[POLYGON_MAX_CORNERS];
        for (int k = 0; k < turf.count; k++) {
            corners[k] = v3_along(city_ground(site->city, turf.corners[k]), v3(0, 0, 1), turf_lift_m);
        }
        if (turf.count > 0) {
            facade_face(&site->shell, grass, corners, turf.count);
        }
    }
}

// Trees, where no lot is.
static void plant_courtyard(Site *site, const Block *block) {
    enum { TRIES = 24 };
    const Building *buildings = &site->city->buildings[block->first_building];
    Footprint room = footprint_within(&block->plot, lot_front(&block->plot).out, 0);
    for (int i = 0; i < TRIES; i++) {
        float forward = site_range(site, -0.7f, 0.7f);
        vec2s at = footprint_point(room, forward, site_range(site, -0.7f, 0.7f));
        bool clear = true;
        for (int k = 0; k < block->building_count; k++) {
            clear = clear && polygon_depth_m(&buildings[k].lot, at) < -3;
        }
        if (clear) {
            roof_add_tree(site, city_ground(site->city, at), site_range(site, 6, 10));
        }
    }
}

void buildings_raise(Site *site, const Block *block) {
    static void (*const raisers[])(Site *, const Massing *) = {[KIND_TOWER] = tower_raise,
                                                               [KIND_MIDRISE] = midrise_raise,
                                                               [KIND_WAREHOUSE] = warehouse_raise,
                                                               [KIND_HOUSE] = house_raise};
    Arena scratch = {0};
    int count = block->building_count;
    Massing *massings = ARENA_ARRAY(&scratch, Massing, count);
    float open_m2 = polygon_area_m2(&block->plot), lowest_m = INFINITY;
    for (int i = 0; i < count; i++) {
        massings[i] = mass(&site->city->buildings[block->first_building + i], block->district);
        open_m2 -= polygon_area_m2(&massings[i].building->lot);
        lowest_m = fminf(lowest_m, massings[i].eaves_m);
    }
    bool walled = block->district != DISTRICT_SUBURB, has_courtyard = open_m2 > 5;
    if (walled) {
        // This closes the cracks that the horizon leaves between one building's core and the next.
        site_add_core(site, &block->plot, lowest_m);
    }
    for (int i = 0; i < count; i++) {
        meet_neighbours(&massings[i], massings, count);
        site->random = random_stream(massings[i].building->seed, "building");
        raisers[massings[i].kind](site, &massings[i]);
    }
    if (!walled || has_courtyard) {
        Polygon lawn = polygon_inset_evenly(&block->plot, 0.15f);
        lay_turf(site, &lawn);
    }
    if (has_courtyard) {
        plant_courtyard(site, block);
    }
    arena_free(&scratch);
}
