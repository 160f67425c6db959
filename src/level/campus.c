#include "level/campus.h"

#include "level/siting.h"

static const float straight_radius_m = 400, shortest_vista_m = 130;
static const float quad_spacing_m = 380, quad_step_m = 20;
static const float district_m = 190, street_gap_m = 7, street_step_m = 6;
static const float back_street_step_m = 42;

typedef enum { DISTRICT_OLD, DISTRICT_NEW, DISTRICT_PARK } District;

// The two sides of the road are out of step, so that a park has buildings across from it.
static District district_at(float distance_m, Side side) {
    static const District order[] = {DISTRICT_OLD, DISTRICT_OLD, DISTRICT_NEW, DISTRICT_PARK,
                                     DISTRICT_OLD, DISTRICT_NEW, DISTRICT_PARK};
    return order[(int)(distance_m / district_m + 4.5f * side) % COUNT_OF(order)];
}

static LandmarkKind pick_building(District district, bool back_street, Random *random) {
    static const LandmarkKind old[] = {LANDMARK_HALL, LANDMARK_COLLEGE, LANDMARK_HOUSE, LANDMARK_HALL,
                                       LANDMARK_HOUSE};
    static const LandmarkKind modern[] = {LANDMARK_LABORATORY, LANDMARK_PAVILION, LANDMARK_GLASS_TOWER};
    if (district == DISTRICT_OLD) {
        return old[random_below(random, COUNT_OF(old))];
    }
    return modern[random_below(random, COUNT_OF(modern) - !back_street)];
}

// On the line of a straight, as soon after its end as there is room.
static bool close_vista(Level *level, LandmarkKind kind, const RoadSample *end) {
    vec2s ahead = glms_vec2_normalize(v3_xy(end->axes.forward));
    for (int beyond_m = 30; beyond_m < 260; beyond_m += 8) {
        vec3s position = v3_along(end->centre, v3(ahead.x, ahead.y, 0), beyond_m);
        if (siting_try(level, (Landmark){kind, position, glms_vec2_negate(ahead), 1})) {
            return true;
        }
    }
    return false;
}

// The clock tower is seen from the grid, and the library down the next long straight.
static void close_vistas(Level *level) {
    static const LandmarkKind kinds[] = {LANDMARK_CLOCK_TOWER, LANDMARK_LIBRARY, LANDMARK_COLLEGE,
                                         LANDMARK_GLASS_TOWER, LANDMARK_LIBRARY, LANDMARK_CLOCK_TOWER};
    const Road *road = &level->road;
    float straight_m = shortest_vista_m;
    for (int i = 0, placed = 0; i < road->count && placed < COUNT_OF(kinds); i++) {
        if (fabsf(road->samples[i].curvature) * straight_radius_m < 1) {
            straight_m += road->spacing_m;
            continue;
        }
        if (straight_m >= shortest_vista_m) {
            placed += close_vista(level, kinds[placed], &road->samples[road_index(road, i - 5)]);
        }
        straight_m = 0;
    }
}

// Where no vista had room for it, it stands beside the road.
static void make_sure_of(Level *level, LandmarkKind kind) {
    bool placed = false;
    for (int i = 0; i < level->landmark_count; i++) {
        placed |= level->landmarks[i].kind == kind;
    }
    for (int step = 0; !placed && step * quad_step_m < level->road.length_m; step++) {
        float distance_m = level->road.length_m / 3 + step * quad_step_m;
        placed = siting_try(level, siting_beside_road(level, kind, distance_m, step % SIDE_COUNT, 20));
    }
}

// A lawn with a fountain, open to the road and built round on the other three sides.
static bool try_quad(Level *level, float distance_m, Side side) {
    Landmark fountain = siting_beside_road(level, LANDMARK_FOUNTAIN, distance_m, side, 28);
    vec2s facing = fountain.facing;
    const struct {
        LandmarkKind kind;
        vec2s place, facing;
    } parts[] = {
        {LANDMARK_FOUNTAIN, v2(0, 0), facing},
        {LANDMARK_COLLEGE, v2(-33, 0), facing},
        {LANDMARK_HALL, v2(0, 34), v2(facing.y, -facing.x)},
        {LANDMARK_HALL, v2(0, -34), v2(-facing.y, facing.x)},
    };
    int before = level->landmark_count;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        vec2s at = landmark_point(&fountain, parts[i].place);
        if (!siting_try(level, (Landmark){parts[i].kind, v3(at.x, at.y, 0), parts[i].facing, 1})) {
            level->landmark_count = before;
            return false;
        }
    }
    return true;
}

static void place_quads(Level *level) {
    Side side = SIDE_LEFT;
    for (int step = 3; step * quad_step_m < level->road.length_m; step++) {
        side = side_opposite(side);
        if (try_quad(level, step * quad_step_m, side)) {
            step += (int)(quad_spacing_m / quad_step_m);
        }
    }
}

static void line_street(Level *level, Side side, Random *random) {
    float distance_m = 0;
    while (distance_m < level->road.length_m) {
        District district = district_at(distance_m, side);
        LandmarkKind kind = pick_building(district, false, random);
        float width_m = landmark_plans[kind].size.y;
        float setback_m = random_range(random, 13, 17);
        bool built =
            district != DISTRICT_PARK &&
            siting_try(level, siting_beside_road(level, kind, distance_m + width_m / 2, side, setback_m));
        distance_m += built ? width_m + street_gap_m : street_step_m;
    }
}

// These show over the roofs and across the parks.
static void fill_back_streets(Level *level, Side side, Random *random) {
    for (int step = 0; step * back_street_step_m < level->road.length_m; step++) {
        float distance_m = step * back_street_step_m;
        LandmarkKind kind = pick_building(district_at(distance_m, side), true, random);
        float setback_m = random_range(random, 55, 120);
        siting_try(level, siting_beside_road(level, kind, distance_m, side, setback_m));
    }
}

void campus_lay_out(Level *level, Random *random) {
    close_vistas(level);
    make_sure_of(level, LANDMARK_CLOCK_TOWER);
    make_sure_of(level, LANDMARK_LIBRARY);
    place_quads(level);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        line_street(level, side, random);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        fill_back_streets(level, side, random);
    }
}
