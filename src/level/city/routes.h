// Finding the way through a city's streets.
#pragma once

#include "level/city/city.h"

typedef struct {
    int street;
    float along_m;  // from its first end, and within its length
    float offset_m; // to the left of its centre line
} StreetPlace;

// On the nearest street.
StreetPlace routes_locate(const City *city, vec2s at);

enum { WAY_MAX_JUNCTIONS = 64 };

// The junctions to pass through; none where both places are on one street.
typedef struct {
    int junctions[WAY_MAX_JUNCTIONS];
    int count;
    float length_m;
} Way;

// The shortest, where turning round at the start counts as `turning_m` more, for somebody who faces
// `heading`. With no heading, either way is as good.
Way routes_find(const City *city, StreetPlace from, StreetPlace to, vec2s heading, float turning_m);
float routes_between_m(const City *city, int junction, int other);
// The street that joins two junctions, or -1.
int routes_street_between(const City *city, int junction, int other);

// For city_build.
void routes_measure(City *city, Arena *arena);
