// What becomes of a pod that goes straight from one point of a court towards another.
#pragma once

#include "level/court/nav_grid.h"

// What is under a pod, for those of its possible frequencies that come to rest on the same thing.
typedef struct {
    Band band;
    Band open;      // those of them that have room there
    float height_m; // -INFINITY over nothing
} Footing;

// The highest thing that any of `band` would meet on the way down from a step above `at`.
Footing nav_footing(const NavGrid *grid, vec3s at, Band band);
// Those of `band` that have level floor and no wall at that many columns from `at`, all the way round.
Band nav_roomy(const NavGrid *grid, vec3s at, int reach, Band band);

typedef struct {
    Band arrived;
    Band settled; // those, and the ones that are stopped. The rest go another way: ask again for them
    bool dropped; // off an edge
    float height_m;
} Walk;

// `from` is on the floor. Some of `band` are always settled.
Walk nav_walk(const NavGrid *grid, vec3s from, vec2s to, Band band);
// Whether a pod gets from one point of the floor to the other without leaving it.
bool nav_is_clear(const NavGrid *grid, vec3s from, vec3s to, Frequency frequency);
