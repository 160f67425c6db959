#include "level/import/trace.h"

#include "level/track_check.h"

#include <string.h>

enum { LEAST_POINTS = 4 };
static const double same_place_m = 1e-3;
// A lap that was recorded by driving ends a little short of its start, or runs a little past it.
static const double shortfall_m = 30, overrun_aside_m = 5, overrun_share = 0.1;
// Room for the road to be moved while it is fitted.
static const double border_m = 100;
static const double widest_extent_m = 2 * TRACK_FURTHEST_M - 400;

// The plane that touches the ellipsoid, to second order: a few centimetres out at 10 km.
void trace_project(Trace *trace) {
    const double equator_m = 6378137, eccentricity2 = 6.69437999014e-3, degree_rad = 0.017453292519943295;
    if (trace->count == 0) {
        return;
    }
    TracePoint origin = trace->points[0];
    double sine = portable_sin((float)(origin.values[CHANNEL_Y] * degree_rad));
    double cosine = portable_cos((float)(origin.values[CHANNEL_Y] * degree_rad));
    double flattening = 1 - eccentricity2 * sine * sine;
    double across_m = equator_m / sqrt(flattening);
    double meridian_m = across_m * (1 - eccentricity2) / flattening;
    for (int i = 0; i < trace->count; i++) {
        double *values = trace->points[i].values;
        double east_rad = remainder(values[CHANNEL_X] - origin.values[CHANNEL_X], 360) * degree_rad;
        double north_m = (values[CHANNEL_Y] - origin.values[CHANNEL_Y]) * degree_rad * meridian_m;
        values[CHANNEL_X] = (across_m * cosine - north_m * sine) * east_rad;
        values[CHANNEL_Y] = north_m + across_m * sine * cosine * east_rad * east_rad / 2;
    }
}

vec2s trace_step(const Trace *trace, int from, int to) {
    const double *a = trace->points[from].values;
    const double *b = trace->points[to].values;
    return v2((float)(b[CHANNEL_X] - a[CHANNEL_X]), (float)(b[CHANNEL_Y] - a[CHANNEL_Y]));
}

static double apart_m(const Trace *trace, int from, int to) {
    return glms_vec2_norm(trace_step(trace, from, to));
}

double trace_length_m(const Trace *trace) {
    double length_m = trace->closed ? apart_m(trace, trace->count - 1, 0) : 0;
    for (int i = 1; i < trace->count; i++) {
        length_m += apart_m(trace, i - 1, i);
    }
    return length_m;
}

// Returns whether the last point repeated the first.
static bool drop_repeats(Trace *trace) {
    int kept = min_int(trace->count, 1);
    for (int i = 1; i < trace->count; i++) {
        if (apart_m(trace, kept - 1, i) > same_place_m) {
            trace->points[kept++] = trace->points[i];
        }
    }
    bool returns = kept > 1 && apart_m(trace, kept - 1, 0) <= same_place_m;
    trace->count = kept - returns;
    return returns;
}

static bool aligned(vec2s a, vec2s b) {
    return glms_vec2_dot(a, b) > 0.85f * glms_vec2_norm(a) * glms_vec2_norm(b);
}

// Returns whether the end ran on past the start.
static bool drop_overrun(Trace *trace) {
    double left_m = overrun_share * trace_length_m(trace);
    for (int i = trace->count - 1; i >= LEAST_POINTS && left_m > 0; i--) {
        vec2s chord = trace_step(trace, i - 1, i);
        vec2s along = glms_vec2_normalize(chord);
        vec2s to_start = trace_step(trace, i - 1, 0);
        float ahead_m = glms_vec2_dot(along, to_start);
        if (ahead_m > same_place_m && ahead_m <= glms_vec2_norm(chord) + same_place_m &&
            fabsf(glms_vec2_cross(along, to_start)) < overrun_aside_m &&
            aligned(chord, trace_step(trace, 0, 1))) {
            trace->count = i;
            return true;
        }
        left_m -= glms_vec2_norm(chord);
    }
    return false;
}

// The way back to the start is a step like the others, or a straight that both ends point along.
static bool ends_meet(const Trace *trace) {
    int last = trace->count - 1;
    double longest_m = 0;
    for (int i = 0; i < last; i++) {
        longest_m = fmax(longest_m, apart_m(trace, i, i + 1));
    }
    vec2s gap = trace_step(trace, last, 0);
    double gap_m = glms_vec2_norm(gap);
    double share = gap_m / trace_length_m(trace);
    bool in_line = aligned(gap, trace_step(trace, last - 1, last)) && aligned(gap, trace_step(trace, 0, 1));
    return (share < 0.5 && gap_m < fmax(shortfall_m, 1.5 * longest_m)) || (share < 0.25 && in_line);
}

static bool bring_near(Trace *trace, Remarks *remarks, Error *error) {
    double middle_m[2];
    bool far = false;
    for (Channel axis = CHANNEL_X; axis <= CHANNEL_Y; axis++) {
        double low_m = INFINITY;
        double high_m = -INFINITY;
        for (int i = 0; i < trace->count; i++) {
            low_m = fmin(low_m, trace->points[i].values[axis]);
            high_m = fmax(high_m, trace->points[i].values[axis]);
        }
        if (high_m - low_m > widest_extent_m) {
            return error_set(error, "the coordinates span %.0f m; the most is %g m", high_m - low_m,
                             widest_extent_m);
        }
        middle_m[axis] = 100 * floor((low_m + high_m) / 200 + 0.5);
        far = far || fmax(-low_m, high_m) > TRACK_FURTHEST_M - border_m;
    }
    if (far) {
        for (int i = 0; i < trace->count; i++) {
            trace->points[i].values[CHANNEL_X] -= middle_m[CHANNEL_X];
            trace->points[i].values[CHANNEL_Y] -= middle_m[CHANNEL_Y];
        }
        remarks_add(remarks, "recentred, so that x = %.0f, y = %.0f is now the origin", middle_m[CHANNEL_X],
                    middle_m[CHANNEL_Y]);
    }
    return true;
}

bool trace_tidy(Trace *trace, Remarks *remarks, Error *error) {
    bool returns = drop_repeats(trace);
    if (trace->count < LEAST_POINTS) {
        return error_set(error, "too few points: it has %d different ones, and a road needs %d", trace->count,
                         LEAST_POINTS);
    }
    if (!bring_near(trace, remarks, error)) {
        return false;
    }
    trace->closed = drop_overrun(trace) || returns || ends_meet(trace);
    double length_m = trace_length_m(trace);
    double shortest_m = trace->closed ? TRACK_SHORTEST_LAP_M : TRACK_SHORTEST_OPEN_M;
    if (length_m < shortest_m || length_m > TRACK_LONGEST_M) {
        return error_set(error, "its %d points make %s %.0f m long; it must be from %g to %g m%s",
                         trace->count, trace->closed ? "a circuit" : "an open road", length_m, shortest_m,
                         TRACK_LONGEST_M,
                         length_m < 1 ? " (if these are degrees, name the columns lon and lat)" : "");
    }
    return true;
}
