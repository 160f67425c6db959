// The navigation mesh: a strip of cells between the road's samples that tells where a point is.
#pragma once

#include "level/level.h"

typedef enum { ZONE_ROAD, ZONE_VERGE, ZONE_OFF_TRACK } Zone;

typedef struct {
    int cell;         // between samples `cell` and `cell + 1`
    float distance_m; // along the road, from 0 up to its length; continuous from cell to cell
    float offset_m;   // to the left of the centre line
    float height_m;   // above the road's plane
    Zone zone;
} NavPoint;

// Searches the whole mesh for the nearest stretch of road.
NavPoint nav_locate(const Level *level, vec3s position);
// Walks from a known cell, so it stays with that stretch where another passes close by. A few steps for a
// point that moves as a car does.
NavPoint nav_follow(const Level *level, vec3s position, int from_cell);

// What a wheel touches at `position`, where `near` is that position located.
Surface nav_surface(const Level *level, NavPoint near, vec3s position);
// A pose on the road's surface that faces along it, with the offset brought safely within the edges.
Pose nav_reset_pose(const Level *level, float distance_m, float offset_m);

// For level_build.
const struct NavMesh *nav_build(const Road *road, Arena *arena);
