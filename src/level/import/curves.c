#include "level/import/curves.h"

enum { LONGEST_SPAN_STATIONS = 150 };
// How far a curve may stray from the line. A road too intricate for a description gets more.
static const float first_tolerance_m = 0.06f;
static const float width_tolerance = 4; // times that

static vec3s offset(const Line *line, int from, int to) {
    vec2s step = line_step(line, from, to);
    return v3(step.x, step.y, (float)(*line_value(line, to, CHANNEL_Z) - *line_value(line, from, CHANNEL_Z)));
}

static float width_m(const Line *line, int index) {
    double sum_m = *line_value(line, index, CHANNEL_RIGHT) + *line_value(line, index, CHANNEL_LEFT);
    return clamp((float)sum_m, TRACK_NARROWEST_M, TRACK_WIDEST_M);
}

// Of the curve that covers `stations` from here, which is negative for the one that ends here.
static vec3s handle(const Line *line, int index, int stations) {
    vec3s along = offset(line, index - 1, index + 1);
    float run_m = fmaxf(glms_vec2_norm(v3_xy(along)), 1e-3f);
    return glms_vec3_scale(along, (float)(stations * line->spacing_m) / (3 * run_m));
}

static bool span_fits(const Line *line, int first, int last, float tolerance_m) {
    vec3s end = offset(line, first, last);
    vec3s out = handle(line, first, last - first);
    vec3s in = glms_vec3_add(end, handle(line, last, first - last));
    for (int i = first + 1; i < last; i++) {
        float t = (float)(i - first) / (last - first);
        vec3s at = v3_along(glms_vec3_scale(out, 3 * t * square(1 - t)), in, 3 * square(t) * (1 - t));
        at = v3_along(at, end, t * square(t));
        float eased_m = lerp(width_m(line, first), width_m(line, last), smoothstep(0, 1, t));
        if (glms_vec3_distance2(at, offset(line, first, i)) > square(tolerance_m) ||
            fabsf(eased_m - width_m(line, i)) > width_tolerance * tolerance_m) {
            return false;
        }
    }
    return true;
}

// Returns how many, or 0 if a description has no room for them. A circuit's last is its first again.
static int choose_knots(const Line *line, float tolerance_m, int *knots) {
    int end = line->trace.count - !line->trace.closed;
    int longest = min_int(LONGEST_SPAN_STATIONS, end / 4);
    int count = 0;
    knots[count++] = 0;
    for (int first = 0; first < end; first = knots[count - 1]) {
        if (count == TRACK_MAX_POINTS) {
            return 0;
        }
        int last = first + 1;
        while (last < min_int(end, first + longest) && span_fits(line, first, last + 1, tolerance_m)) {
            last++;
        }
        // The last two share what is left, so that neither is a sliver.
        int half = (first + end) / 2;
        bool shared = last < end && half < last && span_fits(line, half, end, tolerance_m);
        knots[count++] = shared && half > first ? half : last;
    }
    return count;
}

// So that the saved file is easy to read.
static float to_millimetre(float value_m) {
    return floorf(value_m * 1000 + 0.5f) / 1000;
}

static vec3s rounded(vec3s value) {
    return v3(to_millimetre(value.x), to_millimetre(value.y), to_millimetre(value.z));
}

void curves_describe(const Line *line, Track *track) {
    int knots[TRACK_MAX_POINTS] = {0};
    int count = 0;
    for (int attempt = 1; count == 0; attempt++) {
        count = choose_knots(line, first_tolerance_m * square(attempt), knots);
    }
    track->closed = line->trace.closed;
    track->point_count = count - track->closed;
    for (int i = 0; i < track->point_count; i++) {
        int index = knots[i];
        int behind = i > 0 ? index - knots[i - 1] : knots[1];
        if (i == 0 && track->closed) {
            behind = knots[count - 1] - knots[count - 2];
        }
        const double *values = line->trace.points[index].values;
        track->points[i] = (TrackPoint){
            .position =
                rounded(v3((float)values[CHANNEL_X], (float)values[CHANNEL_Y], (float)values[CHANNEL_Z])),
            .handle_in = rounded(handle(line, index, -behind)),
            .handle_out = rounded(handle(line, index, i + 1 < count ? knots[i + 1] - index : behind)),
            .width_m = to_millimetre(width_m(line, index)),
        };
    }
}
