// A theme's sky and light at a moment.
#pragma once

#include "art/theme_art.h"
#include "level/level.h"
#include "render/scene.h"

// Ahead of the grid, where hills and trees hide it least, so that the first frame of a race shows it.
vec3s atmosphere_place_sun(const SkyArt *sky, const Level *level);
Atmosphere atmosphere_at(const SkyArt *sky, vec3s to_sun, float time_s);
