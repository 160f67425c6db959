// What lies beyond a city's border: the quay and the sea, or a retaining wall and wooded hills.
#pragma once

#include "art/builder.h"
#include "art/city/parcels.h"
#include "art/planting.h"

typedef struct {
    Builder land, water, works; // for MATERIAL_TERRAIN, MATERIAL_WATER and MATERIAL_TEXTURED
} Outskirts;

// All that is beyond one edge of the border.
void outskirts_add(Outskirts *outskirts, const Parcels *parcels, int edge);
// Adds at most OUTSKIRTS_MAX_TREES.
enum { OUTSKIRTS_MAX_TREES = 5000 };
void outskirts_plant(Planting *planting, const Parcels *parcels);
