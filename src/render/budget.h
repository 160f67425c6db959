// What each preset spends, as the passes need to know it.
#pragma once

#include "render/quality.h"

enum { MAX_CASCADES = 4 };

typedef struct {
    int max_pixels; // a larger view is drawn at about this many, and stretched; 0 for no limit
    float detail;
    unsigned without;
    int shading; // 0 to 2: how many texture fetches the shaders allow themselves
    int cascade_count, cascade_texels;
    float cascade_radii_m[MAX_CASCADES];
    float light_distance_m;  // further lights show only their halos
    float streak_distance_m; // further lamps do not show in a wet road
} Budget;

const Budget *budget_of(Quality quality);
