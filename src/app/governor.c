#include "app/governor.h"

#include "core/maths.h"

#define JUDGED_AFTER_S 0.5f
#define TOO_SLOW 1.02f // times the target
#define ROOMY 0.9f
#define PROVEN_S 3.0f
#define FIRST_PATIENCE_S 4.0f
#define MOST_PATIENCE_S 256.0f
enum { FEWEST_FRAMES = 4 };

Governor governor_at(int scale) {
    return (Governor){.scale = scale, .patience_s = FIRST_PATIENCE_S};
}

int governor_scale_of(int lines, int window_lines) {
    int steps = (int)ceilf((float)SCALE_FULL * lines / window_lines / SCALE_STEP);
    return clamp_int(steps * SCALE_STEP, SCALE_LOWEST, SCALE_FULL);
}

// The scale at which a frame would take `wanted_s`, if all of its time went on pixels.
static int scale_for(int scale, float frame_s, float wanted_s) {
    float fitting = fminf(scale * sqrtf(wanted_s / frame_s), SCALE_FULL);
    return (int)(fitting / SCALE_STEP) * SCALE_STEP;
}

static Governor lower(Governor governor, float mean_s, float target_s) {
    if (governor.tried_from) {
        return (Governor){.scale = governor.tried_from,
                          .patience_s = fminf(4 * governor.patience_s, MOST_PATIENCE_S)};
    }
    return (Governor){.scale = scale_for(governor.scale, mean_s, target_s),
                      .patience_s = governor.patience_s};
}

// Vsync or a frame cap hides how much time is to spare, and then the only way to find out is to try.
static Governor lift(Governor governor, float mean_s, float target_s) {
    if (governor.tried_from && governor.good_s >= PROVEN_S) {
        governor.tried_from = 0;
        governor.patience_s = fmaxf(governor.patience_s / 4, FIRST_PATIENCE_S);
    }
    int blind = governor.scale + (governor.good_s >= governor.patience_s ? SCALE_STEP : 0);
    int next = min_int(max_int(scale_for(governor.scale, mean_s, ROOMY * target_s), blind), SCALE_FULL);
    if (next == governor.scale || governor.tried_from) {
        return governor;
    }
    return (Governor){.scale = next, .patience_s = governor.patience_s, .tried_from = governor.scale};
}

Governor governor_after(Governor governor, float frame_s, float target_s, int lowest) {
    governor.frames++;
    governor.total_s += frame_s;
    governor.longest_s = fmaxf(governor.longest_s, frame_s);
    float judged_s = governor.total_s - governor.longest_s; // one hitch says nothing about the scale
    if (governor.frames >= FEWEST_FRAMES && judged_s >= JUDGED_AFTER_S) {
        float mean_s = judged_s / (governor.frames - 1);
        governor.good_s += judged_s;
        governor.frames = 0;
        governor.total_s = governor.longest_s = 0;
        governor = (mean_s > TOO_SLOW * target_s ? lower : lift)(governor, mean_s, target_s);
    }
    governor.scale = max_int(governor.scale, lowest);
    return governor;
}
