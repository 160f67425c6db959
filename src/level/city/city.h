// A city from one seed: streets, the blocks between them and what stands there. It never changes once built.
#pragma once

#include "core/arena.h"
#include "level/city/polygon.h"

enum {
    CITY_MAX_JUNCTIONS = 384,
    CITY_MAX_STREETS = 640,
    CITY_MAX_BLOCKS = 256,
    CITY_MAX_BUILDINGS = 2560,
    CITY_MAX_TREES = 1024,
    CITY_MAX_FIXTURES = 2560,
    CITY_MAX_PATHS = 48,
    CITY_MAX_RAMPS = 64,
    CITY_MAX_ADDRESSES = 640,
    CITY_NAME_SIZE = 40,
    JUNCTION_MAX_STREETS = 6,
};

// These are also the tags of a polygon's edges, which say what lies in front of each.
typedef enum { STREET_NONE, STREET_AVENUE, STREET_SIDE, STREET_ALLEY, STREET_KIND_COUNT } StreetKind;

typedef struct {
    float half_width_m; // from the centre line to the kerb
    float pavement_m;   // from the kerb to the buildings
    int lane_count;     // each way; traffic keeps right
    float lanes_m[2];   // from the centre line to the middle of each
} StreetPlan;
extern const StreetPlan street_plans[STREET_KIND_COUNT];

typedef struct {
    vec2s at;
    int streets[JUNCTION_MAX_STREETS];
    int street_count; // two at a bend
} Junction;

// Straight, from one junction to the next.
typedef struct {
    int ends[2];
    StreetKind kind;
    int name;        // shared by the streets that carry on from each other; see names.h
    vec2s direction; // from ends[0]
    float length_m;
    float mouths_m[2]; // how far from each end it is clear of the streets that cross there
} Street;

typedef enum {
    DISTRICT_CENTRE,
    DISTRICT_MIDTOWN,
    DISTRICT_HARBOUR,
    DISTRICT_SUBURB,
    DISTRICT_COUNT
} District;
// Parks and plazas can be driven across. A built block is walled all round its plot.
typedef enum { BLOCK_BUILT, BLOCK_PARK, BLOCK_PLAZA } BlockUse;

typedef struct {
    Polygon outline; // along its streets' centre lines, so the outlines tile the city
    Polygon kerb;
    Polygon plot; // within the pavement
    District district;
    BlockUse use;
    int first_building, building_count;
} Block;

// Outside the suburbs a building's ground floor fills its lot; in them a fence or a hedge takes the lot's
// front.
typedef struct {
    Polygon lot;    // the lots tile their plot, but for a courtyard
    float floor_m;  // the highest ground along its edges
    float height_m; // above that
    uint32_t seed;
} Building;

typedef enum {
    SIGHT_SPIRE, // on the central plaza
    SIGHT_WHEEL, // by the water
    SIGHT_DOME,
    SIGHT_CLOCK,
    SIGHT_PAGODA, // on high ground
    SIGHT_KIND_COUNT
} SightKind;

// A named landmark, in the middle of an open block. Its base is a solid cylinder.
typedef struct {
    char name[CITY_NAME_SIZE];
    int block;
    vec3s position;
    vec2s facing;
    float radius_m, height_m;
} Sight;

#define PATH_HALF_WIDTH_M 4.0f

// A short cut across an open block, from kerb to kerb.
typedef struct {
    vec2s ends[2];
} Path;

// A hump that throws a vehicle from either end. Its ridge is flanked by slopes, so that it has no wall.
typedef struct {
    vec2s centre, direction;
    float half_length_m, half_width_m; // of its foot
    float half_ridge_m, height_m;
} Ramp;

// A place to stop, by the kerb.
typedef struct {
    vec3s position;
    int street;
    int number; // odd on the street's left
    int sight;  // the SightKind that it serves, or -1
} CityAddress;

typedef enum { FIXTURE_STREET_LAMP, FIXTURE_SIGNAL, FIXTURE_PARK_LAMP, FIXTURE_TREE } FixtureKind;

#define FIXTURE_RADIUS_M 0.2f

// What stands on a pavement or beside a path.
typedef struct {
    vec2s at, facing; // towards its street
    FixtureKind kind;
    StreetKind street;
    int solid; // 0 where it hugs a wall
} Fixture;

typedef struct {
    vec2s centre;
    float radius_m, height_m;
} Knoll;

typedef struct City {
    uint32_t seed;
    vec2s centre;   // of the central plaza
    vec2s seaward;  // a unit vector from the origin; the sea is at z = 0
    Polygon ring;   // the outermost streets
    Polygon border; // a wall beyond them: a parapet on the sea's side, and the foot of the hills elsewhere
    Knoll knolls[3];

    Junction junctions[CITY_MAX_JUNCTIONS];
    Street streets[CITY_MAX_STREETS];
    Block blocks[CITY_MAX_BLOCKS];
    Building buildings[CITY_MAX_BUILDINGS];
    Sight sights[SIGHT_KIND_COUNT];
    Path paths[CITY_MAX_PATHS];
    Ramp ramps[CITY_MAX_RAMPS];
    vec2s trees[CITY_MAX_TREES]; // in open blocks
    CityAddress addresses[CITY_MAX_ADDRESSES];
    Fixture fixtures[CITY_MAX_FIXTURES];
    int junction_count, street_count, block_count, building_count;
    int path_count, ramp_count, tree_count, address_count, fixture_count;

    const float *distances_m; // by road, between every two junctions; see routes.h
} City;

// Never fails.
City *city_build(uint32_t seed, Arena *arena);
// Only its streets and the ground that they lie on, which is much quicker.
City *city_build_streets(uint32_t seed, Arena *arena);

// The ground, anywhere: smooth within the border, and hills or the sea's bed beyond it. Ramps stand on it.
float city_height_m(const City *city, vec2s at);
// The same within the border, and carried smoothly on beyond it.
float city_town_height_m(const City *city, vec2s at);
// 1 in the directions where the sea lies beyond the border, and 0 where hills do.
float city_sea_share(const City *city, vec2s at);

static inline vec3s city_ground(const City *city, vec2s at) {
    return v3(at.x, at.y, city_height_m(city, at));
}

static inline int street_other_end(const Street *street, int junction) {
    return street->ends[street->ends[0] == junction];
}

// `along_m` from its first end, and `offset_m` to the left of its centre line.
static inline vec2s street_point(const City *city, const Street *street, float along_m, float offset_m) {
    vec2s middle = v2_along(city->junctions[street->ends[0]].at, street->direction, along_m);
    return v2_along(middle, v2_left(street->direction), offset_m);
}
