// The five sights of a city.
#pragma once

#include "art/city/building_site.h"

enum { WHEEL_CABINS = 20 };

// All of it that stands still goes in the site's shell.
void sight_raise(Site *site, SightKind kind);

// The big wheel turns about `sight->facing`, which is its meshes' x axis.
vec3s big_wheel_hub(const Sight *sight);
float big_wheel_radius_m(const Sight *sight);
Mesh big_wheel_mesh(const Sight *sight, const BuildingArt *art, Arena *arena);
// It hangs from its origin, and takes the instance's tint.
Mesh big_wheel_cabin_mesh(const BuildingArt *art, Arena *arena);
