// A city as a place to play in. Its track is the loop that its seed picks, so a city has a road, gates and a
// grid like any other level; in an open city nothing marks them.
#pragma once

#include "level/city/city.h"
#include "level/level.h"

// The description of a seed's city, open to drive anywhere or with its loop walled off for a race.
void city_generate(Track *track, uint32_t seed, Theme theme);
void city_generate_circuit(Track *track, uint32_t seed, Theme theme);
// Gives a city's description the points that its seed calls for.
void city_trace(Track *track);

// For level_build, once the level has its road: the city, its terrain, trees and barriers.
void city_furnish(Level *level);

// Adds the whole of its plan to a hash.
uint64_t city_hash(uint64_t hash, const City *city);

Surface city_surface(const City *city, vec2s at);
// In the nearest lane that runs the way of `heading`.
Pose city_reset_pose(const City *city, vec2s at, vec2s heading);
