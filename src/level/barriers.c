#include "level/barriers.h"

#include "level/nav.h"

static const float verge_gap_m = 0.1f;
static const float drop_probe_m = 18, drop_m = 3.5f;
static const float guarded_radius_m = 200;
static const float neighbour_probe_m = 26;
static const float flare_m = 1.8f;
// A rail needs this much room beyond the verge.
static const float rail_room_m = 0.6f;
// How far a segment may stray from the curve that it stands for.
static const float tolerance_m = 0.08f;
// In samples.
enum { BEND_LEAD = 6, BEND_RUN_OUT = 20, LEAD = 5, SHORTEST_GAP = 25, SHORTEST_RUN = 18 };
enum { FLARE = 6, LONGEST_SEGMENT = 24, SAME_STRETCH = 30, WALL_LEAD = 10 };

static vec3s beside(const RoadSample *sample, Side side, float beyond_verge_m) {
    return v3_along(sample->centre, sample->axes.left,
                    side_sign(side) * (sample->half_width_m + ROAD_VERGE_M + beyond_verge_m));
}

static bool has_drop(const Level *level, const RoadSample *sample, Side side) {
    float ground_m = terrain_height(&level->terrain, v3_xy(beside(sample, side, drop_probe_m)));
    return beside(sample, side, 0).z - ground_m > drop_m;
}

static bool has_neighbour(const Level *level, int index, Side side) {
    const Road *road = &level->road;
    NavPoint other = nav_locate(level, beside(&road->samples[index], side, neighbour_probe_m));
    float apart_m = fabsf(road_gap_m(road, index * road->spacing_m, other.distance_m));
    return apart_m > 2 * SAME_STRETCH * road->spacing_m;
}

static void mark(const Road *road, bool *railed, int first, int last, bool value) {
    for (int i = first; i <= last; i++) {
        railed[road_index(road, i)] = value;
    }
}

// How many samples from `first` on are like it, or 0 if a run does not begin there.
static int run_from(const Road *road, const bool *railed, int first) {
    if ((road->closed || first > 0) && railed[road_index(road, first - 1)] == railed[first]) {
        return 0;
    }
    int limit = road->closed ? road->count : road->count - first;
    int length = 1;
    while (length < limit && railed[road_index(road, first + length)] == railed[first]) {
        length++;
    }
    return length;
}

static void flip_short_runs(const Road *road, bool *railed, bool value, int shortest) {
    for (int i = 0; i < road->count; i++) {
        int length = railed[i] == value ? run_from(road, railed, i) : 0;
        if (length < shortest) {
            mark(road, railed, i, i + length - 1, !value);
        }
    }
}

static void choose_stretches(const Level *level, Side side, bool *railed) {
    const Road *road = &level->road;
    for (int i = 0; i < road->count; i += 2) {
        const RoadSample *sample = &road->samples[i];
        // A rally stage has only its ditches and trees.
        bool wild = !road->closed && sample->surface != SURFACE_TARMAC;
        if (sample->walled[side]) {
            mark(road, railed, i - WALL_LEAD, i + WALL_LEAD, true);
        } else if (!wild && -side_sign(side) * sample->curvature * guarded_radius_m > 1) {
            mark(road, railed, i - BEND_LEAD, i + BEND_RUN_OUT, true);
        } else if (has_drop(level, sample, side) || has_neighbour(level, i, side)) {
            mark(road, railed, i - LEAD, i + LEAD, true);
        }
    }
    flip_short_runs(road, railed, false, SHORTEST_GAP);
    flip_short_runs(road, railed, true, SHORTEST_RUN);
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        bool roomy = sample->reach_m[side] > sample->half_width_m + ROAD_VERGE_M + rail_room_m;
        railed[i] = railed[i] && roomy && !sample->walled[side];
    }
    flip_short_runs(road, railed, true, FLARE);
}

static bool chord_fits(const vec3s *points, int from, int to) {
    vec3s direction = glms_vec3_normalize(glms_vec3_sub(points[to], points[from]));
    for (int i = from + 1; i < to; i++) {
        vec3s stray = glms_vec3_cross(glms_vec3_sub(points[i], points[from]), direction);
        if (glms_vec3_norm2(stray) > square(tolerance_m)) {
            return false;
        }
    }
    return true;
}

// Drops, in place, the points that a longer segment can do without. Returns how many are left.
static int simplify(vec3s *points, int count) {
    int kept = 1;
    for (int from = 0; from < count - 1;) {
        int to = from + 1;
        while (to + 1 < count && to - from < LONGEST_SEGMENT && chord_fits(points, from, to + 1)) {
            to++;
        }
        points[kept++] = points[to];
        from = to;
    }
    return kept;
}

static vec3s wall_foot(const RoadSample *sample, Side side) {
    return v3_along(sample->centre, sample->axes.left, side_sign(side) * road_verge_m(sample, side));
}

// A rail's ends bend away from the road, so that a car meets its face and never its end, or else join a wall.
static Barrier rail_along(Level *level, Side side, int first, int count) {
    const Road *road = &level->road;
    bool ring = count > road->count;
    const RoadSample *before = &road->samples[road_index(road, first - 1)];
    const RoadSample *after = &road->samples[road_index(road, first + count)];
    vec3s *points = ARENA_ARRAY(&level->arena, vec3s, count + 2);
    int placed = 0;
    if (before->walled[side]) {
        points[placed++] = wall_foot(before, side);
    }
    for (int i = 0; i < count; i++) {
        const RoadSample *sample = &road->samples[road_index(road, first + i)];
        int from_end = min_int(before->walled[side] ? FLARE : i, after->walled[side] ? FLARE : count - 1 - i);
        float flare = ring ? 0 : square(ramp(FLARE, 0, from_end));
        vec3s point = beside(sample, side, verge_gap_m + flare * flare_m);
        point.z = lerp(point.z, terrain_height(&level->terrain, v3_xy(point)), flare);
        points[placed++] = point;
    }
    if (after->walled[side]) {
        points[placed++] = wall_foot(after, side);
    }
    return (Barrier){points, simplify(points, placed), side, BARRIER_RAIL};
}

static Barrier wall_along(Level *level, Side side, int first, int count) {
    vec3s *points = ARENA_ARRAY(&level->arena, vec3s, count);
    for (int i = 0; i < count; i++) {
        points[i] = wall_foot(&level->road.samples[road_index(&level->road, first + i)], side);
    }
    return (Barrier){points, simplify(points, count), side, BARRIER_WALL};
}

// It goes on round the corner from the left-hand wall.
static Barrier end_across(Level *level, const RoadSample *sample, Side from) {
    vec3s *points = ARENA_ARRAY(&level->arena, vec3s, 2);
    points[0] = wall_foot(sample, from);
    points[1] = wall_foot(sample, side_opposite(from));
    return (Barrier){points, 2, SIDE_LEFT, BARRIER_END};
}

typedef Barrier BarrierAlong(Level *level, Side side, int first, int count);

static void add_runs(Level *level, Side side, const bool *chosen, BarrierAlong *along) {
    const Road *road = &level->road;
    bool everywhere = road->closed;
    for (int i = 0; i < road->count; i++) {
        int length = chosen[i] ? run_from(road, chosen, i) : 0;
        if (length > 1) {
            level->barriers[level->barrier_count++] = along(level, side, i, length);
        }
        everywhere = everywhere && chosen[i];
    }
    if (everywhere) {
        level->barriers[level->barrier_count++] = along(level, side, 0, road->count + 1);
    }
}

void barriers_build(Level *level) {
    const Road *road = &level->road;
    // Each takes at least two samples of one side.
    level->barriers = ARENA_ARRAY(&level->arena, Barrier, road->count + 2);
    Arena scratch = {0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        bool *chosen = ARENA_ARRAY(&scratch, bool, road->count);
        choose_stretches(level, side, chosen);
        add_runs(level, side, chosen, rail_along);
        for (int i = 0; i < road->count; i++) {
            chosen[i] = road->samples[i].walled[side];
        }
        add_runs(level, side, chosen, wall_along);
    }
    if (!road->closed) {
        level->barriers[level->barrier_count++] = end_across(level, &road->samples[0], SIDE_RIGHT);
        level->barriers[level->barrier_count++] =
            end_across(level, &road->samples[road->count - 1], SIDE_LEFT);
    }
    arena_free(&scratch);
}
