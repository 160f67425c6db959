// What the places in a city are called.
#pragma once

#include "level/city/city.h"

void names_of_city(uint32_t seed, char name[CITY_NAME_SIZE]);
void names_of_sight(const City *city, SightKind kind, char name[CITY_NAME_SIZE]);
// "12 Lantern Street", or the name of the sight that it serves.
void names_of_address(const City *city, const CityAddress *address, char name[CITY_NAME_SIZE]);
