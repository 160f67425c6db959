// How much of the sky each place in a city can see, for baking into vertices.
#pragma once

#include "core/mesh.h"
#include "level/city/city.h"

typedef struct Daylight Daylight;

Daylight *daylight_survey(const City *city, Arena *arena);
// Sets the openness of a mesh that is in the city's space, and the glow that the streets give its walls.
void daylight_bake(const Daylight *daylight, Mesh *mesh);
