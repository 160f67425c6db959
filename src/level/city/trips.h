// Journeys to a city's addresses.
#pragma once

#include "core/random.h"
#include "level/city/routes.h"

// The way to an address for somebody at `from` who faces `heading`, and would rather not turn round.
Way trips_way(const City *city, StreetPlace from, vec2s heading, int address);
float trips_between_m(const City *city, int address, int other);
// An address that is between `least_m` and `most_m` from another by road, or else the one that misses by
// least. Sights are chosen more often than their number would have it.
int trips_choose(const City *city, int from, float least_m, float most_m, Random *random);
// In the lane that passes an address and facing it, up to `before_m` short of it.
Pose trips_approach(const City *city, int address, float before_m);
