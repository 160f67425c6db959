#include "level/pace_notes.h"

// The widest radius of each severity. Anything wider is as good as straight.
static const float severity_radii_m[PACE_FASTEST + 1] = {0, 24, 38, 58, 88, 135, 420};
static const float slightest_turn_rad = 0.22f;
static const float hairpin_radius_m = 28, hairpin_turn_rad = 2.3f;
static const float square_radius_m = 24, square_leeway_rad = 0.3f;
static const float long_m = 130, long_turn_rad = 1.9f;
// One end of a bend must be this much tighter than the other for it to be called.
static const float trend_ratio = 1.6f;
// A bend that eases to this share of its curvature and then tightens again is two bends.
static const float easing_share = 0.3f;
static const float crest_radius_m = 300, crest_fall = 0.025f;
static const float shortest_called_m = 30;
// Readings are averaged over this many samples each way, which hides the ripples of a surveyed road.
enum { SMOOTHING = 3 };

typedef struct {
    PaceNotes *notes;
    const Road *road;
    int first, end; // the samples that are driven against the clock
} Recce;

static const RoadSample *sample_at(const Road *road, int index) {
    return &road->samples[road_index(road, index)];
}

static float mean_curvature(const Road *road, int first, int last) {
    float sum = 0;
    for (int i = first; i <= last; i++) {
        sum += sample_at(road, i)->curvature;
    }
    return sum / (last - first + 1);
}

static float curvature_at(const Road *road, int index) {
    return mean_curvature(road, index - SMOOTHING, index + SMOOTHING);
}

// Keeps the notes in order. If there are too many, the furthest are dropped, to leave room for the finish.
static void add(Recce *recce, PaceNote note, int first, int end) {
    PaceNotes *notes = recce->notes;
    note.from_m = first * recce->road->spacing_m;
    note.to_m = end * recce->road->spacing_m;
    int at = notes->count;
    for (; at > 0 && notes->items[at - 1].from_m > note.from_m; at--) {
        notes->items[at] = notes->items[at - 1];
    }
    notes->items[at] = note;
    notes->count = min_int(notes->count + 1, PACE_MAX_NOTES - 1);
}

static Trend trend_of(const Road *road, int first, int end) {
    int third = (end - first) / 3;
    if (third < 2 * SMOOTHING) {
        return TREND_STEADY;
    }
    float in = fabsf(mean_curvature(road, first + SMOOTHING, first + third));
    float out = fabsf(mean_curvature(road, end - 1 - third, end - 1 - SMOOTHING));
    if (out > trend_ratio * in) {
        return TREND_TIGHTENS;
    }
    return in > trend_ratio * out ? TREND_OPENS : TREND_STEADY;
}

static void call_bend(Recce *recce, int first, int end, float tightest) {
    float length_m = (end - first) * recce->road->spacing_m;
    float turn_rad = mean_curvature(recce->road, first, end - 1) * length_m;
    float radius_m = 1 / tightest;
    PaceNote note = {.side = turn_rad > 0 ? SIDE_LEFT : SIDE_RIGHT, .severity = PACE_SLOWEST};
    turn_rad = fabsf(turn_rad);
    if (turn_rad < slightest_turn_rad) {
        return;
    }
    while (note.severity < PACE_FASTEST && radius_m > severity_radii_m[note.severity]) {
        note.severity++;
    }
    if (radius_m < hairpin_radius_m && turn_rad > hairpin_turn_rad) {
        note.call = CALL_HAIRPIN;
    } else if (radius_m < square_radius_m && fabsf(turn_rad - PI / 2) < square_leeway_rad) {
        note.call = CALL_SQUARE;
    } else {
        note.is_long = length_m > long_m || turn_rad > long_turn_rad;
    }
    note.trend = trend_of(recce->road, first, end);
    add(recce, note, first, end);
}

// Follows a bend from its first sample, calls it, and returns where it ends.
static int follow_bend(Recce *recce, int first) {
    float sign = copysignf(1, curvature_at(recce->road, first));
    float tightest = 0, easiest = INFINITY;
    int end = first, eased_at = first;
    for (; end < recce->end; end++) {
        float curvature = sign * curvature_at(recce->road, end);
        if (curvature * severity_radii_m[PACE_FASTEST] < 1 && end > first) {
            break;
        }
        if (curvature < easing_share * tightest && curvature < easiest) {
            easiest = curvature;
            eased_at = end;
        }
        if (easing_share * curvature > easiest) {
            end = eased_at;
            break;
        }
        tightest = fmaxf(tightest, curvature);
    }
    call_bend(recce, first, end, tightest);
    return end;
}

static void call_bends(Recce *recce) {
    for (int i = recce->first; i < recce->end;) {
        bool bends = fabsf(curvature_at(recce->road, i)) * severity_radii_m[PACE_FASTEST] > 1;
        i = bends ? follow_bend(recce, i) : i + 1;
    }
}

// How much the slope falls from one sample to another.
static float fall_between(const Road *road, int from, int to) {
    return sample_at(road, from)->axes.forward.z - sample_at(road, to)->axes.forward.z;
}

static bool is_cresting(const Road *road, int index) {
    return fall_between(road, index - SMOOTHING, index + SMOOTHING) * crest_radius_m >
           2 * SMOOTHING * road->spacing_m;
}

static void call_crests(Recce *recce) {
    for (int i = recce->first; i < recce->end; i++) {
        int first = i;
        while (i < recce->end && is_cresting(recce->road, i)) {
            i++;
        }
        if (fall_between(recce->road, first, i) > crest_fall) {
            add(recce, (PaceNote){.call = CALL_CREST}, first, i);
        }
    }
}

static void call_changes(Recce *recce) {
    for (int i = recce->first + 1; i < recce->end; i++) {
        const RoadSample *sample = sample_at(recce->road, i), *before = sample_at(recce->road, i - 1);
        if (sample->surface != before->surface) {
            add(recce, (PaceNote){.call = CALL_SURFACE, .surface = sample->surface}, i, i);
        }
        if (sample->bridge && !before->bridge) {
            add(recce, (PaceNote){.call = CALL_BRIDGE}, i, i);
        }
    }
}

// In the round numbers that a driver can take in.
static int called_distance_m(float distance_m) {
    int step_m = distance_m < 100 ? 10 : 50;
    return distance_m < shortest_called_m ? 0 : (int)(distance_m / step_m + 0.5f) * step_m;
}

void pace_notes_write(PaceNotes *notes, const Road *road) {
    float finish_m = road_finish_m(road);
    Recce recce = {notes, road, (int)lrintf(road_start_m(road) / road->spacing_m),
                   (int)lrintf(finish_m / road->spacing_m)};
    notes->count = 0;
    call_changes(&recce);
    call_crests(&recce);
    call_bends(&recce);
    notes->items[notes->count++] = (PaceNote){.call = CALL_FINISH, .from_m = finish_m, .to_m = finish_m};
    float clear_from_m = 0;
    for (PaceNote *note = notes->items; note->call != CALL_FINISH; note++) {
        clear_from_m = fmaxf(clear_from_m, note->to_m);
        note->then_m = called_distance_m(note[1].from_m - clear_from_m);
    }
}
