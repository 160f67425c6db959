#include "level/track_check.h"

#include "level/landform.h"
#include "level/road.h"

// The shortest lap has room for the grid, and the largest for its terrain in memory.
static const float shortest_m = 300, longest_m = 20000, widest_extent_m = 3000;
static const float tightest_radius_m = 12, steepest_grade = 0.2f, tightest_vertical_radius_m = 30;
static const float furthest_from_ground_m = 150;

// Counted from 1, as a person would look for it in the file.
static int nearest_point(const Track *track, vec3s at) {
    int nearest = 0;
    for (int i = 1; i < track->point_count; i++) {
        if (glms_vec3_distance2(track->points[i].position, at) <
            glms_vec3_distance2(track->points[nearest].position, at)) {
            nearest = i;
        }
    }
    return nearest + 1;
}

static bool check_sample(const Track *track, const Road *road, int index, Error *error) {
    const RoadSample *sample = &road->samples[index];
    const RoadSample *next = &road->samples[road_index(road, index + 1)];
    vec3s at = sample->centre;
    vec3s step = glms_vec3_sub(next->centre, at);
    float run_m = glms_vec2_norm(v3_xy(step));
    if (fabsf(step.z) > steepest_grade * run_m) {
        return error_set(error, "the road is steeper than %g%% near point %d", 100 * steepest_grade,
                         nearest_point(track, at));
    }
    // A loop so small that it fits between two samples shows only in how close they are.
    if (fabsf(sample->curvature) * tightest_radius_m > 1 ||
        (next != sample && run_m < 0.9f * road->spacing_m)) {
        return error_set(error, "the bend near point %d has a radius under %g m", nearest_point(track, at),
                         tightest_radius_m);
    }
    if (fabsf(next->axes.forward.z - sample->axes.forward.z) * tightest_vertical_radius_m > road->spacing_m) {
        return error_set(error, "the slope changes too abruptly near point %d", nearest_point(track, at));
    }
    float ground_m = landform_height(track->terrain_seed, track->theme, v3_xy(at));
    if (fabsf(at.z - ground_m) > furthest_from_ground_m) {
        return error_set(error,
                         "the road near point %d is more than %g m from the ground, which is at z = %.0f",
                         nearest_point(track, at), furthest_from_ground_m, ground_m);
    }
    return true;
}

static bool check_overlap(const Track *track, const Road *road, int index, Error *error) {
    const float surely_clear_m = TRACK_WIDEST_M + 2 * ROAD_VERGE_M;
    const RoadSample *sample = &road->samples[index];
    for (int i = index + 1; i < road->count; i++) {
        const RoadSample *other = &road->samples[i];
        float apart_m = glms_vec2_distance(v3_xy(sample->centre), v3_xy(other->centre));
        float needed_m = sample->half_width_m + other->half_width_m + 2 * ROAD_VERGE_M;
        if (apart_m < needed_m &&
            fabsf(road_gap_m(road, index * road->spacing_m, i * road->spacing_m)) > 2 * needed_m) {
            return error_set(error, "the road runs into itself near point %d",
                             nearest_point(track, sample->centre));
        }
        i += max_int((int)((apart_m - surely_clear_m) / road->spacing_m), 0);
    }
    return true;
}

static bool check_road(const Track *track, const Road *road, Error *error) {
    Bounds bounds = road_bounds(road);
    float extent_m = fmaxf(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
    if (extent_m > widest_extent_m) {
        return error_set(error, "the track is %.0f m across; the most is %g m", extent_m, widest_extent_m);
    }
    for (int i = 0; i < road->count; i++) {
        if (!check_sample(track, road, i, error) || !check_overlap(track, road, i, error)) {
            return false;
        }
    }
    return true;
}

bool track_check(const Track *track, Error *error) {
    if (!track->closed) {
        return error_set(error, "the road is open, and a race needs a closed circuit");
    }
    float length_m = road_length_m(track);
    if (length_m < shortest_m || length_m > longest_m) {
        return error_set(error, "the road is %.0f m long; it must be from %g to %g m", length_m, shortest_m,
                         longest_m);
    }
    Arena scratch = {0};
    Road road;
    road_build(&road, track, &scratch);
    bool sound = check_road(track, &road, error);
    arena_free(&scratch);
    return sound;
}
