#include "level/import/import.h"

#include "level/import/curves.h"
#include "level/import/heights.h"
#include "level/import/plan_fit.h"

static const double default_width_m = 13;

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

bool import_trace(Trace *trace, Track *track, Remarks *remarks, Error *error) {
    if (!trace_tidy(trace, remarks, error)) {
        return false;
    }
    settle_widths(trace, remarks);
    double length_m = trace_length_m(trace);
    Arena scratch = {0};
    Line line = line_through(trace, &scratch);
    Crossings crossings;
    bool fitted = plan_fit(&line, length_m, &crossings, remarks, error);
    if (fitted) {
        track->terrain_seed = heights_fit(&line, &crossings, remarks);
        curves_describe(&line, track);
        double fitted_m = trace_length_m(&line.trace);
        if (fabs(fitted_m / length_m - 1) > 0.01) {
            remarks_add(remarks, "its points zigzag over %.0f m, which was smoothed to %.0f m", length_m,
                        fitted_m);
        }
    }
    arena_free(&scratch);
    return fitted;
}
