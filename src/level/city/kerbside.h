// The sides of a city's streets, and what stands along them.
#pragma once

#include "level/city/city.h"

enum { MAX_FRONTAGES = 96 };

// One half of a street, as its own traffic sees it: the kerb is on the right.
typedef struct {
    const Street *street;
    vec2s start, direction;
    float from_m, to_m; // the part that is clear of the junctions
    int behind, ahead;  // junctions
} Frontage;

// The halves that lie within an outline of streets. Returns how many.
int kerbside_frontages(const City *city, const Polygon *outline, Frontage frontages[MAX_FRONTAGES]);
Frontage frontage_opposite(const City *city, const Frontage *frontage);
// Whether streets other than alleys meet there, so that it has crossings.
bool junction_is_busy(const City *city, int junction);

static inline vec2s frontage_point(const Frontage *frontage, float along_m, float right_m) {
    return v2_along(v2_along(frontage->start, frontage->direction, along_m), v2_left(frontage->direction),
                    -right_m);
}

// For city_build, once the open blocks are laid out: the fixtures.
void kerbside_furnish(City *city);
