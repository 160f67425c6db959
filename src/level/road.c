#include "level/road.h"

#include "level/road_room.h"

static const float target_spacing_m = 2;
// The skirt is shallow, so that a car can drive up it from the terrain.
static const float skirt_drop_m = 0.7f;
static const float kerb_radius_m = 110;
static const float grid_m = 156, shortest_run_off_m = 90, longest_run_off_m = 200, run_off_share = 0.2f;
// The two legs of a hairpin are different stretches from half this far before its bend.
static const float hairpin_legs_m = 14;
enum { MIN_SAMPLES = 8, KERB_LEAD_SAMPLES = 3, EXIT_KERB_FIRST = 8, EXIT_KERB_LAST = 16 };

// One cubic, relative to its first knot so that it stays precise far from the origin.
typedef struct {
    const TrackPoint *from, *to;
    vec3s a, b, c; // a t^3 + b t^2 + c t
    int steps;     // of about a metre, for measuring it
} Span;

static Span span_of(const Track *track, int index) {
    Span span = {.from = &track->points[index], .to = &track->points[(index + 1) % track->point_count]};
    vec3s first = span.from->handle_out;
    vec3s end = glms_vec3_sub(span.to->position, span.from->position);
    vec3s second = glms_vec3_add(end, span.to->handle_in);
    span.c = glms_vec3_scale(first, 3);
    span.b = v3_along(glms_vec3_scale(second, 3), first, -6);
    span.a = glms_vec3_sub(glms_vec3_sub(end, span.b), span.c);
    float hull_m =
        glms_vec3_norm(first) + glms_vec3_distance(first, second) + glms_vec3_distance(second, end);
    span.steps = clamp_int((int)hull_m, 8, 1024);
    return span;
}

static vec3s span_offset(const Span *span, float t) {
    return glms_vec3_scale(v3_along(span->c, v3_along(span->b, span->a, t), t), t);
}

static float span_step_m(const Span *span, int step) {
    return glms_vec3_distance(span_offset(span, (float)step / span->steps),
                              span_offset(span, (float)(step + 1) / span->steps));
}

static int span_count(const Track *track) {
    return track->closed ? track->point_count : track->point_count - 1;
}

float road_length_m(const Track *track) {
    double length_m = 0;
    for (int i = 0; i < span_count(track); i++) {
        Span span = span_of(track, i);
        for (int step = 0; step < span.steps; step++) {
            length_m += span_step_m(&span, step);
        }
    }
    return (float)length_m;
}

static Axes banked_axes(vec3s heading, float bank_rad) {
    if (square(heading.x) + square(heading.y) < 1e-12f) {
        heading = v3(1, 0, 0);
    }
    vec3s forward = glms_vec3_normalize(heading);
    vec3s level = glms_vec3_normalize(v3(-forward.y, forward.x, 0));
    vec3s left = v3_along(glms_vec3_scale(level, portable_cos(bank_rad)), glms_vec3_cross(forward, level),
                          -portable_sin(bank_rad));
    return (Axes){forward, left, glms_vec3_cross(forward, left)};
}

static RoadSample span_sample(const Span *span, float t) {
    // Just inside the ends, because a knot without handles has no direction of its own.
    float inner = clamp(t, 1e-6f, 1 - 1e-4f);
    vec3s heading = v3_along(span->c, v3_along(glms_vec3_scale(span->b, 2), span->a, 3 * inner), inner);
    float eased = smoothstep(0, 1, t);
    return (RoadSample){
        .centre = glms_vec3_add(span->from->position, span_offset(span, t)),
        .axes = banked_axes(heading, lerp(span->from->bank_rad, span->to->bank_rad, eased)),
        .half_width_m = lerp(span->from->width_m, span->to->width_m, eased) / 2,
        .surface = span->from->surface,
    };
}

static void place_samples(Road *road, const Track *track) {
    double walked_m = 0;
    int placed = 0;
    Span span = {0};
    for (int i = 0; i < span_count(track); i++) {
        span = span_of(track, i);
        for (int step = 0; step < span.steps; step++) {
            double step_m = span_step_m(&span, step);
            while (placed < road->count && placed * (double)road->spacing_m < walked_m + step_m) {
                double within = (placed * (double)road->spacing_m - walked_m) / step_m;
                road->samples[placed++] = span_sample(&span, (float)((step + within) / span.steps));
            }
            walked_m += step_m;
        }
    }
    while (span.to && placed < road->count) {
        road->samples[placed++] = span_sample(&span, 1);
    }
}

static void measure_curvature(Road *road) {
    for (int i = 0; i < road->count; i++) {
        const RoadSample *before = &road->samples[road_index(road, i - 1)];
        const RoadSample *after = &road->samples[road_index(road, i + 1)];
        vec2s from = v3_xy(before->axes.forward);
        vec2s to = v3_xy(after->axes.forward);
        float turn_rad = portable_atan2(glms_vec2_cross(from, to), glms_vec2_dot(from, to));
        float run_m = 2 * road->spacing_m * glms_vec2_norm(v3_xy(road->samples[i].axes.forward));
        road->samples[i].curvature = turn_rad / fmaxf(run_m, 1e-3f);
    }
}

static void lay_kerb(Road *road, int first, int last, Side side) {
    for (int i = first; i <= last; i++) {
        RoadSample *sample = &road->samples[road_index(road, i)];
        sample->kerb[side] = sample->surface == SURFACE_TARMAC;
    }
}

// Kerbs lie where cars touch the edge: on the inside of a bend, and on the outside of a tight one's exit.
static void lay_kerbs(Road *road) {
    for (int i = 0; i < road->count; i++) {
        float curvature = road->samples[i].curvature;
        Side inside = curvature > 0 ? SIDE_LEFT : SIDE_RIGHT;
        if (fabsf(curvature) * kerb_radius_m > 1) {
            lay_kerb(road, i - KERB_LEAD_SAMPLES, i + KERB_LEAD_SAMPLES, inside);
        }
        if (fabsf(curvature) * kerb_radius_m > 2) {
            lay_kerb(road, i + EXIT_KERB_FIRST, i + EXIT_KERB_LAST, side_opposite(inside));
        }
    }
}

void road_trace(Road *road, const Track *track, Arena *arena) {
    assert(track->point_count >= 2);
    float length_m = road_length_m(track);
    int gaps = max_int((int)(length_m / target_spacing_m + 0.5f), MIN_SAMPLES);
    *road = (Road){
        .count = track->closed ? gaps : gaps + 1,
        .spacing_m = length_m / gaps,
        .length_m = length_m,
        .closed = track->closed,
    };
    road->samples = ARENA_ARRAY(arena, RoadSample, road->count);
    place_samples(road, track);
    measure_curvature(road);
}

void road_build(Road *road, const Track *track, Arena *arena) {
    road_trace(road, track, arena);
    lay_kerbs(road);
    road_room_share(road);
}

// Each line lies on a sample.
static float nearest_sample_m(const Road *road, float distance_m) {
    return road->spacing_m * floorf(distance_m / road->spacing_m + 0.5f);
}

float road_start_m(const Road *road) {
    return road->closed ? 0 : nearest_sample_m(road, fminf(grid_m, road->length_m / 2));
}

float road_finish_m(const Road *road) {
    float run_off_m = clamp(run_off_share * road->length_m, shortest_run_off_m, longest_run_off_m);
    return road->closed ? road->length_m
                        : nearest_sample_m(road, road->length_m - fminf(run_off_m, road->length_m / 3));
}

RoadSample road_at(const Road *road, float distance_m) {
    float place = distance_m / road->spacing_m;
    float whole = floorf(place);
    float t = place - whole;
    RoadSample sample = road->samples[road_index(road, (int)whole)];
    const RoadSample *next = &road->samples[road_index(road, (int)whole + 1)];
    vec3s forward = glms_vec3_normalize(glms_vec3_lerp(sample.axes.forward, next->axes.forward, t));
    vec3s up =
        glms_vec3_normalize(glms_vec3_cross(forward, glms_vec3_lerp(sample.axes.left, next->axes.left, t)));
    sample.axes = (Axes){forward, glms_vec3_cross(up, forward), up};
    sample.centre = glms_vec3_lerp(sample.centre, next->centre, t);
    sample.half_width_m = lerp(sample.half_width_m, next->half_width_m, t);
    sample.curvature = lerp(sample.curvature, next->curvature, t);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        sample.reach_m[side] = lerp(sample.reach_m[side], next->reach_m[side], t);
    }
    return sample;
}

Bounds road_bounds(const Road *road) {
    Bounds bounds = {v3_xy(road->samples[0].centre), v3_xy(road->samples[0].centre)};
    for (int i = 1; i < road->count; i++) {
        bounds.low = glms_vec2_minv(bounds.low, v3_xy(road->samples[i].centre));
        bounds.high = glms_vec2_maxv(bounds.high, v3_xy(road->samples[i].centre));
    }
    return bounds;
}

float road_climb_m(const Road *road) {
    float lowest_m = INFINITY;
    float highest_m = -INFINITY;
    for (int i = 0; i < road->count; i++) {
        lowest_m = fminf(lowest_m, road->samples[i].centre.z);
        highest_m = fmaxf(highest_m, road->samples[i].centre.z);
    }
    return highest_m - lowest_m;
}

int road_next_near(const Road *road, int first, vec2s at, float radius_m) {
    for (int i = first; i < road->count;) {
        vec3s centre = road->samples[i].centre;
        float distance_m2 = square(centre.x - at.x) + square(centre.y - at.y);
        if (distance_m2 < square(radius_m)) {
            return i;
        }
        // The road cannot come nearer faster than it runs.
        i += 1 + (int)fminf((sqrtf(distance_m2) - radius_m) / road->spacing_m, road->count);
    }
    return road->count;
}

bool road_is_elsewhere(const Road *road, int index, int other) {
    int steps = max_int(index - other, other - index);
    float along_m = road->spacing_m * (road->closed ? min_int(steps, road->count - steps) : steps);
    float apart_m =
        glms_vec2_distance(v3_xy(road->samples[index].centre), v3_xy(road->samples[other].centre));
    return along_m > PI / 2 * apart_m + hairpin_legs_m;
}

float road_verge_m(const RoadSample *sample, Side side) {
    return fminf(sample->half_width_m + ROAD_VERGE_M,
                 sample->reach_m[side] - (sample->walled[side] ? ROAD_WALL_M : 0));
}

void road_section(const RoadSample *sample, vec3s points[SECTION_POINTS]) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        float verge_m = road_verge_m(sample, side);
        const float offsets_m[] = {fminf(sample->half_width_m, verge_m), verge_m, sample->reach_m[side]};
        vec3s *point = NULL;
        for (int i = 0; i < COUNT_OF(offsets_m); i++) {
            point = &points[side == SIDE_LEFT ? SECTION_LEFT_EDGE + i : SECTION_RIGHT_EDGE - i];
            *point = v3_along(sample->centre, sample->axes.left, side_sign(side) * offsets_m[i]);
        }
        point->z -= skirt_drop_m * (sample->reach_m[side] - verge_m) / ROAD_SKIRT_M;
    }
}

static float distance_to_sample_m(const Road *road, int index, vec2s at) {
    vec3s centre = road->samples[index].centre;
    return sqrtf(square(centre.x - at.x) + square(centre.y - at.y));
}

typedef struct {
    int sample;
    float distance_m;
} Nearest;

// Of every `stride`th sample. One of them must lie within `bound_m`.
static Nearest nearest_by_strides(const Road *road, vec2s at, int stride, float bound_m) {
    // With room to spare, since samples are not spaced exactly.
    float strides_per_m = 0.8f / (stride * road->spacing_m);
    Nearest nearest = {0, INFINITY};
    for (int i = 0; i < road->count; i += stride) {
        float distance_m = distance_to_sample_m(road, i, at);
        if (distance_m < nearest.distance_m) {
            nearest = (Nearest){i, distance_m};
        }
        i += distance_m > bound_m ? stride * (int)((distance_m - bound_m) * strides_per_m) : 0;
    }
    return nearest;
}

float road_clearance_m(const Road *road, vec2s at) {
    enum { STRIDE = 48, LONG_STRIDE = 12 * STRIDE };
    Nearest nearest = nearest_by_strides(road, at, LONG_STRIDE, INFINITY);
    nearest = nearest_by_strides(road, at, STRIDE, nearest.distance_m);
    for (int i = 0; i < road->count;) {
        float distance_m = distance_to_sample_m(road, i, at);
        if (distance_m < nearest.distance_m) {
            nearest = (Nearest){i, distance_m};
        }
        // The road cannot come nearer faster than it runs.
        i += 1 + (int)((distance_m - nearest.distance_m) / road->spacing_m);
    }
    return nearest.distance_m - road->samples[nearest.sample].half_width_m - ROAD_VERGE_M;
}
