#include "level/short_cuts.h"

#include "level/nav.h"

// Every lane that leaves the racing line and rejoins it along a tangent is tried.
enum { SHORTEST = 28, LONGEST = 180 }; // in road samples
static const vec2s handle_shares[] = {{{0.2f, 0.2f}}, {{0.35f, 0.35f}}, {{0.15f, 0.45f}}, {{0.45f, 0.15f}}};
static const float apart_m = 60;

typedef struct {
    int stride; // between the ends that are tried, in road samples
    float least_saving_s;
    float sharpest_kink; // the change of slope over a wheelbase
} Standard;

// The second is for a level that has nothing up to the first.
static const Standard fine = {4, 0.7f, 0.17f}, passable = {3, 0.2f, 0.26f};

// The car by which times are judged.
static const float top_mps = 50, cornering_mps2 = 11, driving_mps2 = 4, braking_mps2 = 8;
// The land is less even than the road.
static const float lane_grip_share = 0.8f;

static const float tightest_m = 14, steepest = 0.3f, wheelbase_m = 3;
// From the middle of the lane to anything solid.
static const float berth_m = SHORT_CUT_HALF_WIDTH_M + 0.3f;
// A gate's inner post stands this far from the road's edge, clear of those who cut the corner.
static const float gate_out_m = 2.2f;
static const float least_share_away = 0.14f;

enum { POINTS = SHORT_CUT_PIECES + 1 };

typedef struct {
    float speed_mps, time_s;
} Passage;

typedef struct {
    const Level *level;
    Passage *line; // for each sample of the racing line, and on round again for a lane's length
    ShortCut *found;
    int count;
} Search;

static vec2s line_point(const Level *level, int index) {
    index = road_index(&level->road, index);
    const RoadSample *sample = &level->road.samples[index];
    return v3_xy(v3_along(sample->centre, sample->axes.left, level->line_offsets_m[index]));
}

static vec2s line_heading(const Level *level, int index) {
    return glms_vec2_normalize(glms_vec2_sub(line_point(level, index + 1), line_point(level, index - 1)));
}

static float bend_speed_mps(float curvature) {
    return fminf(top_mps, sqrtf(cornering_mps2 / (fabsf(curvature) + 1e-6f)));
}

// Lowers the speeds to what braking and acceleration allow, and times the points from the first.
static void drive(Passage *passages, const vec2s *points, int count, float push_mps2) {
    for (int i = count - 2; i >= 0; i--) {
        float run_m = glms_vec2_distance(points[i], points[i + 1]);
        passages[i].speed_mps =
            fminf(passages[i].speed_mps, sqrtf(square(passages[i + 1].speed_mps) + 2 * braking_mps2 * run_m));
    }
    passages[0].time_s = 0;
    for (int i = 1; i < count; i++) {
        float run_m = glms_vec2_distance(points[i - 1], points[i]);
        float before_mps = passages[i - 1].speed_mps;
        passages[i].speed_mps =
            fminf(passages[i].speed_mps, sqrtf(square(before_mps) + 2 * push_mps2 * run_m));
        passages[i].time_s = passages[i - 1].time_s + 2 * run_m / (before_mps + passages[i].speed_mps);
    }
}

static Passage *time_line(const Level *level, Arena *arena) {
    int count = level->road.count + LONGEST;
    Passage *line = ARENA_ARRAY(arena, Passage, count);
    vec2s *points = ARENA_ARRAY(arena, vec2s, count);
    for (int i = 0; i < count; i++) {
        points[i] = line_point(level, i);
        float turn = glms_vec2_cross(line_heading(level, i - 2), line_heading(level, i + 2));
        line[i].speed_mps = bend_speed_mps(turn / (4 * level->road.spacing_m));
    }
    drive(line, points, count, driving_mps2);
    return line;
}

static ShortCut lane_between(const Level *level, int from, int to, vec2s shares) {
    vec2s start = line_point(level, from), end = line_point(level, to);
    float chord_m = glms_vec2_distance(start, end);
    return (ShortCut){
        .knots = {start, glms_vec2_add(start, glms_vec2_scale(line_heading(level, from), shares.x * chord_m)),
                  glms_vec2_sub(end, glms_vec2_scale(line_heading(level, to), shares.y * chord_m)), end},
        .from_m = from * level->road.spacing_m,
        .to_m = to * level->road.spacing_m};
}

// What it costs to be slower than the racing line at one end of a lane.
static float shortfall_s(Passage line, Passage lane, float rate_mps2) {
    return square(line.speed_mps - lane.speed_mps) / (2 * rate_mps2 * line.speed_mps);
}

static float saving_s(const ShortCut *cut, Passage from, Passage to) {
    Passage lane[POINTS];
    vec2s points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float curvature = short_cut_curvature(cut, (float)i / SHORT_CUT_PIECES);
        if (fabsf(curvature) * tightest_m > 1) {
            return 0;
        }
        points[i] = short_cut_point(cut, (float)i / SHORT_CUT_PIECES);
        lane[i].speed_mps = bend_speed_mps(curvature / lane_grip_share);
    }
    Passage *last = &lane[SHORT_CUT_PIECES];
    lane->speed_mps = fminf(lane->speed_mps, from.speed_mps);
    last->speed_mps = fminf(last->speed_mps, to.speed_mps);
    drive(lane, points, POINTS, driving_mps2 + SHORT_CUT_PUSH_MPS2);
    return to.time_s - from.time_s - last->time_s - shortfall_s(from, *lane, braking_mps2) -
           shortfall_s(to, *last, driving_mps2);
}

static bool passes_within(const ShortCut *cut, vec2s at, float radius_m) {
    vec2s low = cut->knots[0], high = cut->knots[0];
    for (int i = 1; i < COUNT_OF(cut->knots); i++) {
        low = glms_vec2_minv(low, cut->knots[i]);
        high = glms_vec2_maxv(high, cut->knots[i]);
    }
    return at.x > low.x - radius_m && at.x < high.x + radius_m && at.y > low.y - radius_m &&
           at.y < high.y + radius_m &&
           glms_vec2_distance(at, short_cut_point(cut, short_cut_nearest(cut, at))) < radius_m;
}

static bool meets_a_barrier(const Level *level, const ShortCut *cut) {
    for (const Barrier *rail = level->barriers; rail < level->barriers + level->barrier_count; rail++) {
        for (int i = 1; i < rail->count; i++) {
            vec2s from = v3_xy(rail->points[i - 1]), to = v3_xy(rail->points[i]);
            float length_m = glms_vec2_distance(from, to);
            int steps = 1 + (int)(length_m / berth_m);
            bool near = passes_within(cut, from, length_m + berth_m);
            for (int step = 0; near && step <= steps; step++) {
                if (passes_within(cut, glms_vec2_lerp(from, to, (float)step / steps), berth_m)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool meets_a_post(const Level *level, const ShortCut *cut) {
    bool meets = false;
    for (int i = 0; i < level->prop_count && !meets; i++) {
        meets = passes_within(cut, v3_xy(level->props[i].position), berth_m + level->props[i].radius_m);
    }
    for (int i = 0; i < level->pier_count && !meets; i++) {
        meets = passes_within(cut, v3_xy(level->piers[i].foot), berth_m + level->piers[i].radius_m);
    }
    return meets;
}

static bool is_open_ground(const Level *level, vec2s at) {
    bool open = lake_inland_m(&level->terrain.lake, at) > berth_m;
    for (int i = 0; i < level->landmark_count && open; i++) {
        open = landmark_distance_m(&level->landmarks[i], at) > berth_m;
    }
    return open;
}

// Sets its gates. Returns whether it leaves the road for open ground, and is all the while nearest to the
// stretch that it cuts off.
static bool walk(const Level *level, ShortCut *cut) {
    float middle_m = (cut->from_m + cut->to_m) / 2;
    for (int i = 0; i < POINTS; i++) {
        float place = (float)i / SHORT_CUT_PIECES;
        vec2s at = short_cut_point(cut, place);
        NavPoint near = nav_locate(level, v3(at.x, at.y, terrain_height(&level->terrain, at)));
        const RoadSample *sample = &level->road.samples[near.cell];
        bool away = fabsf(near.offset_m) > sample->half_width_m + gate_out_m + SHORT_CUT_HALF_WIDTH_M;
        if ((away && glms_vec2_norm(v3_xy(terrain_normal(&level->terrain, at))) > steepest) ||
            sample->bridge || !is_open_ground(level, at) ||
            fabsf(road_gap_m(&level->road, middle_m, near.distance_m)) > cut->to_m - middle_m + 1) {
            return false;
        }
        if (away) {
            cut->gates[0] = cut->gates[0] > 0 ? cut->gates[0] : place;
            cut->gates[1] = place;
        }
    }
    return cut->gates[1] - cut->gates[0] > least_share_away;
}

// Whether a car at speed would neither ground nor take off.
static bool is_smooth(const Level *level, const ShortCut *cut, float sharpest_kink) {
    vec3s before = short_cut_ground(level, cut->knots[0]);
    float slope_before = 0;
    int steps = (int)((cut->to_m - cut->from_m) / wheelbase_m);
    for (int i = 1; i <= steps; i++) {
        vec3s at = short_cut_ground(level, short_cut_point(cut, (float)i / steps));
        float slope = (at.z - before.z) / glms_vec2_distance(v3_xy(at), v3_xy(before));
        if (fabsf(slope) > steepest || (i > 1 && fabsf(slope - slope_before) > sharpest_kink)) {
            return false;
        }
        before = at;
        slope_before = slope;
    }
    return true;
}

// A timing gate on the way must be passed through, well clear of its piers.
static bool skips_a_gate(const Level *level, const ShortCut *cut) {
    for (const Gate *gate = level->gates; gate < level->gates + level->gate_count; gate++) {
        float along_m = gate->distance_m + (gate->distance_m < cut->from_m ? level->road.length_m : 0);
        if (along_m < cut->to_m && !passes_within(cut, v3_xy(gate->centre), gate->half_width_m - berth_m)) {
            return true;
        }
    }
    return false;
}

static bool is_taken(const Search *search, const ShortCut *cut) {
    bool taken = false;
    for (const ShortCut *other = search->found; other < search->found + search->count; other++) {
        float between_m = road_gap_m(&search->level->road, (cut->from_m + cut->to_m) / 2,
                                     (other->from_m + other->to_m) / 2);
        taken =
            taken || fabsf(between_m) < (cut->to_m - cut->from_m + other->to_m - other->from_m) / 2 + apart_m;
    }
    return taken;
}

static bool find_best(const Search *search, Standard standard, ShortCut *best) {
    const Level *level = search->level;
    const Road *road = &level->road;
    int end = road->closed ? road->count + LONGEST : (int)(road_finish_m(road) / road->spacing_m);
    int longest = min_int(LONGEST, road->count / 3);
    float most_s = standard.least_saving_s;
    for (int from = (int)(road_start_m(road) / road->spacing_m); from < road->count;
         from += standard.stride) {
        for (int to = from + SHORTEST; to <= from + longest && to < end; to += standard.stride) {
            float line_s = search->line[to].time_s - search->line[from].time_s;
            float chord_m = glms_vec2_distance(line_point(level, from), line_point(level, to));
            for (int i = 0; i < COUNT_OF(handle_shares) && line_s - chord_m / top_mps > most_s; i++) {
                ShortCut cut = lane_between(level, from, to, handle_shares[i]);
                float its_s =
                    is_taken(search, &cut) ? 0 : saving_s(&cut, search->line[from], search->line[to]);
                if (its_s > most_s && !skips_a_gate(level, &cut) && !meets_a_barrier(level, &cut) &&
                    !meets_a_post(level, &cut) && walk(level, &cut) &&
                    is_smooth(level, &cut, standard.sharpest_kink)) {
                    most_s = its_s;
                    *best = cut;
                }
            }
        }
    }
    return most_s > standard.least_saving_s;
}

int short_cuts_find(const Level *level, ShortCut cuts[SHORT_CUTS_MOST]) {
    if (level->track.setting != SETTING_COUNTRY) {
        return 0;
    }
    Arena scratch = {0};
    Search search = {level, time_line(level, &scratch), cuts, 0};
    while (search.count < SHORT_CUTS_MOST && find_best(&search, fine, &cuts[search.count])) {
        search.count++;
    }
    if (search.count == 0) {
        search.count = find_best(&search, passable, cuts);
    }
    arena_free(&scratch);
    return search.count;
}
