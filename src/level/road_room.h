// Shares the ground out where the road comes close to itself: in tight bends, side by side and at crossings.
#pragma once

#include "level/road.h"

// Sets each sample's reach, walls and bridges, and narrows the road where it must. For road_build.
void road_room_share(Road *road);

// Puts a wall at the verge's edge, in place of the skirt.
void road_room_wall(RoadSample *sample, Side side);
void road_room_bridge(RoadSample *sample);

// Whether something upright can stand at `foot` without being on any road or verge, or in the way of the
// cars on one.
bool road_room_is_free(const Road *road, vec3s foot, float radius_m, float height_m);
