// A theme's sky and light at a moment.
#pragma once

#include "art/theme_art.h"
#include "level/level.h"
#include "render/scene.h"
#include "sim/setup.h"

// Near the theme's bearing from the grid, where hills and trees hide it least.
vec3s atmosphere_place_sun(const SkyArt *sky, const Level *level);
Atmosphere atmosphere_at(const SkyArt *sky, vec3s to_sun, Weather weather, float time_s);
// How bright the lightning is, from 0 to 1, in a theme and weather that have any.
float lightning_at(float time_s);
