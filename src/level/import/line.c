#include "level/import/line.h"

#include <string.h>

enum { LEAST_STATIONS = 16 };
static const double target_spacing_m = 2;
// Points closer together than this say more about the instrument than about the road.
static const float cluster_m = 1.5f;
// A bend at a point reaches this far along the chords beside it, and bows them by about this much at most.
static const float bend_reach_m = 60, bow_m = 1.5f, sharpest_lean_rad = 0.55f;
static const float corner_cut_m = 0.7f;

int line_index(const Line *line, int index) {
    int count = line->trace.count;
    if (index >= 0 && index < count) {
        return index;
    }
    return line->trace.closed ? wrap_int(index, count) : clamp_int(index, 0, count - 1);
}

int line_gap(const Line *line, int from, int to) {
    int gap = max_int(from - to, to - from);
    return line->trace.closed ? min_int(gap, line->trace.count - gap) : gap;
}

double *line_value(const Line *line, int index, Channel channel) {
    return &line->trace.points[line_index(line, index)].values[channel];
}

vec2s line_step(const Line *line, int from, int to) {
    return trace_step(&line->trace, line_index(line, from), line_index(line, to));
}

vec2s line_left(const Line *line, int index) {
    vec2s along = glms_vec2_normalize(line_step(line, index - 1, index + 1));
    return v2(-along.y, along.x);
}

float line_turn_rad(const Line *line, int index) {
    if (!line->trace.closed && (index <= 0 || index >= line->trace.count - 1)) {
        return 0;
    }
    vec2s in = line_step(line, index - 1, index);
    vec2s out = line_step(line, index, index + 1);
    return portable_atan2(glms_vec2_cross(in, out), glms_vec2_dot(in, out));
}

void line_move(Line *line, int index, vec2s direction, double distance_m) {
    *line_value(line, index, CHANNEL_X) += direction.x * distance_m;
    *line_value(line, index, CHANNEL_Y) += direction.y * distance_m;
}

int line_next_near(const Line *line, int first, int index, float radius_m) {
    while (first < line->trace.count) {
        float beyond_m = glms_vec2_norm(trace_step(&line->trace, index, first)) - radius_m;
        if (beyond_m < 0) {
            return first;
        }
        // The line cannot come nearer faster than it runs.
        first += 1 + (int)(0.9 * beyond_m / line->spacing_m);
    }
    return line->trace.count;
}

static int chord_count(const Line *line) {
    return line->trace.count - !line->trace.closed;
}

static float chord_m(const Line *line, int index) {
    return glms_vec2_norm(line_step(line, index, index + 1));
}

static TracePoint blend(const TracePoint *from, const TracePoint *to, double t) {
    TracePoint point;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        point.values[channel] = from->values[channel] + t * (to->values[channel] - from->values[channel]);
    }
    return point;
}

// The angle between a chord and the curve at one of its ends. Equal chords share a turn equally, as on a
// circle; a long one leaves it to its short neighbour; and a turn that is too much for either stays a corner.
static float lean_rad(const Line *line, int end, float own_m, float other_m) {
    float wanted_rad = line_turn_rad(line, end) * other_m / fmaxf(own_m + other_m, 1e-6f);
    float most_rad = fminf(4 * bow_m / clamp(own_m, 1, bend_reach_m), sharpest_lean_rad);
    return fabsf(wanted_rad) <= most_rad ? wanted_rad : square(most_rad) / wanted_rad;
}

static float bow_at_m(float from_end_m, float length_m) {
    return from_end_m * square(ramp(fminf(length_m, bend_reach_m), 0, from_end_m));
}

// Fills `line` with even stations along the curve through the points of `source`, which may be its own.
static void lay_stations(Line *line, const Line *source) {
    double length_m = trace_length_m(&source->trace);
    int gaps = clamp_int((int)(length_m / target_spacing_m + 0.5), LEAST_STATIONS, line->capacity - 1);
    double spacing_m = fmax(length_m / gaps, 1e-3);
    double walked_m = 0;
    int placed = 0;
    for (int i = 0; i < chord_count(source); i++) {
        float own_m = chord_m(source, i);
        float first_rad = lean_rad(source, i, own_m, chord_m(source, i - 1));
        float last_rad = lean_rad(source, i + 1, own_m, chord_m(source, i + 1));
        vec2s along = glms_vec2_normalize(line_step(source, i, i + 1));
        for (; placed < gaps && placed * spacing_m < walked_m + own_m; placed++) {
            float in_m = (float)(placed * spacing_m - walked_m);
            float right_m = first_rad * bow_at_m(in_m, own_m) + last_rad * bow_at_m(own_m - in_m, own_m);
            TracePoint *station = &line->spare[placed];
            *station = blend(&source->trace.points[i], &source->trace.points[line_index(source, i + 1)],
                             in_m / own_m);
            station->values[CHANNEL_X] += along.y * right_m;
            station->values[CHANNEL_Y] -= along.x * right_m;
        }
        walked_m += own_m;
    }
    while (placed < gaps + !source->trace.closed) {
        line->spare[placed++] = source->trace.points[source->trace.count - 1];
    }
    memcpy(line->trace.points, line->spare, placed * sizeof *line->spare);
    line->trace.count = line->system.count = placed;
    line->spacing_m = spacing_m;
}

void line_respace(Line *line) {
    lay_stations(line, line);
}

// Each cluster of points becomes its mean. The two ends stay as they are.
static Trace thinned(const Trace *trace, Arena *arena) {
    Trace thin = *trace;
    thin.points = ARENA_ARRAY(arena, TracePoint, trace->count);
    thin.count = 0;
    for (int first = 0, i = 0; first < trace->count; first = i) {
        TracePoint mean = trace->points[first];
        for (i++; i < trace->count && glms_vec2_norm(trace_step(trace, first, i)) < cluster_m; i++) {
            mean = blend(&mean, &trace->points[i], 1.0 / (i - first + 1));
        }
        thin.points[thin.count++] = mean;
    }
    thin.points[0] = trace->points[0];
    if (!thin.closed) {
        thin.points[thin.count - 1] = trace->points[trace->count - 1];
    } else if (thin.count > 1 && glms_vec2_norm(trace_step(&thin, thin.count - 1, 0)) < cluster_m / 2) {
        thin.count--;
    }
    return thin;
}

// A corner between long chords stands for a bend, which is made as sweeping as a small cut allows.
static void round_corners(Line *line, const Line *source, double *scales_m) {
    double walked_m = 0;
    for (int i = 0; i < chord_count(source); i++) {
        // Smoothing cuts a corner by about a third of its angle times the scale.
        float scale_m = 3 * corner_cut_m / fmaxf(fabsf(line_turn_rad(source, i)), 0.15f);
        scale_m = fminf(scale_m, fminf(chord_m(source, i - 1), chord_m(source, i)) / 4);
        int middle = (int)(walked_m / line->spacing_m + 0.5);
        int reach = (int)(4 * scale_m / line->spacing_m);
        for (int j = 1 - reach; j < reach; j++) {
            double *own_m = &scales_m[line_index(line, middle + j)];
            *own_m = fmax(*own_m, scale_m * (1 - square((float)j / reach)));
        }
        walked_m += chord_m(source, i);
    }
    line_smooth_locally(line, CHANNEL_X, scales_m);
    line_smooth_locally(line, CHANNEL_Y, scales_m);
}

Line line_through(const Trace *trace, Arena *arena) {
    // With room to grow while it is fitted.
    int capacity = (int)(1.25 * trace_length_m(trace) / target_spacing_m) + 2 * LEAST_STATIONS;
    Line line = {
        .trace = *trace,
        .capacity = capacity,
        .spare = ARENA_ARRAY(arena, TracePoint, capacity),
        .solution = ARENA_ARRAY(arena, double, capacity),
        .system = banded_create(capacity, arena),
    };
    line.trace.points = ARENA_ARRAY(arena, TracePoint, capacity);
    Line source = {.trace = thinned(trace, arena)};
    lay_stations(&line, &source);
    round_corners(&line, &source, ARENA_ARRAY(arena, double, capacity));
    line_respace(&line);
    return line;
}

// A smoothing spline: each value is pulled to where it was, and against bending.
static void ask_smooth(Line *line, int index, double value, double scale_m) {
    bool end = !line->trace.closed && (index == 0 || index == line->trace.count - 1);
    banded_pull(&line->system, index, value, 1);
    if (!end && scale_m > 0) {
        double stations2 = scale_m * scale_m / (line->spacing_m * line->spacing_m);
        banded_tie(&line->system, index, 1, -2, 1, 0, fmin(stations2 * stations2, 1e7));
    }
}

static void solve_channel(Line *line, Channel channel) {
    banded_solve(&line->system, line->solution);
    for (int i = 0; i < line->trace.count; i++) {
        *line_value(line, i, channel) = line->solution[i];
    }
}

void line_smooth_values(Line *line, double *values, double scale_m) {
    for (int i = 0; i < line->trace.count; i++) {
        ask_smooth(line, i, values[i], scale_m);
    }
    banded_solve(&line->system, values);
}

void line_smooth(Line *line, Channel channel, double scale_m) {
    for (int i = 0; i < line->trace.count; i++) {
        ask_smooth(line, i, *line_value(line, i, channel), scale_m);
    }
    solve_channel(line, channel);
}

void line_smooth_locally(Line *line, Channel channel, const double *scales_m) {
    for (int i = 0; i < line->trace.count; i++) {
        ask_smooth(line, i, *line_value(line, i, channel), scales_m[i]);
    }
    solve_channel(line, channel);
}
