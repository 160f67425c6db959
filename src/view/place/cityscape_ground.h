// Draws a city's ground, parcel by parcel.
#pragma once

#include "art/city/parcels.h"
#include "view/shelf.h"

typedef struct CityGround CityGround;

CityGround *city_ground_create(const Parcels *parcels, Shelf *shelf);
void city_ground_draw(const CityGround *ground, Scene *scene, float detail);
