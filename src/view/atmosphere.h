// A theme's sky and light at a moment.
#pragma once

#include "art/theme_art.h"
#include "render/scene.h"

// The moon or the sun is placed from `grid_forward`, so that the first frame of a race shows it.
Atmosphere atmosphere_at(const SkyArt *sky, vec3s grid_forward, float time_s);
