#include "level/city/streets.h"

#include "core/random.h"

const StreetPlan street_plans[STREET_KIND_COUNT] = {
    [STREET_AVENUE] = {10, 4.5f, 2, {2.6f, 6.2f}},
    [STREET_SIDE] = {6.5f, 3.5f, 1, {2.4f}},
    [STREET_ALLEY] = {3.8f, 0, 0, {0}},
};

enum { MAX_SPOKES = 7, CUT_TRIES = 60 };
static const float plaza_radius_m = 78, promenade_m = 19;
static const float largest_block_m2 = 11500, smallest_block_m2 = 3400;
static const float alley_block_m2 = 7000, alley_chance = 0.6f;
// Junctions are at least this far apart, or the same.
static const float junction_gap_m = 34;
// No street meets another at under about 50 degrees.
static const float least_sine = 0.77f;

typedef struct {
    City *city;
    Random random;
    int names;
    int around[CITY_MAX_STREETS]; // the streets round the block that is being cut
    int around_count;
} Planner;

static int add_junction(City *city, vec2s at) {
    assert(city->junction_count < CITY_MAX_JUNCTIONS);
    city->junctions[city->junction_count].at = at;
    return city->junction_count++;
}

static void add_street(City *city, int from, int to, StreetKind kind, int name) {
    assert(city->street_count < CITY_MAX_STREETS);
    city->streets[city->street_count++] = (Street){.ends = {from, to}, .kind = kind, .name = name};
}

static void find_streets_around(Planner *planner, const Polygon *outline) {
    const City *city = planner->city;
    planner->around_count = 0;
    for (int i = 0; i < city->street_count; i++) {
        const int *ends = city->streets[i].ends;
        if (polygon_edge_under(outline, city->junctions[ends[0]].at, city->junctions[ends[1]].at) >= 0) {
            planner->around[planner->around_count++] = i;
        }
    }
}

static Street *street_under(const Planner *planner, vec2s at) {
    City *city = planner->city;
    Street *nearest = city->streets;
    float nearest_m = INFINITY;
    for (int i = 0; i < planner->around_count; i++) {
        Street *street = &city->streets[planner->around[i]];
        float distance_m =
            segment_distance_m(city->junctions[street->ends[0]].at, city->junctions[street->ends[1]].at, at);
        if (distance_m < nearest_m) {
            nearest = street;
            nearest_m = distance_m;
        }
    }
    return nearest;
}

// Where a new street would leave a block.
typedef struct {
    vec2s at;
    int edge;
    int junction; // one that is there already, or -1
} Mouth;

static Mouth find_mouth(const Planner *planner, const Polygon *outline, vec2s inside, vec2s direction) {
    const City *city = planner->city;
    Mouth mouth = {.junction = -1};
    float reach_m = INFINITY;
    for (int i = 0; i < outline->count; i++) {
        vec2s edge = polygon_edge(outline, i);
        float closing = glms_vec2_cross(direction, edge);
        float distance_m = glms_vec2_cross(glms_vec2_sub(outline->corners[i], inside), edge) / closing;
        if (closing > 0 && distance_m < reach_m) {
            reach_m = distance_m;
            mouth.edge = i;
        }
    }
    mouth.at = v2_along(inside, direction, reach_m);
    const Street *street = street_under(planner, mouth.at);
    float nearest_m = junction_gap_m;
    for (int end = 0; end < 2; end++) {
        float distance_m = glms_vec2_distance(city->junctions[street->ends[end]].at, mouth.at);
        if (distance_m < nearest_m) {
            nearest_m = distance_m;
            mouth.junction = street->ends[end];
        }
    }
    mouth.at = mouth.junction < 0 ? mouth.at : city->junctions[mouth.junction].at;
    return mouth;
}

// From 0 for a mouth that will not do, up to 2 for one that makes a square crossroads.
static float mouth_merit(const Polygon *outline, Mouth mouth, vec2s direction) {
    float sine = fabsf(glms_vec2_cross(glms_vec2_normalize(polygon_edge(outline, mouth.edge)), direction));
    for (int i = 0; i < outline->count; i++) {
        if (glms_vec2_distance(outline->corners[i], mouth.at) < junction_gap_m) {
            return 0;
        }
    }
    return sine < least_sine ? 0 : ramp(0.7f, 1, sine) * (mouth.junction < 0 ? 1 : 2);
}

typedef struct {
    Mouth mouths[2];
    Polygon parts[2];
    float merit;
} Cut;

static Cut try_cut(Planner *planner, const Polygon *outline, StreetKind kind) {
    Random *random = &planner->random;
    int edge = random_below(random, outline->count);
    vec2s along = glms_vec2_normalize(polygon_edge(outline, edge));
    along = random_chance(random, 0.5f) ? along : v2_left(along);
    vec2s corner = outline->corners[random_below(random, outline->count)];
    vec2s inside = glms_vec2_lerp(polygon_centre(outline), corner, random_range(random, 0, 0.4f));
    Cut cut = {0};
    cut.mouths[0] = find_mouth(planner, outline, inside, glms_vec2_negate(v2_left(along)));
    cut.mouths[1] = find_mouth(planner, outline, inside, v2_left(along));
    vec2s run = glms_vec2_sub(cut.mouths[1].at, cut.mouths[0].at), direction = glms_vec2_normalize(run);
    float merit =
        mouth_merit(outline, cut.mouths[0], direction) * mouth_merit(outline, cut.mouths[1], direction);
    if (merit == 0 || glms_vec2_norm(run) < 1.5f * junction_gap_m) {
        return cut;
    }
    cut.parts[0] = polygon_cut(outline, cut.mouths[0].at, direction, kind);
    cut.parts[1] = polygon_cut(outline, cut.mouths[0].at, glms_vec2_negate(direction), kind);
    float least_m2 = fminf(polygon_area_m2(&cut.parts[0]), polygon_area_m2(&cut.parts[1]));
    // Short, even cuts keep the blocks from becoming slivers.
    cut.merit = least_m2 < smallest_block_m2 ? 0 : sqrtf(merit) * least_m2 / glms_vec2_norm2(run);
    return cut;
}

static int open_mouth(const Planner *planner, Mouth mouth) {
    City *city = planner->city;
    if (mouth.junction >= 0) {
        return mouth.junction;
    }
    Street *street = street_under(planner, mouth.at);
    int junction = add_junction(city, mouth.at);
    add_street(city, junction, street->ends[1], street->kind, street->name);
    street->ends[1] = junction;
    return junction;
}

static bool cut_block(Planner *planner, int index, StreetKind kind) {
    City *city = planner->city;
    find_streets_around(planner, &city->blocks[index].outline);
    Cut best = {0};
    for (int i = 0; i < CUT_TRIES; i++) {
        Cut cut = try_cut(planner, &city->blocks[index].outline, kind);
        best = cut.merit > best.merit ? cut : best;
    }
    if (best.merit == 0) {
        return false;
    }
    int from = open_mouth(planner, best.mouths[0]), to = open_mouth(planner, best.mouths[1]);
    add_street(city, from, to, kind, planner->names++);
    assert(city->block_count < CITY_MAX_BLOCKS);
    city->blocks[index].outline = best.parts[0];
    city->blocks[city->block_count++].outline = best.parts[1];
    return true;
}

static Polygon avenue_polygon(const City *city, const int *junctions, int count) {
    Polygon polygon = {.count = count};
    for (int i = 0; i < count; i++) {
        polygon.corners[i] = city->junctions[junctions[i]].at;
        polygon.tags[i] = STREET_AVENUE;
    }
    return polygon;
}

static void add_ring(Planner *planner, const int *junctions, int count) {
    int name = planner->names++;
    for (int i = 0; i < count; i++) {
        add_street(planner->city, junctions[i], junctions[(i + 1) % count], STREET_AVENUE, name);
    }
}

static void lay_avenues(Planner *planner) {
    City *city = planner->city;
    Random *random = &planner->random;
    int spokes = MAX_SPOKES - random_below(random, 2);
    float step_rad = TAU / spokes, first_rad = random_range(random, 0, TAU);
    city->centre = glms_vec2_scale(city->seaward, random_range(random, 20, 70));
    int inner[MAX_SPOKES] = {0}, middle[MAX_SPOKES] = {0}, outer[2 * MAX_SPOKES] = {0};
    for (int i = 0; i < spokes; i++) {
        float angle_rad = first_rad + step_rad * (i + random_range(random, -0.11f, 0.11f));
        vec2s heading = v2_heading(angle_rad);
        inner[i] = add_junction(city, v2_along(city->centre, heading, plaza_radius_m));
        middle[i] = add_junction(city, v2_along(city->centre, heading, random_range(random, 265, 335)));
        for (int half = 0; half < 2; half++) {
            heading = v2_heading(half ? first_rad + step_rad * (i + 0.5f) : angle_rad);
            outer[2 * i + half] =
                add_junction(city, glms_vec2_scale(heading, random_range(random, 520, 545)));
        }
    }
    add_ring(planner, middle, spokes);
    add_ring(planner, inner, spokes);
    add_ring(planner, outer, 2 * spokes);
    city->ring = avenue_polygon(city, outer, 2 * spokes);
    city->blocks[city->block_count++].outline = avenue_polygon(city, inner, spokes);
    for (int i = 0; i < spokes; i++) {
        int next = (i + 1) % spokes, name = planner->names++;
        add_street(city, inner[i], middle[i], STREET_AVENUE, name);
        add_street(city, middle[i], outer[2 * i], STREET_AVENUE, name);
        const int near[] = {inner[i], middle[i], middle[next], inner[next]};
        const int far[] = {middle[i], outer[2 * i], outer[2 * i + 1], outer[2 * next], middle[next]};
        city->blocks[city->block_count++].outline = avenue_polygon(city, near, COUNT_OF(near));
        city->blocks[city->block_count++].outline = avenue_polygon(city, far, COUNT_OF(far));
    }
}

static void draw_border(City *city) {
    const Polygon *ring = &city->ring;
    city->border = *ring;
    for (int i = 0; i < ring->count; i++) {
        vec2s in = glms_vec2_normalize(polygon_edge(ring, wrap_int(i - 1, ring->count)));
        vec2s out = glms_vec2_normalize(polygon_edge(ring, i));
        city->border.corners[i] = v2_along(ring->corners[i], v2_left(glms_vec2_add(in, out)),
                                           -promenade_m / (1 + glms_vec2_dot(in, out)));
    }
}

static District district_at(const City *city, vec2s at) {
    float out_m = glms_vec2_distance(at, city->centre);
    if (out_m < 225) {
        return DISTRICT_CENTRE;
    }
    if (glms_vec2_norm(at) > 400 && city_sea_share(city, at) > 0.9f) {
        return DISTRICT_HARBOUR;
    }
    return out_m < 385 ? DISTRICT_MIDTOWN : DISTRICT_SUBURB;
}

// How far along `street` the roadway of `other` reaches, where the two leave a junction.
static float overlap_m(const Street *street, const Street *other) {
    float sine = fabsf(glms_vec2_cross(street->direction, other->direction));
    float cosine = fabsf(glms_vec2_dot(street->direction, other->direction));
    float own_m = street_plans[street->kind].half_width_m;
    if (sine < 0.7f) { // it carries on, or bends
        return own_m * sine / (1 + cosine);
    }
    return (street_plans[other->kind].half_width_m + own_m * cosine) / sine;
}

static void join_up(City *city) {
    for (int i = 0; i < city->street_count; i++) {
        Street *street = &city->streets[i];
        vec2s run = glms_vec2_sub(city->junctions[street->ends[1]].at, city->junctions[street->ends[0]].at);
        street->length_m = glms_vec2_norm(run);
        street->direction = glms_vec2_normalize(run);
        for (int end = 0; end < 2; end++) {
            Junction *junction = &city->junctions[street->ends[end]];
            assert(junction->street_count < JUNCTION_MAX_STREETS);
            junction->streets[junction->street_count++] = i;
        }
    }
    for (Street *street = city->streets; street < city->streets + city->street_count; street++) {
        for (int end = 0; end < 2; end++) {
            const Junction *junction = &city->junctions[street->ends[end]];
            for (int i = 0; i < junction->street_count; i++) {
                street->mouths_m[end] =
                    fmaxf(street->mouths_m[end], overlap_m(street, &city->streets[junction->streets[i]]));
            }
        }
    }
}

void streets_lay_out(City *city) {
    Planner planner = {city, random_stream(city->seed, "streets"), .names = STREETS_MIDDLE_RING_NAME};
    lay_avenues(&planner);
    draw_border(city);
    for (int i = 1; i < city->block_count;) {
        bool large = polygon_area_m2(&city->blocks[i].outline) > largest_block_m2;
        i += !(large && cut_block(&planner, i, STREET_SIDE));
    }
    for (int i = city->block_count - 1; i > 0; i--) {
        if (polygon_area_m2(&city->blocks[i].outline) > alley_block_m2 &&
            random_chance(&planner.random, alley_chance)) {
            cut_block(&planner, i, STREET_ALLEY);
        }
    }
    for (Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        block->district = district_at(city, polygon_centre(&block->outline));
    }
    join_up(city);
}
