#include "level/city/loop.h"

#include "core/random.h"
#include "level/city/routes.h"
#include "level/city/streets.h"

enum { STOPS = 5, TRIES = 60 };
static const float shortest_m = 1900, longest_m = 3000;
static const float sharpest_turn_cosine = -0.2f, straight_cosine = 0.9999f, corner_cosine = 0.7f;
// Between two corners there is room to straighten up, and before the start line for the grid.
static const float least_straight_m = 45, grid_m = 165;
static const float road_width_m = 12, knot_gap_m = 20;
// A corner's middle passes at most this far inside its junction's centre.
static const float corner_cut_m = 4.8f;
// An arc is one cubic, and a longer one would leave the ground.
static const float longest_tangent_m = 20;

static vec2s place(const City *city, const Loop *loop, int index) {
    assert(loop->count > 0);
    return city->junctions[loop->junctions[wrap_int(index, loop->count)]].at;
}

static vec2s leg(const City *city, const Loop *loop, int index) {
    return glms_vec2_sub(place(city, loop, index + 1), place(city, loop, index));
}

static float turn_cosine(const City *city, const Loop *loop, int index) {
    return glms_vec2_dot(glms_vec2_normalize(leg(city, loop, index - 1)),
                         glms_vec2_normalize(leg(city, loop, index)));
}

static int nearest_junction(const City *city, vec2s at) {
    int nearest = 0;
    for (int i = 1; i < city->junction_count; i++) {
        if (glms_vec2_distance2(city->junctions[i].at, at) <
            glms_vec2_distance2(city->junctions[nearest].at, at)) {
            nearest = i;
        }
    }
    return nearest;
}

// Appends the shortest way from `from` up to, but not including, `goal`, through junctions not yet `used`.
static bool extend(const City *city, Loop *loop, bool used[CITY_MAX_JUNCTIONS], int from, int goal) {
    float to_goal_m[CITY_MAX_JUNCTIONS];
    int next[CITY_MAX_JUNCTIONS] = {0};
    for (int i = 0; i < CITY_MAX_JUNCTIONS; i++) {
        to_goal_m[i] = i == goal ? 0 : INFINITY;
    }
    // Dijkstra's search, out from the goal.
    int frontier[2 * CITY_MAX_STREETS] = {goal};
    for (int count = 1; count > 0;) {
        int nearest = 0;
        for (int i = 1; i < count; i++) {
            nearest = to_goal_m[frontier[i]] < to_goal_m[frontier[nearest]] ? i : nearest;
        }
        int there = frontier[nearest];
        frontier[nearest] = frontier[--count];
        if (there == from) {
            break;
        }
        for (int i = 0; i < city->junctions[there].street_count; i++) {
            const Street *street = &city->streets[city->junctions[there].streets[i]];
            int here = street_other_end(street, there);
            if (street->kind != STREET_ALLEY && !used[here] &&
                to_goal_m[there] + street->length_m < to_goal_m[here]) {
                to_goal_m[here] = to_goal_m[there] + street->length_m;
                next[here] = there;
                frontier[count++] = here;
            }
        }
    }
    if (from == goal || to_goal_m[from] == INFINITY) {
        return false;
    }
    for (int junction = from; junction != goal; junction = next[junction]) {
        if (loop->count == LOOP_MAX_JUNCTIONS) {
            return false;
        }
        loop->junctions[loop->count++] = junction;
        used[junction] = true;
    }
    return true;
}

// Through stops that lie in turn round the city, some near its centre and some near its edge.
static Loop wander(const City *city, Random *random) {
    float first_rad = random_range(random, 0, TAU);
    float step_rad = (random_chance(random, 0.5f) ? TAU : -TAU) / STOPS;
    int stops[STOPS];
    for (int i = 0; i < STOPS; i++) {
        stops[i] = nearest_junction(
            city, glms_vec2_scale(v2_heading(first_rad + i * step_rad), random_range(random, 80, 540)));
    }
    Loop loop = {0};
    bool used[CITY_MAX_JUNCTIONS] = {0};
    for (int i = 0; i < STOPS; i++) {
        if (!extend(city, &loop, used, stops[i], stops[(i + 1) % STOPS])) {
            return (Loop){0};
        }
    }
    return loop;
}

static Loop middle_ring(const City *city) {
    Loop loop = {0};
    int junction = city->streets[0].ends[0];
    do {
        loop.junctions[loop.count++] = junction;
        const Street *street = city->streets;
        while (street->name != STREETS_MIDDLE_RING_NAME || street->ends[0] != junction) {
            street++;
        }
        junction = street->ends[1];
    } while (junction != loop.junctions[0]);
    return loop;
}

static Loop corners_of(const City *city, const Loop *loop) {
    Loop corners = {0};
    for (int i = 0; i < loop->count; i++) {
        if (turn_cosine(city, loop, i) < straight_cosine) {
            corners.junctions[corners.count++] = loop->junctions[i];
        }
    }
    return corners;
}

static int longest_leg(const City *city, const Loop *corners) {
    int longest = 0;
    for (int i = 1; i < corners->count; i++) {
        longest = glms_vec2_norm2(leg(city, corners, i)) > glms_vec2_norm2(leg(city, corners, longest))
                      ? i
                      : longest;
    }
    return longest;
}

// The number of real corners, or -1 for a loop that is no good to race on.
static int merit(const City *city, const Loop *loop) {
    Loop corners = corners_of(city, loop);
    float length_m = 0;
    int turns = 0;
    if (corners.count == 0) {
        return -1;
    }
    for (int i = 0; i < corners.count; i++) {
        float leg_m = glms_vec2_norm(leg(city, &corners, i));
        if (turn_cosine(city, &corners, i) < sharpest_turn_cosine || leg_m < least_straight_m) {
            return -1;
        }
        length_m += leg_m;
        turns += turn_cosine(city, &corners, i) < corner_cosine;
    }
    bool fits = length_m >= shortest_m && length_m <= longest_m &&
                glms_vec2_norm(leg(city, &corners, longest_leg(city, &corners))) > grid_m + 80;
    return fits ? turns : -1;
}

Loop loop_pick(const City *city) {
    Random random = random_stream(city->seed, "loop");
    Loop best = middle_ring(city);
    int best_merit = 0;
    for (int i = 0; i < TRIES; i++) {
        Loop loop = wander(city, &random);
        int own = merit(city, &loop);
        if (own > best_merit) {
            best = loop;
            best_merit = own;
        }
    }
    Loop corners = corners_of(city, &best), turned = {.count = best.count};
    int first = 0,
        after_line = corners.junctions[(longest_leg(city, &corners) + 1) % max_int(corners.count, 1)];
    while (best.junctions[first] != after_line) {
        first++;
    }
    for (int i = 0; i < best.count; i++) {
        turned.junctions[i] = best.junctions[(first + i) % best.count];
    }
    return turned;
}

// How far from its junction a corner's arc begins and ends.
static float tangent_m(const City *city, const Loop *corners, int index) {
    float half_cosine = sqrtf((1 + turn_cosine(city, corners, index)) / 2);
    float for_cut_m = corner_cut_m * sqrtf((1 + half_cosine) / (1 - half_cosine));
    float shorter_m =
        fminf(glms_vec2_norm(leg(city, corners, index - 1)), glms_vec2_norm(leg(city, corners, index)));
    return fminf(fminf(for_cut_m, longest_tangent_m), 0.42f * shorter_m);
}

static vec3s handle(const City *city, vec2s at, vec2s direction, float length_m) {
    float grade = city_height_m(city, v2_along(at, direction, 0.5f)) -
                  city_height_m(city, v2_along(at, direction, -0.5f));
    return v3(direction.x * length_m, direction.y * length_m, grade * length_m);
}

static void add_knot(const City *city, Track *track, vec2s at, vec2s direction, float in_m, float out_m) {
    assert(track->point_count < TRACK_MAX_POINTS);
    track->points[track->point_count++] = (TrackPoint){
        .position = city_ground(city, at),
        .handle_in = handle(city, at, direction, -in_m),
        .handle_out = handle(city, at, direction, out_m),
        .width_m = road_width_m,
    };
}

// Knots from one end to the other, close enough together to follow the ground.
static void add_straight(const City *city, Track *track, vec2s from, vec2s to, float in_m, float out_m) {
    vec2s direction = glms_vec2_normalize(glms_vec2_sub(to, from));
    int parts = 1 + (int)(glms_vec2_distance(from, to) / knot_gap_m);
    float step_m = glms_vec2_distance(from, to) / parts;
    for (int i = 0; i <= parts; i++) {
        add_knot(city, track, v2_along(from, direction, i * step_m), direction, i == 0 ? in_m : step_m / 3,
                 i == parts ? out_m : step_m / 3);
    }
}

// The handle that makes one cubic follow the corner's arc.
static float arc_handle_m(const City *city, const Loop *corners, int index) {
    float half_cosine = sqrtf((1 + turn_cosine(city, corners, index)) / 2);
    return tangent_m(city, corners, index) * 4 / 3 * half_cosine / (1 + half_cosine);
}

static vec2s arc_end(const City *city, const Loop *corners, int index, bool leaving) {
    vec2s direction = glms_vec2_normalize(leg(city, corners, leaving ? index : index - 1));
    return v2_along(place(city, corners, index), direction,
                    tangent_m(city, corners, index) * (leaving ? 1 : -1));
}

void loop_trace(const City *city, const Loop *loop, Track *track) {
    Loop corners = corners_of(city, loop);
    vec2s home = arc_end(city, &corners, -1, true), first = arc_end(city, &corners, 0, false);
    float share = fminf(grid_m / glms_vec2_distance(home, first), 0.85f);
    vec2s line = glms_vec2_lerp(home, first, share);
    track->closed = true;
    track->point_count = 0;
    add_straight(city, track, line, first, 0, arc_handle_m(city, &corners, 0));
    for (int i = 0; i < corners.count; i++) {
        bool last = i == corners.count - 1;
        add_straight(city, track, arc_end(city, &corners, i, true),
                     last ? line : arc_end(city, &corners, i + 1, false), arc_handle_m(city, &corners, i),
                     last ? 0 : arc_handle_m(city, &corners, i + 1));
    }
    track->points[0].handle_in = track->points[--track->point_count].handle_in;
}
