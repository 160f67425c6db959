#include "level/track_check.h"

#include "level/court/imported.h"
#include <stdio.h>

// Faults of one kind that are nearer than this along the road are one fault.
static const float same_fault_m = 12;

typedef struct {
    const Track *track;
    const Road *road;
    TrackFaults *faults;
    float worst[TRACK_MAX_FAULTS];
} Inspection;

static int nearest_point(const Track *track, vec3s at) {
    int nearest = 0;
    for (int i = 1; i < track->point_count; i++) {
        if (glms_vec3_distance2(track->points[i].position, at) <
            glms_vec3_distance2(track->points[nearest].position, at)) {
            nearest = i;
        }
    }
    return nearest;
}

// Starts a fault or lengthens the last of its kind. Returns it if this sample is its worst so far.
static TrackFault *note(Inspection *inspection, TrackFaultKind kind, int index, float badness) {
    TrackFaults *faults = inspection->faults;
    const Road *road = inspection->road;
    float here_m = index * road->spacing_m;
    int slot = 0;
    while (slot < faults->count &&
           (faults->items[slot].kind != kind || faults->items[slot].to_m < here_m - same_fault_m)) {
        slot++;
    }
    if (slot == TRACK_MAX_FAULTS) {
        return NULL;
    }
    TrackFault *fault = &faults->items[slot];
    if (slot == faults->count) {
        *fault = (TrackFault){.kind = kind, .from_m = here_m};
        inspection->worst[faults->count++] = -INFINITY;
    }
    fault->to_m = fminf(here_m + road->spacing_m, road->length_m);
    if (badness <= inspection->worst[slot]) {
        return NULL;
    }
    inspection->worst[slot] = badness;
    fault->position = road->samples[index].centre;
    return fault;
}

static void check_shape(Inspection *inspection, int index) {
    const Road *road = inspection->road;
    const RoadSample *sample = &road->samples[index];
    const RoadSample *next = &road->samples[road_index(road, index + 1)];
    vec3s step = glms_vec3_sub(next->centre, sample->centre);
    float run_m = glms_vec2_norm(v3_xy(step));
    if (fabsf(step.z) > TRACK_STEEPEST_GRADE * run_m) {
        note(inspection, FAULT_TOO_STEEP, index, fabsf(step.z) / fmaxf(run_m, 0.1f));
    }
    // A loop so small that it fits between two samples shows only in how close they are.
    bool knotted = next != sample && glms_vec3_norm(step) < 0.9f * road->spacing_m;
    if (knotted || fabsf(sample->curvature) * TRACK_TIGHTEST_RADIUS_M > 1) {
        note(inspection, FAULT_TOO_TIGHT, index, fmaxf(fabsf(sample->curvature), knotted));
    }
    float bend = fabsf(next->axes.forward.z - sample->axes.forward.z) / road->spacing_m;
    if (bend * TRACK_TIGHTEST_CREST_M > 1) {
        note(inspection, FAULT_ABRUPT_CREST, index, bend);
    }
}

static void check_crossings(Inspection *inspection, int index) {
    const Road *road = inspection->road;
    vec3s at = road->samples[index].centre;
    FOR_ROAD_NEAR(other, road, index + 1, v3_xy(at), TRACK_CLOSEST_PASS_M) {
        float missing_m = TRACK_BRIDGE_CLEARANCE_M - fabsf(road->samples[other].centre.z - at.z);
        if (missing_m <= 0 || !road_is_elsewhere(road, index, other)) {
            continue;
        }
        // Of equally bad places, the very crossing is the one to mark.
        float apart_m = glms_vec2_distance(v3_xy(at), v3_xy(road->samples[other].centre));
        TrackFault *fault = note(inspection, FAULT_CROSSING, index, missing_m - 0.001f * apart_m);
        if (fault) {
            fault->other_m = other * road->spacing_m;
            fault->missing_m = missing_m;
        }
    }
}

static void describe(TrackFault *fault, const Track *track, float worst) {
    fault->point = nearest_point(track, fault->position);
    // Counted from 1, as a person would look for it in the file.
    int point = fault->point + 1;
    if (fault->kind == FAULT_TOO_TIGHT) {
        snprintf(fault->text, sizeof fault->text,
                 "the bend near point %d has a radius under %g m, too tight for a car to turn", point,
                 TRACK_TIGHTEST_RADIUS_M);
    } else if (fault->kind == FAULT_TOO_STEEP) {
        snprintf(fault->text, sizeof fault->text,
                 "the road is steeper than %g%% near point %d: it reaches %.0f%%", 100 * TRACK_STEEPEST_GRADE,
                 point, ceilf(100 * worst));
    } else if (fault->kind == FAULT_ABRUPT_CREST) {
        snprintf(fault->text, sizeof fault->text, "the slope changes too abruptly near point %d", point);
    } else {
        snprintf(fault->text, sizeof fault->text,
                 "the road runs into itself near point %d: a bridge needs %.1f m more height", point,
                 ceilf(10 * fault->missing_m) / 10);
    }
}

static void check_road(const Track *track, TrackFaults *faults) {
    Arena scratch = {0};
    Road road;
    road_trace(&road, track, &scratch);
    Inspection inspection = {track, &road, faults, {0}};
    // A road that is heaped on itself would take long to go through, and has faults enough.
    for (int i = 0; i < road.count && faults->count < TRACK_MAX_FAULTS; i++) {
        check_shape(&inspection, i);
        check_crossings(&inspection, i);
    }
    for (int i = 0; i < faults->count; i++) {
        describe(&faults->items[i], track, inspection.worst[i]);
    }
    arena_free(&scratch);
}

static bool is_within_reach(vec3s at) {
    return fabsf(at.x) <= TRACK_FURTHEST_M && fabsf(at.y) <= TRACK_FURTHEST_M &&
           fabsf(at.z) <= TRACK_FURTHEST_M;
}

// Whether the track as a whole has a fault.
static bool find_whole_fault(const Track *track, TrackFault *fault) {
    int fewest = track->closed ? 3 : 2;
    *fault = (TrackFault){.kind = FAULT_TOO_FEW_POINTS, .position = track->points[0].position};
    if (track->point_count < fewest) {
        snprintf(fault->text, sizeof fault->text, "%s needs at least %d points",
                 track->closed ? "a circuit" : "an open road", fewest);
        return true;
    }
    for (int i = 0; i < track->point_count; i++) {
        vec3s at = track->points[i].position;
        if (!is_within_reach(at)) {
            *fault = (TrackFault){.kind = FAULT_TOO_LARGE, .position = at, .point = i};
            snprintf(fault->text, sizeof fault->text, "point %d is more than %g m from the origin", i + 1,
                     TRACK_FURTHEST_M);
            return true;
        }
    }
    for (int i = 0; i < track->obstacle_count; i++) {
        vec3s at = track->obstacles[i].position;
        if (!is_within_reach(at)) {
            fault->kind = FAULT_TOO_LARGE;
            snprintf(fault->text, sizeof fault->text, "obstacle %d is more than %g m from the origin", i + 1,
                     TRACK_FURTHEST_M);
            return true;
        }
    }
    float length_m = road_length_m(track);
    float shortest_m = track->closed ? TRACK_SHORTEST_LAP_M : TRACK_SHORTEST_OPEN_M;
    fault->kind = length_m < shortest_m ? FAULT_TOO_SHORT : FAULT_TOO_LONG;
    snprintf(fault->text, sizeof fault->text, "the road is %.0f m long; it must be from %g to %g m", length_m,
             shortest_m, TRACK_LONGEST_M);
    return length_m < shortest_m || length_m > TRACK_LONGEST_M;
}

void track_find_faults(const Track *track, TrackFaults *faults) {
    faults->count = find_whole_fault(track, &faults->items[0]);
    if (faults->count == 0) {
        check_road(track, faults);
    }
}

bool track_check(const Track *track, Error *error) {
    TrackFaults faults;
    track_find_faults(track, &faults);
    if (faults.count > 0) {
        return error_set(error, "%s", faults.items[0].text);
    }
    return !track_is_imported(track) || imported_check(track, error);
}
