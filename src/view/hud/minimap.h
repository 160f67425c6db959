// A road seen from above with north up, fitted to any rectangle. In a city it lies on a map of the streets.
#pragma once

#include "level/court/floorplan.h"
#include "level/road.h"
#include "sim/world.h"
#include "view/hud/street_map.h"

enum { MINIMAP_POINTS = 256 };

typedef struct {
    vec2s points_m[MINIMAP_POINTS];
    vec2s centre_m, size_m;
    // Of the road. In an open city the length is that of all the streets, and in a court its longer side.
    float length_m, climb_m;
    bool closed;
    int start, finish; // the points nearest to the lines
    Setting setting;   // an open city shows no road
    StreetMap streets;
    Floorplan floorplan; // of a court, which shows no road
} Minimap;

// Of the road alone.
void minimap_build(Minimap *map, const Road *road);
// With the level's court or city, if it has one.
void minimap_of_level(Minimap *map, const Level *level);
// The same, for which it builds as little of the level as it can.
void minimap_of_track(Minimap *map, const Track *track);
// Where a place in the world is drawn. One that lies off the map stays at its edge.
vec2s minimap_place(const Minimap *map, Rect rect, vec2s position_m);

// The road, with an arrow at the start line. The first `lit` of it, from 0 to 1, is in the accent colour.
void minimap_draw(const Minimap *map, Painter *painter, Rect rect, float lit);
// A court as it is in a match with `ring` frequencies. minimap_draw shows all five.
void minimap_draw_court(const Minimap *map, Painter *painter, Rect rect, int ring);
// Only what lies under the road, if anything, with the first `lit` of its rim in the accent colour.
void minimap_draw_city(const Minimap *map, Painter *painter, Rect rect, float lit);
// A dot for each car, and an arrow for the one in `seat`.
void minimap_draw_cars(const Minimap *map, Painter *painter, Rect rect, const Setup *setup,
                       const WorldState *shown, int seat);
