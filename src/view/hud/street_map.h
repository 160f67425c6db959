// A city seen from above through a round window, at any scale and any way up.
#pragma once

#include "level/city/city.h"
#include "ui/painter.h"

enum { STREET_MAP_MAX_PATCHES = 40 };

// All that is drawn of a city, so that a menu need not keep the city itself.
typedef struct {
    vec2s centre_m;
    float radius_m, streets_m; // the second is their length in all
    vec2s junctions_m[CITY_MAX_JUNCTIONS];
    struct {
        uint16_t ends[2], kind;
    } streets[CITY_MAX_STREETS];
    struct MapPatch {
        Polygon outline;
        Colour colour;
    } patches[STREET_MAP_MAX_PATCHES];
    vec2s sights_m[SIGHT_KIND_COUNT];
    int street_count, patch_count;
} StreetMap;

typedef struct {
    vec2s centre; // on the screen
    float radius;
    vec2s centre_m, up; // the place that is there, and the direction that points up
    float radius_m;
} Porthole;

void street_map_build(StreetMap *map, const City *city);
// The sea, the parks, the streets and the sights.
void street_map_draw(const StreetMap *map, Painter *painter, Porthole porthole);

vec2s porthole_place(Porthole porthole, vec2s at_m);
// The same, but held `margin` inside the rim.
vec2s porthole_pin(Porthole porthole, vec2s at_m, float margin);
bool porthole_shows(Porthole porthole, vec2s at_m, float margin);
// As much of a straight line as lies within it.
void porthole_line(Porthole porthole, Painter *painter, vec2s from_m, vec2s to_m, float width, Colour colour);
// Covers the ends of such lines.
void porthole_rim(Porthole porthole, Painter *painter);
