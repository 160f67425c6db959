// Whether a description makes a road that can be built and raced on.
#pragma once

#include "core/error.h"
#include "level/road.h"

// A lap has room for the grid; an open road also needs a run-off, and something between the two.
#define TRACK_SHORTEST_LAP_M 170.0f
#define TRACK_SHORTEST_OPEN_M 350.0f
#define TRACK_LONGEST_M 32000.0f
// Of the centre line.
#define TRACK_TIGHTEST_RADIUS_M 4.5f
#define TRACK_STEEPEST_GRADE 0.2f
#define TRACK_TIGHTEST_CREST_M 30.0f
// Two centre lines may come this close at one level: the roads are narrowed, and share a wall.
#define TRACK_CLOSEST_PASS_M (2 * ROAD_LEAST_REACH_M)
// Wherever they are closer than that, one must be this far above the other, surface to surface.
#define TRACK_BRIDGE_CLEARANCE_M 6.0f

typedef enum {
    FAULT_TOO_FEW_POINTS,
    FAULT_TOO_SHORT,
    FAULT_TOO_LONG,
    FAULT_TOO_LARGE,
    FAULT_TOO_TIGHT,
    FAULT_TOO_STEEP,
    FAULT_ABRUPT_CREST, // or dip
    FAULT_CROSSING,     // or overlap, without the height for a bridge
    FAULT_KIND_COUNT
} TrackFaultKind;

enum { TRACK_MAX_FAULTS = 32, TRACK_FAULT_TEXT_SIZE = 160 };

typedef struct {
    TrackFaultKind kind;
    vec3s position;                   // where it is worst
    int point;                        // the index of the description's nearest point
    float from_m, to_m;               // the stretch of road; both 0 for a fault of the whole track
    float other_m;                    // of a crossing: how far along the road the other, later stretch is
    float missing_m;                  // of a crossing: how much more height it needs
    char text[TRACK_FAULT_TEXT_SIZE]; // a sentence without its capital or full stop
} TrackFault;

typedef struct {
    TrackFault items[TRACK_MAX_FAULTS]; // the first in driving order, if there are more
    int count;
} TrackFaults;

// The numbers must be finite. Cheap enough to call whenever a point is dragged.
void track_find_faults(const Track *track, TrackFaults *faults);
// Fails with the first fault.
bool track_check(const Track *track, Error *error);
