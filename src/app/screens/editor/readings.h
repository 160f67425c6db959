// What the editor shows that is worked out from the track, once for each change.
#pragma once

#include "editor/project.h"
#include "level/track_check.h"

enum { READINGS_STATIONS = 200 };

// Zero is out of date.
typedef struct {
    Arena arena;
    int revision;
    Road road; // has no samples until the track has a span
    TrackFaults faults;
    bool buildable; // if not drivable, at least of a size that can be looked at
    float point_distances_m[TRACK_MAX_POINTS];
    // Evenly spaced from one end of the road to the other.
    float road_heights_m[READINGS_STATIONS], ground_heights_m[READINGS_STATIONS];
} Readings;

void readings_update(Readings *readings, const Project *project);
// Of the road, or of what there is of it.
Bounds readings_bounds(const Readings *readings, const Track *track);
