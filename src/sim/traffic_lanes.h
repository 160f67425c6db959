// The lines that traffic follows: straight lanes along every street but the alleys, and curves between them.
#pragma once

#include "core/arena.h"
#include "core/maths.h"

struct City;

typedef struct {
    int to;                // a lane
    vec2s points[4];       // of a cubic Bézier curve
    float lead_m, curve_m; // it may run straight before and after that
    float length_m, speed_mps;
    float angle_rad; // positive is to the left
    int weight;      // how likely it is to be taken
} LaneTurn;

enum { LANE_MAX_TURNS = 5 };

// From clear of one junction to the place to wait at the next.
typedef struct {
    vec2s start, direction;
    float length_m, speed_mps;
    bool on_avenue;
    int left;     // the next lane to its left, whichever way that runs
    float left_m; // and how far away that is
    LaneTurn turns[LANE_MAX_TURNS];
    int turn_count;
} Lane;

typedef struct Lanes {
    Lane *items;
    int count;
} Lanes;

const Lanes *lanes_build(const struct City *city, Arena *arena);

// A place on a journey without end. All its turns follow from `dice`, so a copy can be run on to look ahead.
typedef struct {
    int32_t lane, turn;
    int32_t dice;
    int32_t avenues_only;
    float along_m; // beyond the lane's length it is in the turn
} Journey;

enum { JOURNEY_DICE_BITS = 24 };

// Throws the dice again for the turn at the end of this lane.
void journey_choose(Journey *journey, const Lanes *lanes);
void journey_advance(Journey *journey, const Lanes *lanes, float distance_m);
// Moves it to the very start of its next lane, and returns how far that was.
float journey_skip(Journey *journey, const Lanes *lanes);

typedef struct {
    vec2s at, direction;
} LanePoint;

LanePoint journey_point(const Journey *journey, const Lanes *lanes);

static inline const LaneTurn *journey_turn(const Journey *journey, const Lanes *lanes) {
    return &lanes->items[journey->lane].turns[journey->turn];
}
