// Lays shapes on a city's ground. Each is cut along the cells of a height field, so that it follows them
// exactly and whatever is laid a little higher stays above it.
#pragma once

#include "art/builder.h"
#include "art/city/patch.h"
#include "level/city/city.h"
#include "level/terrain.h"

// Vehicles drive on the ground itself, so a kerb has to be low.
#define KERB_M 0.05f
// From one layer up to the next.
#define COAT_M 0.008f

enum { PAVER_MEMORY_BITS = 8 };

typedef struct {
    Builder builder;
    const Terrain *ground;
    const Block *block; // whose walls shade the ground, and whose streets the wear of tyres follows
    bool turf;          // for MATERIAL_TERRAIN; otherwise for MATERIAL_ROAD
    float lift_m;
    // Recent vertices of this coat, by a hash of their place, for neighbouring pieces to share. They count
    // from 1.
    int corners[1 << PAVER_MEMORY_BITS];
} Paver;

// Chooses what is laid next. Needed after any change to the fields above.
void paver_dip(Paver *paver, Colour colour, Texture texture, float lift_m);
void paver_lay(Paver *paver, Patch patch);
void paver_lay_within(Paver *paver, Patch patch, const Polygon *within);
// All of `outer` that lies outside `inner`.
void paver_lay_around(Paver *paver, Patch outer, const Patch *inner);
// An upright face that hangs `depth_m` from the layer, and is seen from the right of the way from `from`.
// `lean` turns its normal from upwards (0) to outwards (1).
void paver_hang(Paver *paver, vec2s from, vec2s to, float depth_m, float lean);
