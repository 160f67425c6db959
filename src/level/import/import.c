#include "level/import/import.h"

#include "level/import/curves.h"
#include "level/import/heights.h"
#include "level/import/plan_fit.h"

static const double default_width_m = 13;
static const double promised_length_share = 0.01, least_share_kept = 0.25;

static void settle_widths(Trace *trace, Remarks *remarks) {
    int outside = 0;
    for (int i = 0; i < trace->count; i++) {
        double *values = trace->points[i].values;
        if (!trace->has_widths) {
            values[CHANNEL_RIGHT] = values[CHANNEL_LEFT] = default_width_m / 2;
        }
        double width_m = values[CHANNEL_RIGHT] + values[CHANNEL_LEFT];
        outside += width_m < TRACK_NARROWEST_M - 0.01 || width_m > TRACK_WIDEST_M + 0.01;
    }
    if (outside > 0) {
        remarks_add(remarks, "the width at %d points was brought within %g to %g m", outside,
                    TRACK_NARROWEST_M, TRACK_WIDEST_M);
    }
}

static bool compare_lengths(double given_m, double fitted_m, Remarks *remarks, Error *error) {
    if (fitted_m < least_share_kept * given_m) {
        return error_set(error, "the line keeps doubling back on itself; are its points in driving order?");
    }
    if (fabs(fitted_m / given_m - 1) > promised_length_share) {
        remarks_add(remarks, "its points zigzag or loop over %.0f m, which was smoothed to %.0f m", given_m,
                    fitted_m);
    }
    return true;
}

bool import_trace(Trace *trace, Track *track, Remarks *remarks, Error *error) {
    if (!trace_tidy(trace, remarks, error)) {
        return false;
    }
    settle_widths(trace, remarks);
    double length_m = trace_length_m(trace);
    Arena scratch = {0};
    Line line = line_through(trace, &scratch);
    Crossings crossings;
    bool fitted = plan_fit(&line, length_m, &crossings, remarks, error) &&
                  compare_lengths(length_m, trace_length_m(&line.trace), remarks, error);
    if (fitted) {
        track->terrain_seed = heights_fit(&line, &crossings, remarks);
        curves_describe(&line, track);
    }
    arena_free(&scratch);
    return fitted;
}
