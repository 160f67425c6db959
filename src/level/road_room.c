#include "level/road_room.h"

// With less room than this beyond the verge there is none for a rail, and a wall stands there instead.
static const float rail_room_m = 2;
// How fast the room may change along the road, beside a neighbour and in a bend.
static const float neighbour_taper = 0.12f, bend_taper = 0.6f;
// Cross-sections would meet at the centre of a bend, so they stop short of it.
static const float bend_share = 0.92f;
static const float hairpin_radius_m = 11.5f, steepest_inside = 0.5f;
// A bridge this far above another stretch is out of its way.
static const float overhead_m = 3.5f;
// A span goes on this far beyond the verge below, and then as far again as it is high.
static const float span_margin_m = 8, highest_span_m = 25;
static const float headroom_m = 4, end_pen_m = 24;

// How far from the centre line there is room on one side.
typedef struct {
    float bend_m, neighbour_m;
    bool apex; // the bend is what limits it
} Room;

static float full_reach_m(const RoadSample *sample) {
    return sample->half_width_m + ROAD_VERGE_M + ROAD_SKIRT_M;
}

void road_room_wall(RoadSample *sample, Side side) {
    sample->walled[side] = true;
    sample->kerb[side] &= sample->reach_m[side] > sample->half_width_m + ROAD_KERB_M + ROAD_WALL_M;
    sample->reach_m[side] = fminf(sample->reach_m[side], sample->half_width_m + ROAD_VERGE_M + ROAD_WALL_M);
}

void road_room_bridge(RoadSample *sample) {
    sample->bridge = true;
    road_room_wall(sample, SIDE_LEFT);
    road_room_wall(sample, SIDE_RIGHT);
}

// Whether another stretch lies below with its edge within `gap_m` of this one's, plus `spread` for each metre
// of the drop.
static bool passes_over(const Road *road, int index, float gap_m, float spread) {
    const RoadSample *sample = &road->samples[index];
    float search_m = sample->half_width_m + TRACK_WIDEST_M / 2 + gap_m + spread * highest_span_m;
    FOR_ROAD_NEAR(i, road, 0, v3_xy(sample->centre), search_m) {
        const RoadSample *other = &road->samples[i];
        float drop_m = sample->centre.z - other->centre.z;
        if (drop_m > overhead_m && road_is_elsewhere(road, index, i) &&
            glms_vec2_distance(v3_xy(sample->centre), v3_xy(other->centre)) <
                sample->half_width_m + other->half_width_m + gap_m + spread * fminf(drop_m, highest_span_m)) {
            return true;
        }
    }
    return false;
}

static void find_bridges(Road *road) {
    for (int i = 0; i < road->count; i++) {
        if (road->samples[i].bridge || !passes_over(road, i, 0, 0)) {
            continue;
        }
        road->samples[i].bridge = true;
        for (int way = -1; way <= 1; way += 2) {
            int next = road_index(road, i + way);
            while (!road->samples[next].bridge &&
                   passes_over(road, next, 2 * ROAD_VERGE_M + span_margin_m, 1)) {
                road->samples[next].bridge = true;
                next = road_index(road, next + way);
            }
        }
    }
}

static bool are_stacked(const RoadSample *a, const RoadSample *b) {
    const RoadSample *upper = a->centre.z > b->centre.z ? a : b;
    return upper->bridge && fabsf(a->centre.z - b->centre.z) > overhead_m;
}

// The inside of a bend is shorter than its centre line, and so steeper.
static float bend_room_m(const RoadSample *sample, float radius_m) {
    float share = radius_m < hairpin_radius_m ? 1 - fabsf(sample->axes.forward.z) / steepest_inside : 1;
    return fminf(fmaxf(share * radius_m, ROAD_LEAST_REACH_M), bend_share * radius_m);
}

// A cross-section has room as far as it is nearer to its own sample than to any other.
static void measure_room(Road *road, int index, Room *rooms[SIDE_COUNT]) {
    RoadSample *sample = &road->samples[index];
    vec2s left = glms_vec2_normalize(v3_xy(sample->axes.left));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        rooms[side][index] = (Room){INFINITY, INFINITY, false};
    }
    float search_m = 2 * full_reach_m(sample) + TRACK_WIDEST_M / 2;
    FOR_ROAD_NEAR(i, road, 0, v3_xy(sample->centre), search_m) {
        const RoadSample *other = &road->samples[i];
        vec2s away = v3_xy(glms_vec3_sub(other->centre, sample->centre));
        float across_m = glms_vec2_dot(away, left);
        bool elsewhere = road_is_elsewhere(road, index, i);
        sample->crowded |= elsewhere;
        if (fabsf(across_m) < 0.01f || are_stacked(sample, other)) {
            continue;
        }
        Room *room = &rooms[across_m > 0 ? SIDE_LEFT : SIDE_RIGHT][index];
        float middle_m = glms_vec2_norm2(away) / (2 * fabsf(across_m));
        if (elsewhere) {
            float spare_m = fmaxf(middle_m - ROAD_LEAST_REACH_M, 0);
            middle_m += clamp((sample->half_width_m - other->half_width_m) / 2, -spare_m, spare_m);
            room->neighbour_m = fminf(room->neighbour_m, middle_m);
        } else {
            room->bend_m = fminf(room->bend_m, bend_room_m(sample, middle_m));
        }
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Room *room = &rooms[side][index];
        room->apex = room->bend_m < fminf(bend_share * room->neighbour_m, full_reach_m(sample));
    }
}

static void taper(const Road *road, Room *rooms) {
    for (int way = -1; way <= 1; way += 2) {
        // Twice round, to carry it over the line.
        for (int step = 0; step < 2 * road->count; step++) {
            int i = wrap_int(way * step, road->count);
            const Room *last = &rooms[road_index(road, i - way)];
            rooms[i].bend_m = fminf(rooms[i].bend_m, last->bend_m + bend_taper * road->spacing_m);
            rooms[i].neighbour_m =
                fminf(rooms[i].neighbour_m, last->neighbour_m + neighbour_taper * road->spacing_m);
        }
    }
}

static void fit_sample(RoadSample *sample, const Room rooms[SIDE_COUNT], bool penned) {
    float least_m =
        fmaxf(fminf(rooms[SIDE_LEFT].neighbour_m, rooms[SIDE_RIGHT].neighbour_m), ROAD_LEAST_REACH_M);
    float railed_m = sample->half_width_m + ROAD_VERGE_M + rail_room_m;
    sample->half_width_m = fminf(sample->half_width_m, least_m - ROAD_WALL_M);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        sample->reach_m[side] =
            fminf(full_reach_m(sample), fminf(rooms[side].bend_m, rooms[side].neighbour_m));
        if (penned || sample->bridge || (rooms[side].neighbour_m < railed_m && !rooms[side].apex)) {
            road_room_wall(sample, side);
        }
    }
}

void road_room_share(Road *road) {
    Arena scratch = {0};
    Room *rooms[] = {ARENA_ARRAY(&scratch, Room, road->count), ARENA_ARRAY(&scratch, Room, road->count)};
    find_bridges(road);
    for (int i = 0; i < road->count; i++) {
        measure_room(road, i, rooms);
    }
    taper(road, rooms[SIDE_RIGHT]);
    taper(road, rooms[SIDE_LEFT]);
    for (int i = 0; i < road->count; i++) {
        bool penned = !road->closed && min_int(i, road->count - 1 - i) * road->spacing_m < end_pen_m;
        fit_sample(&road->samples[i], (Room[]){rooms[SIDE_RIGHT][i], rooms[SIDE_LEFT][i]}, penned);
    }
    arena_free(&scratch);
}

bool road_room_is_free(const Road *road, vec3s foot, float radius_m, float height_m) {
    FOR_ROAD_NEAR(i, road, 0, v3_xy(foot), TRACK_WIDEST_M / 2 + ROAD_VERGE_M + radius_m + road->spacing_m) {
        const RoadSample *sample = &road->samples[i];
        vec3s away = glms_vec3_sub(foot, sample->centre);
        vec2s left = glms_vec2_normalize(v3_xy(sample->axes.left));
        float across_m = glms_vec2_dot(v3_xy(away), left);
        float cell_m = road->spacing_m * fmaxf(1 - sample->curvature * across_m, 1);
        float above_m = away.z - across_m * sample->axes.left.z;
        if (fabsf(glms_vec2_cross(v3_xy(away), left)) < 0.6f * cell_m &&
            fabsf(across_m) < road_verge_m(sample, across_m > 0 ? SIDE_LEFT : SIDE_RIGHT) + radius_m &&
            above_m < headroom_m && above_m + height_m > -ROAD_DECK_M / 2) {
            return false;
        }
    }
    return true;
}
