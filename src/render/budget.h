// What each preset spends, as the passes need to know it.
#pragma once

#include "render/quality.h"

enum { MAX_CASCADES = 4, MOST_SUPERSAMPLED_PIXELS = 3840 * 2160 };

typedef struct {
    float pixel_scale; // pixels drawn along each of the window's, as far as MOST_SUPERSAMPLED_PIXELS allows
    bool forward;      // see Frame
    float detail;
    unsigned without;
    int shading; // 0 to 2: how many texture fetches the shaders allow themselves
    bool blend_mipmaps;
    int cascade_count, cascade_texels;
    float cascade_radii_m[MAX_CASCADES];
    int sky_texels, probe_texels; // along a cube map's edge; shading 1 needs the first, and 2 both
    float light_reach;            // the part of its range that a light is given; the rest is very faint
    float light_distance_m;       // further lights show only their halos
    float streak_distance_m;      // further lamps do not show in a wet road
} Budget;

const Budget *budget_of(Quality quality);
