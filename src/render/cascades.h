// Where the sun's shadow maps lie: squares of growing size in front of the camera.
#pragma once

#include "render/budget.h"
#include "render/lens.h"

typedef struct {
    // A position along the sun's axes, relative to the camera, times w plus xy is -1 to 1 over the map.
    vec4s fit;
    float texel_m;
    Volume casters; // holds whatever can throw a shadow onto the part of it that is in view
    Volume core;    // whatever lies within it throws no shadow that a coarser map is asked about
} Cascade;

typedef struct {
    mat4s to_sun_axes; // x and y lie across the light; z is -1 to 1 along it
    Cascade maps[MAX_CASCADES];
} Cascades;

// A map's size never changes and it moves by whole texels, so shadows' edges do not crawl.
Cascades cascades_fit(const Lens *lens, vec3s to_sun, const Budget *budget);
