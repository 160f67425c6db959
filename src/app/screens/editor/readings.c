#include "app/screens/editor/readings.h"

#include "editor/curve.h"
#include "level/landform.h"

#define SHORTEST_BUILT_M 40.0f
#define BLANK_PAGE_M 280.0f

static void measure_along(Readings *readings, const Track *track) {
    const Road *road = &readings->road;
    float walked_m = 0;
    for (int i = 0; i < track->point_count; i++) {
        readings->point_distances_m[i] = walked_m;
        walked_m += i < curve_span_count(track) ? curve_span_length_m(track, i) : 0;
    }
    for (int i = 0; i < track->point_count; i++) {
        readings->point_distances_m[i] *= road->length_m / walked_m;
    }
    for (int i = 0; i < READINGS_STATIONS; i++) {
        vec3s at = road_at(road, road->length_m * i / (READINGS_STATIONS - 1)).centre;
        readings->road_heights_m[i] = at.z;
        readings->ground_heights_m[i] = landform_height(track->terrain_seed, track->theme, v3_xy(at));
    }
}

void readings_update(Readings *readings, const Project *project) {
    if (readings->revision == project->revision) {
        return;
    }
    const Track *track = &project->draft.track;
    arena_free(&readings->arena);
    readings->revision = project->revision;
    readings->road = (Road){0};
    if (curve_span_count(track) > 0 && road_length_m(track) > 1) {
        road_build(&readings->road, track, &readings->arena);
        measure_along(readings, track);
    }
    track_find_faults(track, &readings->faults);
    readings->buildable = readings->road.length_m >= SHORTEST_BUILT_M;
    for (int i = 0; i < readings->faults.count; i++) {
        TrackFaultKind kind = readings->faults.items[i].kind;
        readings->buildable &= kind != FAULT_TOO_LONG && kind != FAULT_TOO_LARGE;
    }
}

Bounds readings_bounds(const Readings *readings, const Track *track) {
    if (readings->road.count > 0) {
        return road_bounds(&readings->road);
    }
    vec2s middle = track->point_count > 0 ? v3_xy(track->points[0].position) : v2(0, 0);
    return (Bounds){glms_vec2_subs(middle, BLANK_PAGE_M), glms_vec2_adds(middle, BLANK_PAGE_M)};
}
