// A place, built from its description: all that the simulation needs. It never changes once built, so
// threads may share it.
#pragma once

#include "core/arena.h"
#include "level/landmark.h"
#include "level/road.h"
#include "level/terrain.h"
#include "level/track.h"

#define BARRIER_HEIGHT_M 0.9f

typedef enum {
    BARRIER_RAIL, // in the theme's own manner
    BARRIER_WALL, // ROAD_WALL_M thick: a parapet, a retaining wall, or half of one that two stretches share
    BARRIER_END,  // across an end of an open road
} BarrierKind;

// An unbroken rail beside the road.
typedef struct {
    vec3s *points; // along the foot of the face that cars touch, in driving order
    int count;
    Side side;
    BarrierKind kind;
} Barrier;

// A column under a bridge. They come in pairs, right then left.
typedef struct {
    vec3s foot;
    float height_m, radius_m;
    int sample; // of the road above
} Pier;

typedef enum {
    PROP_CONIFER,
    PROP_BROADLEAF,
    PROP_BOULDER,
    PROP_CACTUS,
    PROP_HOODOO,
    PROP_KIND_COUNT
} PropKind;

// Scenery that a car can hit, as an upright cylinder.
typedef struct {
    PropKind kind;
    vec3s position; // on the ground
    float yaw_rad;
    float height_m;
    float radius_m; // of the trunk or the rock
} Prop;

enum { LEVEL_MAX_GATES = 32, LEVEL_GRID_SLOTS = 32, LEVEL_MAX_LANDMARKS = 320 };

// Each foot of a gate's arch is solid: an upright cylinder that stands this far outside the gate.
#define GATE_PIER_OUT_M 1.6f
#define GATE_PIER_RADIUS_M 1.2f

// A line across the road that must be crossed in order. On a circuit gate 0 is the start and finish, at
// distance 0. On an open road it is the start, and the last gate is the finish.
typedef struct {
    float distance_m;
    vec3s centre;
    Axes axes;
    float half_width_m; // of the road and its verges; the arch stands just outside
    // Where there is no room for a pier, a slim post stands this far from the centre instead; otherwise 0.
    float post_m[SIDE_COUNT];
    bool covered; // by a bridge, so that nothing stands over it
} Gate;

static inline bool gate_has_pier(const Gate *gate, Side side) {
    return !gate->covered && gate->post_m[side] == 0;
}

static inline bool gate_has_arch(const Gate *gate) {
    return gate_has_pier(gate, SIDE_LEFT) && gate_has_pier(gate, SIDE_RIGHT);
}

typedef struct {
    Arena arena;
    Track track;
    uint64_t hash;
    Road road;
    Terrain terrain;
    const struct City *city; // each is null in other settings
    const struct Court *court;
    struct Model *model; // of an imported court, which then has no pieces
    const struct NavMesh *nav;
    const float *line_offsets_m; // the racing line: how far left of each road sample's centre it runs
    Barrier *barriers;
    int barrier_count;
    Pier *piers;
    int pier_count;
    Prop *props;
    int prop_count;
    Landmark landmarks[LEVEL_MAX_LANDMARKS];
    int landmark_count;
    Gate gates[LEVEL_MAX_GATES];
    int gate_count;
    Pose grid[LEVEL_GRID_SLOTS]; // on the road's surface behind the line, pole first
} Level;

// Whether an arch stands over a gate. The start, the finish and a gate with no room for one have gantries.
static inline bool level_has_arch(const Level *level, int gate) {
    return gate > 0 && (level->road.closed || gate < level->gate_count - 1) &&
           gate_has_arch(&level->gates[gate]);
}

// The track must pass track_check.
Level *level_build(const Track *track);
Level *level_from_seed(uint32_t seed, Theme theme);
void level_free(Level *level);
