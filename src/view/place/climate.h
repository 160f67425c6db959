// What hangs in a place's air, and what its ground gives off under a tyre.
#pragma once

#include "core/mesh.h"
#include "level/track.h"
#include "sim/setup.h"

enum { CLIMATE_LEAF_COLOURS = 3 };

// Colours are 0xRRGGBB, and amounts run from 0 to 1.
typedef struct {
    uint32_t dust, turf; // of gravel and rock, and of what lies beyond the verge
    float dustiness;
    float plumes;    // dust that hangs long and high
    float road_dust; // raised even from tarmac
    float fire;      // the share of a full arch's flames, where the arches burn
    float gloom;     // how much headlights show
    uint32_t mist_colour;
    float mist, fireflies, leaves;
    uint32_t leaf_colours[CLIMATE_LEAF_COLOURS];
    bool sandy; // there is sand where others have grass
    bool raining;
} Climate;

Climate climate_of(Theme theme, Weather weather);
// Linear, as a particle's albedo.
vec3s climate_colour(uint32_t hex);
