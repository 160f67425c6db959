// The picture of a city's buildings and its five sights.
#pragma once

#include "art/theme_art.h"
#include "level/city/city.h"
#include "view/shelf.h"

typedef struct CityBuildings CityBuildings;

// Needs no GL. It lives in the shelf's arena.
CityBuildings *city_buildings_create(const City *city, const ThemeArt *art, Shelf *shelf);

// Call it before the rest of the city is added: it gives the scene its occluders. `detail` scales the
// distances of the levels of detail. `darkness` runs from 0 by day to 1 at night, and lights windows and
// signs.
void city_buildings_draw(const CityBuildings *buildings, Scene *scene, float detail, float darkness);
int city_buildings_light_count(const CityBuildings *buildings);
