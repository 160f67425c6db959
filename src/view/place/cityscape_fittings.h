// Draws a city's lamps, signals, trees and flowers, and lights its streets.
#pragma once

#include "art/city/parcels.h"
#include "view/shelf.h"

typedef struct CityFittings CityFittings;

CityFittings *city_fittings_create(const Parcels *parcels, Shelf *shelf);
void city_fittings_draw(const CityFittings *fittings, Scene *scene, float detail, float darkness,
                        float race_s);
int city_fittings_light_count(const CityFittings *fittings);
