// Where a tyre meets the ground, as skid marks and thrown particles need to know it.
#pragma once

#include "sim/world.h"

typedef struct {
    vec3s position, normal; // on the ground
    vec3s velocity;         // of the car
    Surface surface;
    float slip; // see Wheel
    bool touching;
} Tread;

// The place and the surface come from the level and the car's pose, not from its Wheel, whose fields reach
// a guest only a few times a second.
Tread tread_of(const Level *level, const CarSpec *spec, const Entity *entity, int wheel);

static inline bool tread_is_loose(const Tread *tread) {
    return tread->surface == SURFACE_GRAVEL || tread->surface == SURFACE_GRASS;
}
