// A road seen from above with north up, fitted to any rectangle.
#pragma once

#include "level/road.h"
#include "sim/world.h"
#include "ui/painter.h"

enum { MINIMAP_POINTS = 256 };

typedef struct {
    vec2s points_m[MINIMAP_POINTS];
    vec2s centre_m, size_m;
    bool closed;
    int start, finish; // the points nearest to the lines
} Minimap;

void minimap_build(Minimap *map, const Road *road);
// Where a place in the world is drawn. One that lies off the map stays at its edge.
vec2s minimap_place(const Minimap *map, Rect rect, vec2s position_m);

// The road, with an arrow at the start line. The first `lit` of it, from 0 to 1, is in the accent colour.
void minimap_draw(const Minimap *map, Painter *painter, Rect rect, float lit);
// A dot for each car, and an arrow for the one in `seat`.
void minimap_draw_cars(const Minimap *map, Painter *painter, Rect rect, const Setup *setup,
                       const WorldState *shown, int seat);
