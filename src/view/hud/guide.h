// Shows a driver in a city the way to their goal: by an arrow, and on a map that turns with them.
#pragma once

#include "level/city/routes.h"
#include "sim/mode.h"
#include "view/hud/street_map.h"

#define GUIDE_ARROW_HEIGHT 84.0f

// Zero has yet to find a way.
typedef struct {
    Marker goal;
    vec2s route_m[WAY_MAX_JUNCTIONS + 2]; // from beside the driver to the goal
    int route_count;
    float left_m;
    // These three follow the driver smoothly. The angles are bearings in the world.
    float heading_rad, arrow_rad, map_radius_m;
} Guide;

void guide_follow(Guide *guide, const City *city, const Body *body, Marker goal, float dt_s);
void guide_draw_arrow(const Guide *guide, Painter *painter, vec2s centre);
void guide_draw_map(const Guide *guide, const StreetMap *map, Painter *painter, Rect rect, const World *world,
                    const WorldState *shown, int seat);
