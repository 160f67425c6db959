#include "editor/curve.h"

#include "editor/draft.h"

#include <string.h>

enum { SPAN_STEPS = 16, REFINEMENTS = 12 };
static const float least_m = 0.01f;

int curve_span_count(const Track *track) {
    return track->closed ? track->point_count : max_int(track->point_count - 1, 0);
}

int curve_neighbour(const Track *track, int index, int step) {
    if (track->closed) {
        return wrap_int(index + step, track->point_count);
    }
    return index + step < track->point_count ? index + step : -1;
}

// De Casteljau's construction: the control points of the parts before and after `t`, which share the middle.
typedef struct {
    vec3s points[7];
} Halves;

static Halves halves_of(const Track *track, int span, float t) {
    const TrackPoint *from = &track->points[span], *to = &track->points[(span + 1) % track->point_count];
    vec3s out = glms_vec3_add(from->position, from->handle_out);
    vec3s in = glms_vec3_add(to->position, to->handle_in);
    vec3s first = glms_vec3_lerp(from->position, out, t), last = glms_vec3_lerp(in, to->position, t);
    vec3s between = glms_vec3_lerp(out, in, t);
    vec3s before = glms_vec3_lerp(first, between, t), after = glms_vec3_lerp(between, last, t);
    return (Halves){
        {from->position, first, before, glms_vec3_lerp(before, after, t), after, last, to->position}};
}

static vec3s centre_at(const Track *track, int span, float t) {
    return halves_of(track, span, t).points[3];
}

float curve_span_length_m(const Track *track, int span) {
    float length_m = 0;
    vec2s last = v3_xy(track->points[span].position);
    for (int step = 1; step <= SPAN_STEPS; step++) {
        vec2s next = v3_xy(centre_at(track, span, (float)step / SPAN_STEPS));
        length_m += glms_vec2_distance(last, next);
        last = next;
    }
    return fmaxf(length_m, least_m);
}

CurvePlace curve_at(const Track *track, int span, float t) {
    const TrackPoint *from = &track->points[span], *to = &track->points[(span + 1) % track->point_count];
    Halves halves = halves_of(track, span, t);
    vec2s forward = glms_vec2_normalize(v3_xy(glms_vec3_sub(halves.points[4], halves.points[2])));
    float eased = smoothstep(0, 1, t);
    return (CurvePlace){span,
                        t,
                        halves.points[3],
                        v2(-forward.y, forward.x),
                        lerp(from->width_m, to->width_m, eased),
                        lerp(from->bank_rad, to->bank_rad, eased)};
}

typedef struct {
    vec3s at;
    float height_weight;
    int span;
    float t, distance_m;
} Search;

static void try_place(Search *search, const Track *track, int span, float t) {
    vec3s apart = glms_vec3_sub(centre_at(track, span, t), search->at);
    apart.z *= search->height_weight;
    if (glms_vec3_norm(apart) < search->distance_m) {
        *search = (Search){search->at, search->height_weight, span, t, glms_vec3_norm(apart)};
    }
}

// No part of the span is nearer than this.
static float span_bound_m(const Track *track, int span, vec3s at) {
    const TrackPoint *from = &track->points[span], *to = &track->points[(span + 1) % track->point_count];
    float reach_m = glms_vec3_distance(from->position, to->position) +
                    fmaxf(glms_vec3_norm(from->handle_out), glms_vec3_norm(to->handle_in));
    return glms_vec2_distance(v3_xy(from->position), v3_xy(at)) - reach_m;
}

static void search_span(Search *best, const Track *track, int span) {
    Search search = {best->at, best->height_weight, .distance_m = INFINITY};
    for (int step = 0; step <= SPAN_STEPS; step++) {
        try_place(&search, track, span, (float)step / SPAN_STEPS);
    }
    for (int i = 1; i <= REFINEMENTS; i++) {
        float middle = search.t, stride = 1.0f / (SPAN_STEPS << i);
        try_place(&search, track, span, fmaxf(middle - stride, 0));
        try_place(&search, track, span, fminf(middle + stride, 1));
    }
    *best = search.distance_m < best->distance_m ? search : *best;
}

CurvePlace curve_nearest(const Track *track, vec3s at, float height_weight) {
    int spans = curve_span_count(track), likeliest = 0;
    assert(spans > 0);
    for (int span = 1; span < spans; span++) {
        if (glms_vec2_distance2(v3_xy(track->points[span].position), v3_xy(at)) <
            glms_vec2_distance2(v3_xy(track->points[likeliest].position), v3_xy(at))) {
            likeliest = span;
        }
    }
    Search best = {at, height_weight, .distance_m = INFINITY};
    for (int i = 0; i < spans; i++) {
        int span = (likeliest + i) % spans;
        if (span_bound_m(track, span, at) < best.distance_m) {
            search_span(&best, track, span);
        }
    }
    return curve_at(track, best.span, best.t);
}

// In the driving direction; zero at the end of an open road.
static vec3s chord_beside(const Track *track, int index, int step) {
    int other = curve_neighbour(track, index, step);
    vec3s here = track->points[index].position;
    return glms_vec3_scale(glms_vec3_sub(other < 0 ? here : track->points[other].position, here), step);
}

// The length with which a span that is alike at both ends is an arc of a circle.
static float arc_handle_m(vec2s chord, vec2s heading) {
    float cosine = fmaxf(glms_vec2_dot(glms_vec2_normalize(chord), heading), 0);
    return fminf(2 * glms_vec2_norm(chord) / (3 * (1 + cosine)), TRACK_LONGEST_HANDLE_M);
}

void curve_smooth(Track *track, int index) {
    vec2s before = v3_xy(chord_beside(track, index, -1)), after = v3_xy(chord_beside(track, index, 1));
    vec2s heading =
        glms_vec2_normalize(glms_vec2_add(glms_vec2_normalize(before), glms_vec2_normalize(after)));
    float in_m = -arc_handle_m(before, heading), out_m = arc_handle_m(after, heading);
    TrackPoint *point = &track->points[index];
    point->handle_in = v3(tidy(heading.x * in_m), tidy(heading.y * in_m), point->handle_in.z);
    point->handle_out = v3(tidy(heading.x * out_m), tidy(heading.y * out_m), point->handle_out.z);
}

static float tilted_m(vec3s handle, float grade) {
    return tidy(clamp(grade, -1, 1) * fminf(glms_vec2_norm(v3_xy(handle)), TRACK_LONGEST_HANDLE_M));
}

void curve_slope(Track *track, int index) {
    int previous = curve_neighbour(track, index, -1);
    bool is_last = curve_neighbour(track, index, 1) < 0;
    float before = previous < 0 ? 0 : chord_beside(track, index, -1).z / curve_span_length_m(track, previous);
    float after = is_last ? 0 : chord_beside(track, index, 1).z / curve_span_length_m(track, index);
    // The harmonic mean never overshoots, and is level on a crest.
    float grade = before * after > 0 ? 2 * before * after / (before + after) : 0;
    TrackPoint *point = &track->points[index];
    point->handle_in.z = tilted_m(point->handle_in, -grade);
    point->handle_out.z = tilted_m(point->handle_out, grade);
}

void curve_split(Track *track, CurvePlace place) {
    assert(track->point_count < TRACK_MAX_POINTS);
    Halves halves = halves_of(track, place.span, place.t);
    const vec3s *at = halves.points;
    TrackPoint *from = &track->points[place.span];
    from->handle_out = tidy_vector(glms_vec3_sub(at[1], at[0]));
    track->points[(place.span + 1) % track->point_count].handle_in = tidy_vector(glms_vec3_sub(at[5], at[6]));
    memmove(from + 2, from + 1, (track->point_count++ - place.span - 1) * sizeof *from);
    from[1] = (TrackPoint){
        .position = tidy_vector(at[3]),
        .handle_in = tidy_vector(glms_vec3_sub(at[2], at[3])),
        .handle_out = tidy_vector(glms_vec3_sub(at[4], at[3])),
        .width_m = tidy(place.width_m),
        .bank_rad = tidy_angle(place.bank_rad),
        .surface = from->surface,
    };
}
