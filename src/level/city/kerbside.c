#include "level/city/kerbside.h"

// On one side of a street. The other side's lamps stand halfway between.
static const float lamp_gaps_m[STREET_KIND_COUNT] = {[STREET_AVENUE] = 42, [STREET_SIDE] = 52};
static const float tree_gap_m = 17, park_lamp_gap_m = 26;
// Nothing solid stands where a driver would cut a corner.
static const float corner_m = 7, tree_corner_m = 15;
static const float from_wall_m = 0.3f, tree_from_kerb_m = 1.1f;

static Frontage frontage_of(const City *city, const Street *street, int from) {
    return (Frontage){.street = street,
                      .start = city->junctions[street->ends[from]].at,
                      .direction = glms_vec2_scale(street->direction, from ? -1 : 1),
                      .from_m = street->mouths_m[from],
                      .to_m = street->length_m - street->mouths_m[!from],
                      .behind = street->ends[from],
                      .ahead = street->ends[!from]};
}

Frontage frontage_opposite(const City *city, const Frontage *frontage) {
    return frontage_of(city, frontage->street, frontage->street->ends[1] == frontage->ahead);
}

int kerbside_frontages(const City *city, const Polygon *outline, Frontage frontages[MAX_FRONTAGES]) {
    int count = 0;
    for (const Street *street = city->streets; street < city->streets + city->street_count; street++) {
        int edge = polygon_edge_under(outline, city->junctions[street->ends[0]].at,
                                      city->junctions[street->ends[1]].at);
        if (edge >= 0 && count < MAX_FRONTAGES) {
            frontages[count++] =
                frontage_of(city, street, glms_vec2_dot(polygon_edge(outline, edge), street->direction) > 0);
        }
    }
    return count;
}

static int count_streets(const City *city, int junction, StreetKind kind) {
    int count = 0;
    for (int i = 0; i < city->junctions[junction].street_count; i++) {
        count += city->streets[city->junctions[junction].streets[i]].kind == kind;
    }
    return count;
}

bool junction_is_busy(const City *city, int junction) {
    return count_streets(city, junction, STREET_AVENUE) + count_streets(city, junction, STREET_SIDE) > 2;
}

static bool is_in_the_way(const City *city, vec2s at) {
    bool in_the_way = false;
    for (const Path *path = city->paths; path < city->paths + city->path_count; path++) {
        in_the_way |= segment_distance_m(path->ends[0], path->ends[1], at) < PATH_HALF_WIDTH_M + 2;
    }
    for (const Ramp *ramp = city->ramps; ramp < city->ramps + city->ramp_count; ramp++) {
        const float flight_m = 45;
        in_the_way |=
            segment_distance_m(v2_along(ramp->centre, ramp->direction, -flight_m),
                               v2_along(ramp->centre, ramp->direction, flight_m), at) < ramp->half_width_m;
    }
    return in_the_way;
}

static void add_fixture(City *city, Fixture fixture) {
    if (city->fixture_count < CITY_MAX_FIXTURES && !(fixture.solid && is_in_the_way(city, fixture.at))) {
        city->fixtures[city->fixture_count++] = fixture;
    }
}

// At the back of the pavement. `wall` is null where there is none.
static void add_pole(City *city, const Frontage *frontage, const Polygon *wall, FixtureKind kind,
                     float along_m) {
    const StreetPlan *plan = &street_plans[frontage->street->kind];
    vec2s at = frontage_point(frontage, along_m, plan->half_width_m + plan->pavement_m - from_wall_m);
    if (!wall || polygon_depth_m(wall, at) > -1.5f * from_wall_m) {
        add_fixture(city, (Fixture){at, v2_left(frontage->direction), kind, frontage->street->kind, !wall});
    }
}

static void furnish_frontage(City *city, const Frontage *frontage, const Polygon *wall) {
    StreetKind kind = frontage->street->kind;
    float room_m = frontage->to_m - frontage->from_m - 2 * corner_m;
    if (kind == STREET_ALLEY || room_m < 0) {
        return;
    }
    int lamps = 1 + (int)(room_m / lamp_gaps_m[kind]);
    for (int i = 0; i < lamps; i++) {
        add_pole(city, frontage, wall, FIXTURE_STREET_LAMP,
                 frontage->from_m + corner_m + room_m * (i + 0.22f) / lamps);
    }
    if (room_m > corner_m && junction_is_busy(city, frontage->ahead) &&
        count_streets(city, frontage->ahead, STREET_AVENUE) > 0 &&
        city->junctions[frontage->ahead].street_count > 3) {
        add_pole(city, frontage, wall, FIXTURE_SIGNAL, frontage->to_m - corner_m);
    }
    float row_m = frontage->to_m - frontage->from_m - 2 * tree_corner_m;
    int trees = kind == STREET_AVENUE && row_m > 0 ? 1 + (int)(row_m / tree_gap_m) : 0;
    for (int i = 0; i < trees; i++) {
        float along_m = (frontage->from_m + frontage->to_m + (2 * i + 1 - trees) * tree_gap_m) / 2;
        vec2s at = frontage_point(frontage, along_m, street_plans[kind].half_width_m + tree_from_kerb_m);
        add_fixture(city, (Fixture){at, v2_left(frontage->direction), FIXTURE_TREE, kind, true});
    }
}

static void light_path(City *city, const Path *path) {
    vec2s run = glms_vec2_sub(path->ends[1], path->ends[0]), direction = glms_vec2_normalize(run);
    int count = (int)(glms_vec2_norm(run) / park_lamp_gap_m);
    for (int i = 1; i <= count; i++) {
        vec2s facing = glms_vec2_scale(v2_left(direction), i % 2 ? 1 : -1);
        vec2s at =
            v2_along(v2_along(path->ends[0], run, i / (count + 1.0f)), facing, -PATH_HALF_WIDTH_M - 2.5f);
        for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
            if (block->use != BLOCK_BUILT && polygon_depth_m(&block->plot, at) > 0) {
                add_fixture(city, (Fixture){at, facing, FIXTURE_PARK_LAMP, STREET_NONE, true});
            }
        }
    }
}

void kerbside_furnish(City *city) {
    Frontage frontages[MAX_FRONTAGES];
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        for (int i = kerbside_frontages(city, &block->outline, frontages) - 1; i >= 0; i--) {
            furnish_frontage(city, &frontages[i], block->use == BLOCK_BUILT ? &block->plot : NULL);
        }
    }
    for (int i = kerbside_frontages(city, &city->ring, frontages) - 1; i >= 0; i--) {
        Frontage outer = frontage_opposite(city, &frontages[i]);
        furnish_frontage(city, &outer, NULL);
    }
    for (const Path *path = city->paths; path < city->paths + city->path_count; path++) {
        light_path(city, path);
    }
}
