// The road as evenly spaced samples along its centre line, in driving order from its first point.
#pragma once

#include "core/arena.h"
#include "level/track.h"

// Beyond each edge lies a verge in the road's own plane, then a skirt that slopes into the terrain.
#define ROAD_VERGE_M 3.0f
#define ROAD_SKIRT_M 3.0f
// A kerb takes the inner part of the verge.
#define ROAD_KERB_M 1.1f
// How thick a wall is, and a bridge's deck.
#define ROAD_WALL_M 0.3f
#define ROAD_DECK_M 1.1f
// From the centre line to the back of the wall, on the narrowest road.
#define ROAD_LEAST_REACH_M (TRACK_NARROWEST_M / 2 + ROAD_WALL_M)

typedef enum { SIDE_RIGHT, SIDE_LEFT, SIDE_COUNT } Side;

static inline Side side_opposite(Side side) {
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

// The sign of an offset on that side.
static inline float side_sign(Side side) {
    return side == SIDE_LEFT ? 1 : -1;
}

typedef struct {
    vec3s centre;
    Axes axes; // of the surface, banking and grade included
    float half_width_m;
    float curvature; // 1/m seen from above; positive turns left
    Surface surface;
    bool kerb[SIDE_COUNT];
    bool walled[SIDE_COUNT]; // the verge ends at a wall, and there is no skirt
    bool bridge;             // it lies on a deck, clear of the ground
    bool crowded;            // another stretch passes close by, above or below
    // How far from the centre the cross-section goes. Where there is no room for all of it, in a tight bend
    // or beside another stretch, the skirt gives way first and then the verge.
    float reach_m[SIDE_COUNT];
} RoadSample;

typedef struct {
    RoadSample *samples; // sample i lies i * spacing_m along the road
    int count;
    float spacing_m; // about 2
    float length_m;
    bool closed;
} Road;

// Cheap enough for a menu to draw the map of each seed as it is typed.
void road_build(Road *road, const Track *track, Arena *arena);
// Only the line, as it is described: no kerbs, walls or bridges, and nothing narrowed to fit.
void road_trace(Road *road, const Track *track, Arena *arena);
// The length that the road will have, without building it.
float road_length_m(const Track *track);

// Where the timing begins and ends: a whole lap, or on an open road from after the grid to before the
// run-off.
float road_start_m(const Road *road);
float road_finish_m(const Road *road);

typedef struct {
    vec2s low, high;
} Bounds;

// Of the centre line.
Bounds road_bounds(const Road *road);
// From its lowest point to its highest.
float road_climb_m(const Road *road);

// An index or a distance off either end wraps on a closed road and stops at the end of an open one.
static inline int road_index(const Road *road, int index) {
    if (index >= 0 && index < road->count) {
        return index;
    }
    assert(road->count > 0);
    return road->closed ? wrap_int(index, road->count) : clamp_int(index, 0, road->count - 1);
}

RoadSample road_at(const Road *road, float distance_m);
// How far `to_m` lies ahead of `from_m`, the short way round; negative if it is behind.
static inline float road_gap_m(const Road *road, float from_m, float to_m) {
    return road->closed ? wrap_around(to_m - from_m, road->length_m) : to_m - from_m;
}

// The first sample from `first` on that lies within `radius_m` of a point, seen from above, or else the
// count.
int road_next_near(const Road *road, int first, vec2s at, float radius_m);
#define FOR_ROAD_NEAR(index, road, first, at, radius_m)                                                      \
    for (int(index) = road_next_near(road, first, at, radius_m); (index) < (road)->count;                    \
         (index) = road_next_near(road, (index) + 1, at, radius_m))
// Whether two samples belong to different stretches, rather than to one straight or one bend.
bool road_is_elsewhere(const Road *road, int index, int other);

// From the centre line to the outer edge of the verge, which is the face of the wall if there is one.
float road_verge_m(const RoadSample *sample, Side side);

// How far a point lies beyond the nearest verge, seen from above; negative on the road.
float road_clearance_m(const Road *road, vec2s at);

// The points of a cross-section, from right to left. Physics and art both join these up, so that what is
// seen is what is driven on.
enum {
    SECTION_RIGHT_SKIRT,
    SECTION_RIGHT_VERGE,
    SECTION_RIGHT_EDGE,
    SECTION_LEFT_EDGE,
    SECTION_LEFT_VERGE,
    SECTION_LEFT_SKIRT,
    SECTION_POINTS
};
void road_section(const RoadSample *sample, vec3s points[SECTION_POINTS]);
